#include "reference/kit/naive.h"

#include <limits.h>
#include <stdlib.h>

enum { HOUSE = 1, SHOP = 2, MOST_SHOPS = 13 };

typedef struct {
    Spot spots[MOST_SHOPS];
    int count;
} Shops;

/* `kept` has a bit for each shop. */
static long nearest_shop(const Shops *shops, unsigned kept, int row, int col) {
    long nearest = LONG_MAX;
    for (int i = 0; i < shops->count; i++) {
        long distance = abs(shops->spots[i].row - row) + abs(shops->spots[i].col - col);
        if (kept >> i & 1) nearest = MIN_OF(nearest, distance);
    }
    return nearest;
}

static long total_distance(Naive *naive, Sheet city, const Shops *shops, unsigned kept) {
    naive_spend(naive, map_size(naive->map));

    long total = 0;
    FOR_EACH_CELL(naive, row, col) {
        if (city[row][col] == HOUSE) total += nearest_shop(shops, kept, row, col);
    }
    return total;
}

static void show_choice(Naive *naive, Sheet city, const Shops *shops, unsigned kept, long total) {
    Sheet is_kept = naive_blank(naive);
    for (int i = 0; i < shops->count; i++)
        is_kept[shops->spots[i].row][shops->spots[i].col] = kept >> i & 1;

    naive_show(naive, (Shown){.numbers = city}, "the city");
    naive_show(naive, (Shown){.colours = is_kept}, "a best choice: %ld", total);
}

void reference_boj_15686(Naive *naive) {
    Sheet city = naive_read(naive);
    Shops shops = {0};
    FOR_EACH_CELL(naive, row, col) {
        if (city[row][col] == SHOP) shops.spots[shops.count++] = (Spot){row, col};
    }

    long least = LONG_MAX;
    unsigned best = 0;
    for (unsigned kept = 1; kept < 1U << shops.count; kept++) {
        if (__builtin_popcount(kept) > naive->map->numbers[0]) continue;

        long total = total_distance(naive, city, &shops, kept);
        if (total < least) best = kept;
        least = MIN_OF(least, total);
    }

    show_choice(naive, city, &shops, best, least);
    fprintf(naive->out, "%ld\n", least);
}
