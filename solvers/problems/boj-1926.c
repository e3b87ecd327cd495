#include "solvers/kit/flood.h"

static void solve(Task *task) {
    Regions pictures = regions_find(task, task->cells, NULL);
    fprintf(task->out, "%d\n%d\n", pictures.count, regions_largest(pictures));
}

const PairSolver solver_boj_1926 = {solve, {SIZE_PITFALLS, FLOOD_PITFALLS}};
