#include "reference/kit/regions.h"

void reference_boj_1012(Naive *naive) {
    const List *plants = &naive->map->lists[0];
    Sheet field = naive_blank(naive);
    for (int i = 0; i < plants->count; i++) {
        const int *x_and_y = list_item(plants, i);
        field[x_and_y[1]][x_and_y[0]] = 1;
    }

    fprintf(naive->out, "%ld\n", naive_show_regions(naive, field).count);
}
