#include "reference/kit/regions.h"

void reference_leetcode_1020(Naive *naive) {
    Sheet is_enclave = naive_enclosed(naive, naive_show_regions(naive, naive_read(naive)));
    long cells = naive_count(naive, is_enclave, 1);

    naive_show(naive, (Shown){.colours = is_enclave}, "cut off: %ld", cells);
    fprintf(naive->out, "%ld\n", cells);
}
