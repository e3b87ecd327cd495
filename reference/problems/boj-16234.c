#include "reference/kit/regions.h"

static Sheet average_out(Naive *naive, Sheet people, NaiveRegions unions) {
    long *totals = arena_zeroed(&naive->arena, (size_t)unions.count + 1, sizeof(long));
    long *members = arena_zeroed(&naive->arena, (size_t)unions.count + 1, sizeof(long));
    FOR_EACH_CELL(naive, row, col) {
        totals[unions.numbers[row][col]] += people[row][col];
        members[unions.numbers[row][col]]++;
    }

    Sheet next = naive_blank(naive);
    FOR_EACH_CELL(naive, row, col) {
        long own = unions.numbers[row][col];
        next[row][col] = totals[own] / members[own];
    }
    return next;
}

void reference_boj_16234(Naive *naive) {
    Range gaps = {naive->map->numbers[0], naive->map->numbers[1]};
    Sheet people = naive_read(naive);

    int days = 0;
    for (;; days++) {
        NaiveRegions unions = naive_regions_by_gap(naive, people, gaps);
        naive_show(naive, (Shown){.numbers = people, .colours = unions.numbers}, "after day %d",
                   days);
        if (unions.count == map_size(naive->map)) break;
        people = average_out(naive, people, unions);
    }
    fprintf(naive->out, "%d\n", days);
}
