#include "reference/kit/regions.h"

void reference_cses_1192(Naive *naive) {
    Sheet floor = naive_where(naive, naive_read(naive), '.');
    fprintf(naive->out, "%ld\n", naive_show_regions(naive, floor).count);
}
