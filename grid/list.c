#include "grid/list.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

void list_resize(List *list, int count, int width) {
    size_t entries = (size_t)count * (size_t)width;
    list->entries = memory_reserve(list->entries, &list->capacity, entries + 1, sizeof(int));
    list->count = count;
    list->width = width;
}

void list_remove(List *list, int first, int count) {
    size_t later_entries = (size_t)(list->count - first - count) * (size_t)list->width;
    memmove(list_item(list, first), list_item(list, first + count), later_entries * sizeof(int));
    list->count -= count;
}

Range column_range(const Map *map, Column column) {
    if (!column_is_coordinate(column)) return column.range;
    int extent = column_is_vertical(column) ? map->rows : map->cols;
    return (Range){0, column_is_edge(column) ? extent : extent - 1};
}

int column_offset(const Format *format, Column column) {
    return column_is_coordinate(column) && !column_is_edge(column) ? format->first_index : 0;
}

int list_coordinate(const ListFormat *list, bool is_vertical, int nth) {
    for (int i = 0; i < list->width; i++) {
        Column column = list->columns[i];
        if (!column_is_coordinate(column) || column_is_vertical(column) != is_vertical) continue;
        if (nth == 0) return i;
        nth--;
    }
    return -1;
}

/* Between edges, a rectangle must also hold a cell. */
static bool spans_forward(const ListFormat *list, const int *item, bool is_vertical) {
    int first = list_coordinate(list, is_vertical, 0);
    int second = list_coordinate(list, is_vertical, 1);
    int least_span = column_is_edge(list->columns[first]) ? 1 : 0;
    return item[second] - item[first] >= least_span;
}

static const char *listed_cell_fault(const Format *format, const Map *map, const ListFormat *list,
                                     const int *item) {
    int row = list_coordinate(list, true, 0);
    int col = list_coordinate(list, false, 0);
    if (row < 0 || col < 0) return NULL;

    int cell = item[row] * map->cols + item[col];
    if (list_promises(list, LIST_OFF_FIRST_CELL) && cell == 0) return "is the first cell";
    if (list_promises(list, LIST_OFF_LAST_CELL) && cell == map_size(map) - 1)
        return "is the last cell";
    if (list_promises(list, LIST_ON_OPEN_GROUND) && map->cells[cell] != format->open)
        return "is not on open ground";
    return NULL;
}

const char *list_item_fault(const Format *format, const Map *map, const ListFormat *list,
                            const int *item) {
    for (int i = 0; i < list->width; i++) {
        if (range_has(column_range(map, list->columns[i]), item[i])) continue;
        return column_is_coordinate(list->columns[i]) ? "is off the map" : "is outside its limits";
    }

    bool is_rectangle = list_promises(list, LIST_RECTANGLES);
    if (is_rectangle && !(spans_forward(list, item, true) && spans_forward(list, item, false)))
        return "is no rectangle from its lower corner to its higher one";
    return listed_cell_fault(format, map, list, item);
}

/* Compares the items of one list by some of their columns. */
typedef struct {
    const List *list;
    bool is_compared[MAX_COLUMNS];
} ItemOrder;

static int compare_entries(const ItemOrder *order, int first, int second) {
    const int *left = list_item(order->list, first);
    const int *right = list_item(order->list, second);
    for (int i = 0; i < order->list->width; i++)
        if (order->is_compared[i] && left[i] != right[i]) return left[i] < right[i] ? -1 : 1;
    return 0;
}

static int compare_item_indexes(const void *a, const void *b, void *order) {
    int first = *(const int *)a;
    int second = *(const int *)b;
    int difference = compare_entries(order, first, second);
    return difference ? difference : first - second;
}

static void mark_repeats(ItemOrder order, bool *is_repeat) {
    int count = order.list->count;
    int *indexes = memory_zeroed((size_t)count + 1, sizeof *indexes);
    for (int i = 0; i < count; i++) indexes[i] = i;
    qsort_r(indexes, (size_t)count, sizeof *indexes, compare_item_indexes, &order);

    for (int i = 1; i < count; i++)
        if (compare_entries(&order, indexes[i - 1], indexes[i]) == 0) is_repeat[indexes[i]] = true;
    free(indexes);
}

bool *list_find_repeats(const ListFormat *format, const List *list) {
    bool *is_repeat = memory_zeroed((size_t)list->count + 1, sizeof *is_repeat);
    if (list_promises(format, LIST_RISING)) mark_repeats((ItemOrder){list, {true}}, is_repeat);
    if (!list_promises(format, LIST_DISTINCT)) return is_repeat;

    ItemOrder order = {list};
    bool has_coordinates =
        list_coordinate(format, true, 0) >= 0 || list_coordinate(format, false, 0) >= 0;
    for (int i = 0; i < format->width; i++)
        order.is_compared[i] = !has_coordinates || column_is_coordinate(format->columns[i]);
    mark_repeats(order, is_repeat);
    return is_repeat;
}

const char *list_fault(const Format *format, const Map *map, const ListFormat *rules,
                       const List *list, int *item) {
    bool *is_repeat = list_find_repeats(rules, list);
    const char *fault = NULL;

    for (int i = 0; i < list->count && !fault; i++) {
        *item = i;
        fault = list_item_fault(format, map, rules, list_item(list, i));
        if (!fault && is_repeat[i]) fault = "repeats an earlier one";

        bool falls = i && *list_item(list, i) < *list_item(list, i - 1);
        if (!fault && falls && list_promises(rules, LIST_RISING)) fault = "is below the one before";
    }
    free(is_repeat);
    return fault;
}
