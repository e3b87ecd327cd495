#include "grid/legal.h"

#include "grid/islands.h"
#include "grid/list.h"
#include "grid/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 3, 4))) static bool breached(Breach *breach, int cell,
                                                           const char *pattern, ...) {
    if (!breach) return false;
    *breach = (Breach){cell, -1};
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(breach->cause, sizeof breach->cause, pattern, arguments);
    va_end(arguments);
    return false;
}

bool size_is_legal(const Format *format, const int extents[AXES], Breach *breach) {
    long cells = 1;
    for (Axis axis = 0; axis < AXES; axis++) {
        Range range = format->extents[axis];
        if (!range_has(range, extents[axis]))
            return breached(breach, -1, "%s %d is outside the limit: %d to %d",
                            format_field_name(format, (int)axis), extents[axis], range.least,
                            range.most);
        cells *= extents[axis];
    }
    if (format->is_square && extents[AXIS_ROWS] != extents[AXIS_COLS])
        return breached(breach, -1, "this map is %dx%d, but must be square", extents[AXIS_ROWS],
                        extents[AXIS_COLS]);
    if (range_has(format->area, cells)) return true;
    return breached(breach, -1, "the number of cells, %ld, is outside the limit: %d to %d", cells,
                    format->area.least, format->area.most);
}

/* Explains why `count` cells with that code are too few or too many. Returns false. */
static bool miscounted(const Format *format, const Map *map, char code, int count, Breach *breach) {
    const Symbol *symbol = format_symbol(format, code);
    const char *role = code == format->start ? "start" : "goal";
    if (!breach) return false;

    if (!count && (code == format->start || code == format->goal))
        return breached(breach, -1, "this map has no %s '%s'", role, symbol->text);
    if (!format_is_marker(format, code))
        return breached(breach, -1, "this map has %d of '%s', but needs %d to %d", count,
                        symbol->text[0] ? symbol->text : "values", symbol->count.least,
                        symbol->count.most);

    int first = map_find(map, code);
    int second = first + 1;
    while (map->cells[second] != code) second++;
    breached(breach, second, "a second %s '%s'", role, symbol->text);
    breach->earlier = first;
    return false;
}

static bool has_legal_counts(const Format *format, const Map *map, Breach *breach) {
    int known = 0;
    int size = map_size(map);

    for (const char *code = format->codes; *code; code++) {
        int count = cells_count(map->cells, (size_t)size, *code);
        if (!range_has(format_symbol(format, *code)->count, count))
            return miscounted(format, map, *code, count, breach);
        if (format->has_ground && *code == format->wall && count == size)
            return breached(breach, -1, "every cell is a wall, but one must not be");
        known += count;
    }

    return known == size || breached(breach, -1, "this map has an unknown symbol");
}

/* An end that is given by coordinates lies on open ground. */
static bool has_open_corner(const Format *format, const Map *map, int cell, const char *corner,
                            Breach *breach) {
    char code = map->cells[cell];
    if (code == format->open || !format_symbol(format, code)->text[0]) return true;
    if (format->has_values) return breached(breach, cell, "the %s corner must be a number", corner);
    return breached(breach, cell, "a wall on the %s corner, which must be '%s'", corner,
                    format_symbol(format, format->open)->text);
}

static bool has_legal_values(const Format *format, const Map *map, Breach *breach) {
    Range range = format->values;
    if (!map->values) return breached(breach, -1, "this map has no values");
    if (format->is_permutation) range.most = range.least + map_size(map) - 1;

    bool *is_seen = memory_zeroed(format->is_permutation ? (size_t)map_size(map) : 0, 1);
    bool is_legal = true;
    for (int cell = 0; is_legal && cell < map_size(map); cell++) {
        int value = map->values[cell];
        if (!range_has(range, value))
            is_legal = breached(breach, cell, "the value %d is outside the limit: %d to %d", value,
                                range.least, range.most);
        else if (format->is_permutation && is_seen[value - range.least])
            is_legal = breached(breach, cell, "a second %d: each value stands once", value);
        else if (format->is_permutation)
            is_seen[value - range.least] = true;
    }

    free(is_seen);
    return is_legal;
}

