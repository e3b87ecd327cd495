#include "reference/kit/regions.h"

static Sheet melt_one_hour(Naive *naive, Sheet cheese) {
    Sheet air = naive_regions(naive, naive_where(naive, cheese, 0)).numbers;
    Sheet is_outside = naive_where(naive, air, air[0][0]);

    Sheet next = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        next[row][col] = cheese[row][col] && naive_around(is_outside, row, col) < 2;
    }
    return next;
}

void reference_boj_2638(Naive *naive) {
    Sheet cheese = naive_read(naive);
    int hours = 0;
    for (;; hours++) {
        naive_show(naive, (Shown){.numbers = cheese, .colours = cheese}, "hour %d", hours);
        if (!naive_count(naive, cheese, 1)) break;
        cheese = melt_one_hour(naive, cheese);
    }
    fprintf(naive->out, "%d\n", hours);
}
