#include "solvers/kit/flood.h"

static void solve(Task *task) {
    int with_three_colours = regions_find(task, task->cells, NULL).count;

    for (int cell = 0; cell < task->size; cell++)
        if (task->cells[cell] == 'G') task->cells[cell] = 'R';
    int with_two_colours = regions_find(task, task->cells, NULL).count;

    fprintf(task->out, "%d %d\n", with_three_colours, with_two_colours);
}

const PairSolver solver_boj_10026 = {solve, {FLOOD_PITFALLS}};