static bool has_paired_keys(const Format *format, const Map *map, Breach *breach) {
    unsigned keys = 0;
    unsigned doors = 0;
    for (const char *code = format_others(format); *code; code++) {
        if (map_find(map, *code) < 0) continue;
        keys |= format_symbol(format, *code)->gives;
        doors |= format_symbol(format, *code)->opened_by;
    }
    if (keys != doors)
        return breached(breach, -1, "each key needs its door, and each door its key");

    bool are_the_first_few = (keys & (keys + 1)) == 0;
    if (are_the_first_few) return true;
    return breached(breach, -1, "a key is left out: a map has the first few keys, and no others");
}

static bool has_legal_islands(const Format *format, const Map *map, Breach *breach) {
    int count = islands_count(map, format_land(format));
    if (range_has(format->islands, count)) return true;
    return breached(breach, -1, "the number of islands, %d, is outside the limit: %d to %d", count,
                    format->islands.least, format->islands.most);
}

static bool has_no_lakes(const Format *format, const Map *map, Breach *breach) {
    bool *is_lake = islands_find_lakes(map, format_sea(format));
    int cell = 0;
    while (cell < map_size(map) && !is_lake[cell]) cell++;
    free(is_lake);

    if (cell == map_size(map)) return true;
    return breached(breach, cell, "the cell in column %d is a lake: it is cut off from the border",
                    cell % map->cols + 1);
}

static bool has_legal_list(const Format *format, const Map *map, int index, Breach *breach) {
    const ListFormat *rules = &format->parts.lists[index];
    const List *list = &map->lists[index];
    if (!range_has(rules->length, list->count))
        return breached(breach, -1, "%s has %d items, but needs %d to %d", rules->name, list->count,
                        rules->length.least, rules->length.most);

    int item = 0;
    const char *fault = list_fault(format, map, rules, list, &item);
    return !fault || breached(breach, -1, "item %d of %s %s", item + 1, rules->name, fault);
}

static bool has_legal_parts(const Format *format, const Map *map, Breach *breach) {
    const Parts *parts = &format->parts;
    for (const Bound *bound = parts->bounds; bound < parts->bounds + parts->bound_count; bound++) {
        int value = map_field(format, map, bound->bounded);
        long ceiling = map_ceiling(format, map, *bound);
        if (value > ceiling)
            return breached(breach, -1, "%s is %d, but cannot exceed %s, which is %ld",
                            format_field_name(format, bound->bounded), value,
                            bound_text(format, *bound).text, ceiling);
    }

    for (int cell = 0; parts_fix_cells(parts) && cell < map_size(map); cell++) {
        CellKind fixed = map_fixed_kind(format, map, cell);
        if (fixed.code && !map_cell_is(map, cell, fixed))
            return breached(breach, cell, "the cell in column %d is fixed, and must be '%s'",
                            cell % map->cols + 1, cell_kind_text(format, fixed).text);
    }

    for (int i = 0; i < parts->list_count; i++)
        if (!has_legal_list(format, map, i, breach)) return false;
    return true;
}

bool map_is_legal(const Format *format, const Map *map, Breach *breach) {
    const int extents[AXES] = {map_height(map), map->cols, map->further_layers + 1};
    if (!size_is_legal(format, extents, breach)) return false;

    for (int i = 0; i < format->number_count; i++) {
        Range range = number_range(format, i, map_size(map));
        if (!range_has(range, map->numbers[i]))
            return breached(breach, -1, "%d is outside the limit: %s is %d to %d on this map",
                            map->numbers[i], format->numbers[i].name, range.least, range.most);
    }

    int last = map_size(map) - 1;
    if (format_opens_first_cell(format) && !has_open_corner(format, map, 0, "top left", breach))
        return false;
    if (format_opens_last_cell(format) &&
        !has_open_corner(format, map, last, "bottom right", breach))
        return false;

    if (!has_legal_counts(format, map, breach)) return false;
    if (format->has_values && !has_legal_values(format, map, breach)) return false;
    if (format->pairs_keys && !has_paired_keys(format, map, breach)) return false;
    if (format->islands.most && !has_legal_islands(format, map, breach)) return false;
    if (format->has_no_lakes && !has_no_lakes(format, map, breach)) return false;
    return has_legal_parts(format, map, breach);
}

bool input_is_legal(const Format *format, const Input *input) {
    if (input->count < 1 || input->count > format->max_cases) return false;
    for (int i = 0; i < input->count; i++)
        if (!map_is_legal(format, &input->maps[i], NULL)) return false;
    return true;
}
