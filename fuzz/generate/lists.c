#include "fuzz/generate/lists.h"

#include "fuzz/support/text.h"
#include "grid/list.h"
#include "grid/memory.h"

#include <string.h>

/* Items that break a promise are dropped, so filling a list takes a few rounds. */
enum { FILLING_ROUNDS = 6 };

static void swap_entries(int *a, int *b) {
    int first = *a;
    *a = *b;
    *b = first;
}

static void order_corners(const ListFormat *format, int *item) {
    for (int is_vertical = 0; is_vertical < 2; is_vertical++) {
        int *first = &item[list_coordinate(format, is_vertical, 0)];
        int *second = &item[list_coordinate(format, is_vertical, 1)];
        if (*first > *second) swap_entries(first, second);
    }
}

static void drop_marked(List *list, const bool *is_dropped) {
    size_t item_size = (size_t)list->width * sizeof(int);
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (!is_dropped[i]) memmove(list_item(list, kept++), list_item(list, i), item_size);
    list->count = kept;
}

static int compare_first_entries(const void *a, const void *b) {
    int left = *(const int *)a;
    int right = *(const int *)b;
    return (left > right) - (left < right);
}

static void conform_list(const Format *format, Map *map, int index, int most_items) {
    const ListFormat *rules = &format->parts.lists[index];
    List *list = &map->lists[index];
    if (!list->count) return;

    OWNED bool *is_faulty = memory_zeroed((size_t)list->count, sizeof *is_faulty);
    for (int i = 0; i < list->count; i++) {
        if (list_promises(rules, LIST_RECTANGLES)) order_corners(rules, list_item(list, i));
        is_faulty[i] = list_item_fault(format, map, rules, list_item(list, i));
    }
    drop_marked(list, is_faulty);

    OWNED bool *is_repeat = list_find_repeats(rules, list);
    drop_marked(list, is_repeat);
    list->count = MIN_OF(list->count, most_items);

    if (list_promises(rules, LIST_RISING))
        qsort(list->entries, (size_t)list->count, (size_t)list->width * sizeof(int),
              compare_first_entries);
}

void lists_conform(const Format *format, Map *map) {
    for (int i = 0; i < format->parts.list_count; i++)
        conform_list(format, map, i, format->parts.lists[i].length.most);
}

/* Numbers and words stay within `span` of their least, since few different values make for ties. */
static void append_item(const ListFormat *format, const Map *map, int span, Rng *rng, List *list) {
    list_resize(list, list->count + 1, format->width);
    int *item = list_item(list, list->count - 1);
    for (int i = 0; i < format->width; i++) {
        Range range = column_range(map, format->columns[i]);
        int reach = range.most - range.least;
        if (!column_is_coordinate(format->columns[i])) reach = MIN_OF(reach, span);
        item[i] = range.least + rng_between(rng, 0, reach);
    }
}

/* Whether each item is one cell that no other item names. */
static bool is_set_of_cells(const ListFormat *format) {
    int row = list_coordinate(format, true, 0);
    int col = list_coordinate(format, false, 0);
    if (!list_promises(format, LIST_DISTINCT) || row < 0 || col < 0) return false;

    bool has_second_row = list_coordinate(format, true, 1) >= 0;
    return !column_is_edge(format->columns[row]) && !has_second_row;
}

/* Random draws would hardly ever fill a map, so this appends every cell, in a random order. */
static void append_every_cell(const ListFormat *format, const Map *map, int span, Rng *rng,
                              List *list) {
    OWNED int *cells = memory_zeroed((size_t)map_size(map), sizeof *cells);
    for (int cell = 0; cell < map_size(map); cell++) {
        cells[cell] = cell;
        swap_entries(&cells[cell], &cells[rng_below(rng, cell + 1)]);
    }

    for (int i = 0; i < map_size(map); i++) {
        append_item(format, map, span, rng, list);
        int *item = list_item(list, list->count - 1);
        item[list_coordinate(format, true, 0)] = cells[i] / map->cols;
        item[list_coordinate(format, false, 0)] = cells[i] % map->cols;
    }
}

static int pick_span(const ListFormat *format, int items, Rng *rng) {
    static const int spans[] = {INT32_MAX, INT32_MAX, INT32_MAX, 1, 3, 10, 100};
    int span = RNG_PICK(rng, spans);
    bool must_differ = list_promises(format, LIST_RISING) || list_promises(format, LIST_DISTINCT);
    return must_differ ? MAX_OF(span, 2 * items) : span;
}

