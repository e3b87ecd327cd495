/* Counts, cell by cell, the ways for the pipe's front end to get there in each direction. */
#include "solvers/kit/task.h"

static const Pitfall SLANT_NEEDS_ONE_CELL = {
    "slant-needs-one-cell", "A slanting push only looks at the cell that it ends on.",
    "A slanting push also needs the cells to the right and below to be free."};
static const Pitfall TURNS_SHARPLY = {"turns-sharply", "The pipe can turn by 90 degrees.",
                                      "A push turns the pipe by at most 45 degrees."};

static void solve(Task *task) {
    const int *is_wall = task->cells;
    long *across = task_longs(task, task->size);
    long *down = task_longs(task, task->size);
    long *slanting = task_longs(task, task->size);
    bool turns_sharply = task_falls_into(task, &TURNS_SHARPLY);
    across[1] = 1;

    /* The front end begins on the second cell. */
    for (int cell = 2; cell < task->size; cell++) {
        if (is_wall[cell] || cell % task->cols == 0) continue;

        int left = cell - 1;
        across[cell] = across[left] + slanting[left] + (turns_sharply ? down[left] : 0);

        int above = cell - task->cols;
        if (above < 0) continue;
        down[cell] = down[above] + slanting[above] + (turns_sharply ? across[above] : 0);

        bool has_room = !is_wall[left] && !is_wall[above];
        if (has_room || task_falls_into(task, &SLANT_NEEDS_ONE_CELL))
            slanting[cell] = across[above - 1] + down[above - 1] + slanting[above - 1];
    }

    int last = task->size - 1;
    long ways = across[last] + down[last] + slanting[last];
    task->breaks_promise = ways > 1000000;
    fprintf(task->out, "%ld\n", ways);
}

const PairSolver solver_boj_17070 = {
    solve, {&SLANT_NEEDS_ONE_CELL, &TURNS_SHARPLY}, "the answer is at most 1,000,000"};
