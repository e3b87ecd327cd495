#include "solvers/kit/flood.h"

static void solve(Task *task) {
    Regions blocks = regions_find(task, task->cells, NULL);
    regions_sort(task, blocks);

    fprintf(task->out, "%d\n", blocks.count);
    for (int i = 0; i < blocks.count; i++) fprintf(task->out, "%d\n", blocks.sizes[i]);
}

const PairSolver solver_boj_2667 = {solve, {SORT_PITFALLS, SIZE_PITFALLS, FLOOD_PITFALLS}};
