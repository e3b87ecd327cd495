#include "solvers/kit/flood.h"

static void solve(Task *task) {
    fprintf(task->out, "%d\n", regions_find(task, task->cells, NULL).count);
}

const PairSolver solver_leetcode_200 = {solve, {FLOOD_PITFALLS}};
