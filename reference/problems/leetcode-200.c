#include "reference/kit/regions.h"

void reference_leetcode_200(Naive *naive) {
    fprintf(naive->out, "%ld\n", naive_show_regions(naive, naive_read(naive)).count);
}
