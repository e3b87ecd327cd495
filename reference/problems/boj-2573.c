#include "reference/kit/regions.h"

static Sheet melt_one_year(Naive *naive, Sheet ice) {
    Sheet is_sea = naive_where(naive, ice, 0);
    Sheet next = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        next[row][col] = MAX_OF(0, ice[row][col] - naive_around(is_sea, row, col));
    }
    return next;
}

void reference_boj_2573(Naive *naive) {
    Sheet ice = naive_read(naive);
    for (int year = 0;; year++) {
        NaiveRegions pieces = naive_regions(naive, naive_nonzero(naive, ice));
        naive_show(naive, (Shown){.numbers = ice, .colours = pieces.numbers},
                   "year %d, pieces: %ld", year, pieces.count);

        if (pieces.count != 1) {
            fprintf(naive->out, "%d\n", pieces.count ? year : 0);
            return;
        }
        ice = melt_one_year(naive, ice);
    }
}
