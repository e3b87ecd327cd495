#include "reference/kit/regions.h"

void reference_boj_2468(Naive *naive) {
    Sheet heights = naive_read(naive);
    long most = 0;

    for (long level = 0; level <= naive->format->values.most; level++) {
        /* Nothing changes until the water reaches another cell. */
        if (level > 0 && !naive_count(naive, heights, level)) continue;

        Sheet is_dry = naive_blank(naive);
        FOR_EACH_CELL(naive, row, col) is_dry[row][col] = heights[row][col] > level;

        NaiveRegions dry = naive_regions(naive, is_dry);
        naive_show(naive, (Shown){.colours = dry.numbers}, "level %ld, dry: %ld", level, dry.count);
        most = MAX_OF(most, dry.count);
    }
    fprintf(naive->out, "%ld\n", most);
}
