#include "reference/kit/regions.h"

void reference_boj_2667(Naive *naive) {
    NaiveRegions blocks = naive_show_regions(naive, naive_read(naive));
    long *sizes = naive_region_totals(naive, blocks, NULL);

    fprintf(naive->out, "%ld\n", blocks.count);
    for (long i = 0; i < blocks.count; i++) fprintf(naive->out, "%ld\n", sizes[i]);
}
