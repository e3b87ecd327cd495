#include "reference/kit/regions.h"

void reference_leetcode_695(Naive *naive) {
    NaiveRegions islands = naive_show_regions(naive, naive_read(naive));
    long *areas = naive_region_totals(naive, islands, NULL);
    fprintf(naive->out, "%ld\n", islands.count ? areas[islands.count - 1] : 0);
}
