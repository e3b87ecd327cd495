#include "reference/kit/naive.h"

/* A cell holds 1 more than the most that a walker on it carries, or 0 if no walker is there. */
static Sheet take_one_step(Naive *naive, Sheet sweets, Sheet now) {
    Sheet next = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        long best = MAX_OF(now[row - 1][col], now[row][col - 1]);
        best = MAX_OF(best, now[row - 1][col - 1]);
        if (best) next[row][col] = best + sweets[row][col];
    }
    return next;
}

void reference_boj_11048(Naive *naive) {
    Sheet sweets = naive_read(naive);
    Sheet walkers = naive_blank(naive);
    Sheet most = naive_blank(naive);
    walkers[0][0] = 1 + sweets[0][0];

    for (int step = 0; step <= naive->rows + naive->cols - 2; step++) {
        FOR_EACH_CELL(naive, row, col) {
            most[row][col] = MAX_OF(most[row][col], walkers[row][col] - 1);
        }
        naive_show(naive, (Shown){.numbers = most, .colours = naive_nonzero(naive, walkers)},
                   "step %d: the most so far", step);
        walkers = take_one_step(naive, sweets, walkers);
    }
    fprintf(naive->out, "%ld\n", most[naive->rows - 1][naive->cols - 1]);
}
