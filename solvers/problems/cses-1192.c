#include "solvers/kit/flood.h"

static void solve(Task *task) {
    Regions rooms = regions_find(task, task_where(task, '.'), NULL);
    fprintf(task->out, "%d\n", rooms.count);
}

const PairSolver solver_cses_1192 = {solve, {FLOOD_PITFALLS}};
