/* Each cell becomes the least sum of a path that ends on it. */
#include "solvers/kit/task.h"

#define THREE_WAYS "A path goes on straight down, or one column to either side."
static const Pitfall NEVER_SLANTS_LEFT = {"move-typo.no-down-left",
                                          "Paths never slant to the left.", THREE_WAYS};
static const Pitfall NEVER_SLANTS_RIGHT = {"move-typo.no-down-right",
                                           "Paths never slant to the right.", THREE_WAYS};
static const Pitfall WRAPS = {"negative-index", "A path goes from the last column to the first.",
                              "Column -1 is off the map."};
static const Pitfall OUTSIDE_IS_FREE = {"outside-is-free",
                                        "A path may come in from outside the map, at no cost.",
                                        "A cell off the map counts as infinitely dear, not as 0."};

static int least_above(const Task *task, const int *above, int col) {
    int last = task->cols - 1;
    int least = above[col];
    if (col > 0 && !task_falls_into(task, &NEVER_SLANTS_RIGHT))
        least = MIN_OF(least, above[col - 1]);
    if (col < last && !task_falls_into(task, &NEVER_SLANTS_LEFT))
        least = MIN_OF(least, above[col + 1]);

    if (col == 0 && task_falls_into(task, &WRAPS)) least = MIN_OF(least, above[last]);
    if ((col == 0 || col == last) && task_falls_into(task, &OUTSIDE_IS_FREE))
        least = MIN_OF(least, 0);
    return least;
}

static void solve(Task *task) {
    int *sums = task->cells;
    for (int row = 1; row < task->rows; row++) {
        const int *above = sums;
        sums += task->cols;
        for (int col = 0; col < task->cols; col++) sums[col] += least_above(task, above, col);
    }

    int least = sums[0];
    for (int col = 1; col < task->cols; col++) least = MIN_OF(least, sums[col]);
    fprintf(task->out, "%d\n", least);
}

const PairSolver solver_leetcode_931 = {
    solve, {&NEVER_SLANTS_LEFT, &NEVER_SLANTS_RIGHT, &WRAPS, &OUTSIDE_IS_FREE}};
