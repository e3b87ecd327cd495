#include "reference/kit/walkers.h"

void reference_programmers_42898(Naive *naive) {
    const List *puddles = &naive->map->lists[0];
    Sheet is_wet = naive_blank(naive);
    for (int i = 0; i < puddles->count; i++) {
        const int *x_and_y = list_item(puddles, i);
        is_wet[x_and_y[1]][x_and_y[0]] = 1;
    }
    naive_show(naive, (Shown){.colours = is_wet}, "the puddles");

    fprintf(naive->out, "%ld\n",
            naive_count_routes(naive, is_wet, naive_avoids_obstacles, 1000000007));
}
