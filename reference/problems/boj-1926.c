#include "reference/kit/regions.h"

void reference_boj_1926(Naive *naive) {
    NaiveRegions pictures = naive_show_regions(naive, naive_read(naive));
    long *areas = naive_region_totals(naive, pictures, NULL);
    long largest = pictures.count ? areas[pictures.count - 1] : 0;
    fprintf(naive->out, "%ld\n%ld\n", pictures.count, largest);
}
