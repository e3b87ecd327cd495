#include "reference/kit/regions.h"

void reference_programmers_154540(Naive *naive) {
    Sheet food = naive_read(naive);
    Sheet is_land = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) is_land[row][col] = food[row][col] != 'X';

    NaiveRegions islands = naive_show_regions(naive, is_land);
    long *days = naive_region_totals(naive, islands, food);
    fprintf(naive->out, "[%ld", islands.count ? days[0] : -1);
    for (long i = 1; i < islands.count; i++) fprintf(naive->out, ",%ld", days[i]);
    fprintf(naive->out, "]\n");
}
