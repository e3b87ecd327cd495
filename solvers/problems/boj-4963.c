#include "solvers/kit/flood.h"

/* The descriptor's moves include the diagonal ones. */
static void solve(Task *task) {
    fprintf(task->out, "%d\n", regions_find(task, task->cells, NULL).count);
}

const PairSolver solver_boj_4963 = {solve,
                                    {&IGNORES_CORNERS, &FLOODS_ONLY_ONWARD, &NEVER_FLOODS_UP,
                                     &NEVER_FLOODS_DOWN, &NEVER_FLOODS_LEFT, &NEVER_FLOODS_RIGHT,
                                     &FLOOD_WRAPS}};
