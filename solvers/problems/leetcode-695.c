#include "solvers/kit/flood.h"

static void solve(Task *task) {
    fprintf(task->out, "%d\n", regions_largest(regions_find(task, task->cells, NULL)));
}

const PairSolver solver_leetcode_695 = {solve, {SIZE_PITFALLS, FLOOD_PITFALLS}};
