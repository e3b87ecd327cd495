/* The lists of a map, and what their items must be like. */
#pragma once

#include "grid/map.h"

static inline int *list_item(const List *list, int index) {
    return list->entries + (size_t)index * (size_t)list->width;
}

/* Makes room for `count` items, and keeps those that it has. */
void list_resize(List *list, int count, int width);

void list_remove(List *list, int first, int count);

/* The entries that a column may hold on this map. Coordinates are held from 0. */
Range column_range(const Map *map, Column column);

/* What is added to an entry where it is written as a number. */
int column_offset(const Format *format, Column column);

/* The index of a list's row, or its column: the first if `nth` is 0, else the second. -1 if it has
 * none. */
int list_coordinate(const ListFormat *list, bool is_vertical, int nth);

/* Why the item could not stand in the list even alone; NULL if it could. */
const char *list_item_fault(const Format *format, const Map *map, const ListFormat *list,
                            const int *item);

/* For each item, whether it repeats an earlier one in a way that the list's promises forbid. The
 * caller frees the result. */
bool *list_find_repeats(const ListFormat *format, const List *list);

/* What is wrong with the first item that breaks a promise, whose index goes to `*item`. NULL if
 * none does. */
const char *list_fault(const Format *format, const Map *map, const ListFormat *rules,
                       const List *list, int *item);
