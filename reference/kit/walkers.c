#include "reference/kit/walkers.h"

bool naive_avoids_obstacles(Sheet ground, Spot from, Spot to) {
    return !ground[from.row][from.col] && !ground[to.row][to.col];
}

static long add_walkers(long a, long b, long modulus) {
    return modulus ? (a + b) % modulus : MIN_OF(a + b, 1L << 50);
}

static Sheet take_one_step(Naive *naive, Sheet walkers, Sheet ground, NaiveStep *allows,
                           long modulus) {
    const Moves *moves = &naive->format->moves;
    Sheet next = naive_blank(naive);

    FOR_EACH_CELL(naive, row, col) {
        for (const Move *move = moves->items; move < moves->items + moves->count; move++) {
            Spot to = {row + move->row, col + move->col};
            if (map_contains(naive->map, to.row, to.col) && allows(ground, (Spot){row, col}, to))
                next[to.row][to.col] =
                    add_walkers(next[to.row][to.col], walkers[row][col], modulus);
        }
    }
    return next;
}

long naive_count_routes(Naive *naive, Sheet ground, NaiveStep *allows, long modulus) {
    Sheet walkers = naive_blank(naive);
    Sheet passed = naive_blank(naive);
    walkers[0][0] = 1;

    for (int step = 0; naive_count(naive, walkers, 0) < map_size(naive->map); step++) {
        FOR_EACH_CELL(naive, row, col) {
            passed[row][col] = add_walkers(passed[row][col], walkers[row][col], modulus);
        }
        naive_show(naive, (Shown){.numbers = passed, .colours = naive_nonzero(naive, walkers)},
                   "step %d: routes to each cell", step);
        walkers = take_one_step(naive, walkers, ground, allows, modulus);
    }
    return passed[naive->rows - 1][naive->cols - 1];
}
