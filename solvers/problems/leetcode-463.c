/* Each cell of land has four sides, and each pair of neighbours hides two. */
#include "solvers/kit/task.h"

static const Pitfall EDGE_IS_NO_SHORE = {"edge-is-no-shore",
                                         "Sides on the edge of the map are not counted.",
                                         "There is water all around the map."};

static void solve(Task *task) {
    int perimeter = 0;
    for (int cell = 0; cell < task->size; cell++) {
        if (!task->cells[cell]) continue;

        int row = cell / task->cols;
        int col = cell % task->cols;
        perimeter += 4;
        if (row > 0 && task->cells[cell - task->cols]) perimeter -= 2;
        if (col > 0 && task->cells[cell - 1]) perimeter -= 2;

        if (task_falls_into(task, &EDGE_IS_NO_SHORE))
            perimeter -=
                (row == 0) + (col == 0) + (row == task->rows - 1) + (col == task->cols - 1);
    }
    fprintf(task->out, "%d\n", perimeter);
}

const PairSolver solver_leetcode_463 = {solve, {&EDGE_IS_NO_SHORE}};
