#include "reference/kit/walkers.h"

static bool goes_down(Sheet heights, Spot from, Spot to) {
    return heights[to.row][to.col] < heights[from.row][from.col];
}

void reference_boj_1520(Naive *naive) {
    fprintf(naive->out, "%ld\n", naive_count_routes(naive, naive_read(naive), goes_down, 0));
}
