#include "reference/kit/regions.h"

void reference_boj_10026(Naive *naive) {
    Sheet picture = naive_read(naive);
    NaiveRegions seen_by_most = naive_show_regions(naive, picture);

    FOR_EACH_CELL(naive, row, col) {
        if (picture[row][col] == 'G') picture[row][col] = 'R';
    }
    NaiveRegions merged = naive_regions(naive, picture);
    naive_show(naive, (Shown){.colours = merged.numbers}, "with G as R: %ld", merged.count);

    fprintf(naive->out, "%ld %ld\n", seen_by_most.count, merged.count);
}