static void fill_list(const Format *format, int index, int wanted, Rng *rng, Map *map) {
    const ListFormat *rules = &format->parts.lists[index];
    List *list = &map->lists[index];
    if (list->count >= wanted) return;

    int span = pick_span(rules, wanted, rng);
    if (is_set_of_cells(rules) && 4L * wanted > map_size(map)) {
        append_every_cell(rules, map, span, rng, list);
        conform_list(format, map, index, wanted);
        return;
    }

    for (int round = 0; round < FILLING_ROUNDS && list->count < wanted; round++) {
        int added = (wanted - list->count) << round;
        for (int i = 0; i < MIN_OF(added, MAX_ITEMS); i++) append_item(rules, map, span, rng, list);
        conform_list(format, map, index, wanted);
    }
}

static int pick_length(const ListFormat *format, const Map *map, int spare_items, Rng *rng) {
    Range length = format->length;
    if (spare_items == MAX_ITEMS) return length.most;

    /* A set of cells is a map in another form, and takes any share of it. */
    if (is_set_of_cells(format) && rng_percent(rng, 70)) spare_items = map_size(map);
    return length.least + rng_between(rng, 0, MIN_OF(spare_items, length.most - length.least));
}

void lists_draw(const Format *format, int spare_items, Rng *rng, Map *map) {
    map_empty_lists(map);
    for (int i = 0; i < format->parts.list_count; i++)
        fill_list(format, i, pick_length(&format->parts.lists[i], map, spare_items, rng), rng, map);
}

void lists_legalize(const Format *format, Rng *rng, Map *map) {
    lists_conform(format, map);
    for (int i = 0; i < format->parts.list_count; i++)
        fill_list(format, i, format->parts.lists[i].length.least, rng, map);
}

static void change_entry(const ListFormat *format, const Map *map, int *item, Rng *rng) {
    int place = rng_below(rng, format->width);
    Range range = column_range(map, format->columns[place]);
    int entry = item[place] + rng_between(rng, -2, 2);
    if (rng_percent(rng, 40)) entry = rng_between(rng, range.least, range.most);
    item[place] = MIN_OF(MAX_OF(entry, range.least), range.most);
}

void lists_mutate(const Format *format, Rng *rng, Map *map) {
    int index = rng_below(rng, format->parts.list_count);
    const ListFormat *rules = &format->parts.lists[index];
    List *list = &map->lists[index];
    int roll = rng_below(rng, 10);
    if (roll < 3 || !list->count) {
        append_item(rules, map, pick_span(rules, list->count + 1, rng), rng, list);
        return;
    }

    int chosen = rng_below(rng, list->count);
    if (roll < 5) {
        list_remove(list, chosen, 1);
    } else if (roll < 6) {
        int other = rng_below(rng, list->count);
        for (int i = 0; i < list->width; i++)
            swap_entries(list_item(list, chosen) + i, list_item(list, other) + i);
    } else {
        change_entry(rules, map, list_item(list, chosen), rng);
    }
}

static bool runs_along(Column column, Axis axis) {
    return column_is_coordinate(column) &&
           axis == (column_is_vertical(column) ? AXIS_ROWS : AXIS_COLS);
}

/* Where a coordinate goes when lines are inserted or deleted. -1 is off the map, so lists_conform
 * drops its item. A rectangle only gets smaller. */
static int shifted(const ListFormat *format, int entry, int first, int count) {
    if (entry < first) return entry;
    if (entry + count >= first) return entry + count;
    return list_promises(format, LIST_RECTANGLES) ? first : -1;
}

void lists_shift(const Format *format, Map *map, Axis axis, int first, int count) {
    for (int index = 0; index < format->parts.list_count; index++) {
        const ListFormat *rules = &format->parts.lists[index];
        const List *list = &map->lists[index];
        for (int i = 0; i < list->count * list->width; i++)
            if (runs_along(rules->columns[i % list->width], axis))
                list->entries[i] = shifted(rules, list->entries[i], first, count);
    }
}

void lists_mirror(const Format *format, Map *map, Axis axis) {
    for (int index = 0; index < format->parts.list_count; index++) {
        const List *list = &map->lists[index];
        for (int i = 0; i < list->count * list->width; i++) {
            Column column = format->parts.lists[index].columns[i % list->width];
            if (runs_along(column, axis))
                list->entries[i] = column_range(map, column).most - list->entries[i];
        }
    }
}

void lists_transpose(const Format *format, Map *map) {
    for (int index = 0; index < format->parts.list_count; index++)
        for (int nth = 0; nth < MAX_COLUMNS / 2; nth++) {
            const List *list = &map->lists[index];
            int row = list_coordinate(&format->parts.lists[index], true, nth);
            int col = list_coordinate(&format->parts.lists[index], false, nth);
            for (int i = 0; i < list->count && row >= 0 && col >= 0; i++)
                swap_entries(list_item(list, i) + row, list_item(list, i) + col);
        }
}
