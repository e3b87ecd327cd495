#include "reference/kit/naive.h"

#include <limits.h>

/* Tries every path on from this cell. */
static long least_from(Naive *naive, Sheet costs, int row, int col) { // NOLINT(misc-no-recursion)
    naive_spend(naive, 1);
    if (row == naive->rows - 1) return costs[row][col];

    long least = LONG_MAX;
    for (int next = MAX_OF(col - 1, 0); next <= MIN_OF(col + 1, naive->cols - 1); next++) {
        long rest = least_from(naive, costs, row + 1, next);
        least = MIN_OF(least, rest);
    }
    return costs[row][col] + least;
}

void reference_leetcode_931(Naive *naive) {
    Sheet costs = naive_read(naive);
    Sheet sums = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) sums[row][col] = least_from(naive, costs, row, col);
    naive_show(naive, (Shown){.numbers = sums}, "the least sum from each cell down");

    long least = LONG_MAX;
    for (int col = 0; col < naive->cols; col++) least = MIN_OF(least, sums[0][col]);
    fprintf(naive->out, "%ld\n", least);
}
