#include "reference/kit/regions.h"

void reference_leetcode_733(Naive *naive) {
    Sheet image = naive_read(naive);
    Spot start = naive_start(naive);
    Sheet regions = naive_regions_by_gap(naive, image, (Range){0, 0}).numbers;
    Sheet is_filled = naive_where(naive, regions, regions[start.row][start.col]);
    naive_show(naive, (Shown){.numbers = image, .colours = is_filled, .walker = &start}, "before");

    FOR_EACH_CELL(naive, row, col) {
        if (is_filled[row][col]) image[row][col] = naive->map->numbers[0];
    }
    naive_show(naive, (Shown){.numbers = image, .colours = is_filled}, "after");
    naive_print_map(naive, image);
}
