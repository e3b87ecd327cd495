#include "reference/kit/regions.h"

static bool is_covered(const List *rectangles, int x, int y) {
    for (int i = 0; i < rectangles->count; i++) {
        const int *corners = list_item(rectangles, i);
        if (corners[0] <= x && x < corners[2] && corners[1] <= y && y < corners[3]) return true;
    }
    return false;
}

void reference_boj_2583(Naive *naive) {
    Sheet is_free = naive_blank(naive);
    FOR_EACH_CELL(naive, y, x) is_free[y][x] = !is_covered(&naive->map->lists[0], x, y);

    NaiveRegions regions = naive_show_regions(naive, is_free);
    long *areas = naive_region_totals(naive, regions, NULL);
    fprintf(naive->out, "%ld\n", regions.count);
    for (long i = 0; i < regions.count; i++) fprintf(naive->out, "%s%ld", i ? " " : "", areas[i]);
    fprintf(naive->out, "\n");
}
