#include "reference/kit/regions.h"

#include <stdlib.h>

/* A cell that is in no region has the number 0 in `now`. */
static Sheet pass_least_numbers_on(Naive *naive, Sheet now, Sheet values, Range gaps) {
    const Moves *moves = &naive->format->moves;
    Sheet next = naive_copy(naive, now);

    FOR_EACH_CELL(naive, row, col) {
        for (const Move *move = moves->items; move < moves->items + moves->count; move++) {
            long offered = now[row + move->row][col + move->col];
            long gap = labs(values[row][col] - values[row + move->row][col + move->col]);
            if (offered && range_has(gaps, gap)) next[row][col] = MIN_OF(next[row][col], offered);
        }
    }
    return next;
}

/* The first cell of each region has kept its own number, and every other cell names that one. */
static NaiveRegions renumber_from_one(Naive *naive, Sheet least) {
    NaiveRegions regions = {naive_blank(naive)};
    FOR_EACH_CELL(naive, row, col) {
        long first = least[row][col] - 1;
        if (first == row * naive->cols + col)
            regions.numbers[row][col] = ++regions.count;
        else if (first >= 0)
            regions.numbers[row][col] = regions.numbers[first / naive->cols][first % naive->cols];
    }
    return regions;
}

/* `members` may be NULL, for all cells. */
static NaiveRegions settle(Naive *naive, Sheet members, Sheet values, Range gaps) {
    Sheet now = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        if (!members || members[row][col]) now[row][col] = row * naive->cols + col + 1;
    }

    for (;;) {
        Sheet next = pass_least_numbers_on(naive, now, values, gaps);
        if (naive_equal(naive, now, next)) return renumber_from_one(naive, now);
        now = next;
    }
}

NaiveRegions naive_regions(Naive *naive, Sheet kinds) {
    return settle(naive, kinds, kinds, (Range){0, 0});
}

NaiveRegions naive_show_regions(Naive *naive, Sheet kinds) {
    NaiveRegions regions = naive_regions(naive, kinds);
    naive_show(naive, (Shown){.colours = regions.numbers}, "regions: %ld", regions.count);
    return regions;
}

NaiveRegions naive_regions_by_gap(Naive *naive, Sheet values, Range gaps) {
    return settle(naive, NULL, values, gaps);
}

static int compare_totals(const void *a, const void *b) {
    long left = *(const long *)a;
    long right = *(const long *)b;
    return (left > right) - (left < right);
}

long *naive_region_totals(Naive *naive, NaiveRegions regions, Sheet weights) {
    long *totals = arena_zeroed(&naive->arena, (size_t)regions.count + 1, sizeof(long));
    FOR_EACH_CELL(naive, row, col) {
        long region = regions.numbers[row][col];
        if (region) totals[region - 1] += weights ? weights[row][col] : 1;
    }

    qsort(totals, (size_t)regions.count, sizeof(long), compare_totals);
    return totals;
}

Sheet naive_enclosed(Naive *naive, NaiveRegions regions) {
    bool *is_on_border = arena_zeroed(&naive->arena, (size_t)regions.count + 1, sizeof(bool));
    FOR_EACH_CELL(naive, row, col) {
        if (map_on_border(naive->map, row, col)) is_on_border[regions.numbers[row][col]] = true;
    }

    Sheet enclosed = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        long region = regions.numbers[row][col];
        enclosed[row][col] = region && !is_on_border[region];
    }
    return enclosed;
}
