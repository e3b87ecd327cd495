#include "reference/kit/regions.h"

/* The descriptor's moves include the diagonal ones. */
void reference_boj_4963(Naive *naive) {
    fprintf(naive->out, "%ld\n", naive_show_regions(naive, naive_read(naive)).count);
}
