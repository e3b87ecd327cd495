#include "fuzz/generate/legalize.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/land.h"
#include "fuzz/generate/lists.h"
#include "fuzz/problem/pair.h"
#include "fuzz/support/text.h"
#include "grid/legal.h"
#include "grid/memory.h"
#include "reference/search.h"

#include <string.h>

static bool is_ground(const Format *format, char symbol) {
    return symbol == format->open || symbol == format->wall || symbol == format->source;
}

static int count_of(const Map *map, char code) {
    return cells_count(map->cells, (size_t)map_size(map), code);
}

/* From a random cell on, the first free one whose code has `spare` cells left; else -1. */
static int pick_cell(const Format *format, const Map *map, const int *spare, Rng *rng) {
    int first = rng_below(rng, map_size(map));
    for (int i = 0; i < map_size(map); i++) {
        int cell = (first + i) % map_size(map);
        char code = map->cells[cell];
        if (spare[(int)code] <= 0) continue;
        if (!is_ground(format, code) || edit_is_free(format, map, cell)) return cell;
    }
    return -1;
}

/* Turns up to `count` spare cells into `code`. */
static void convert(const Format *format, Map *map, int *spare, char code, int count, Rng *rng) {
    for (int i = 0; i < count; i++) {
        int cell = pick_cell(format, map, spare, rng);
        if (cell < 0) return;
        spare[(int)map->cells[cell]]--;
        map->cells[cell] = code;
    }
}

void legalize_count(const Format *format, Map *map, char code, int wanted, Rng *rng) {
    int spare[COUNT_OF(format->symbols)] = {0};
    int excess = count_of(map, code) - wanted;
    if (excess >= 0) {
        char replacement = (char)(code == format->open ? format->wall : format->open);
        spare[(int)code] = excess;
        convert(format, map, spare, replacement, excess, rng);
        return;
    }

    /* There are too few. Each other kind of ground can spare what it has above its own least. */
    const char grounds[] = {format->open, format->wall, format->source};
    for (int i = 0; i < COUNT_OF(grounds); i++)
        if (grounds[i] && grounds[i] != code)
            spare[(int)grounds[i]] =
                count_of(map, grounds[i]) - format_symbol(format, grounds[i])->count.least;
    convert(format, map, spare, code, -excess, rng);
}

static void restore_marker(const Format *format, Map *map, char marker, Rng *rng) {
    bool is_required =
        format_is_marker(format, marker) && format_symbol(format, marker)->count.least;
    if (!is_required || map_find(map, marker) >= 0) return;

    int first = rng_below(rng, map_size(map));
    for (int i = 0; i < map_size(map); i++) {
        int cell = (first + i) % map_size(map);
        if (!edit_is_free(format, map, cell)) continue;
        map->cells[cell] = marker;
        return;
    }
}

static void replace_walls(const Format *format, Map *map) {
    bool has_land = format_symbol(format, format->start)->count.most == MAX_CELLS;
    for (int cell = 0; cell < map_size(map); cell++) {
        if (map->cells[cell] != format->wall) continue;
        map->cells[cell] = (char)(has_land && !map->values ? format->start : format->open);
        if (map->values) map->values[cell] = format->values.most;
    }
}

/* The keys that a map with paired keys is to have: as many kinds as it has, if they fit. */
static unsigned paired_keys(const Format *format, const Map *map) {
    int kinds = 0;
    int room = map_size(map) - (int)format_least_cells(format);
    int required = 0;
    for (const char *code = format_others(format); *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        kinds += symbol->gives && map_find(map, *code) >= 0;
        required += symbol->gives && symbol->count.least;
    }

    /* Each further key needs a cell, and so does its door. */
    int count = MAX_OF(required, MIN_OF(kinds, required + room / 2));
    return (1U << count) - 1;
}

static Range wanted_count(const Format *format, char code, unsigned keys) {
    const Symbol *symbol = format_symbol(format, code);
    unsigned own = symbol->gives | symbol->opened_by;
    if (!format->pairs_keys || !own) return symbol->count;
    return own & keys ? (Range){MAX_OF(symbol->count.least, 1), symbol->count.most} : (Range){0};
}

/* Whether some symbol but a marker has bounds on its count. */
static bool has_bounds(const Format *format) {
    for (const char *code = format->codes; *code; code++) {
        Range count = format_symbol(format, *code)->count;
        if ((count.least || count.most < MAX_CELLS) && !format_is_marker(format, *code))
            return true;
    }
    return format->pairs_keys;
}

static void bound_counts(const Format *format, Map *map, Rng *rng) {
    unsigned keys = format->pairs_keys ? paired_keys(format, map) : 0;
    long ground = 0;
    long lacking = 0;
    for (int cell = 0; cell < map_size(map); cell++)
        ground += is_ground(format, map->cells[cell]) && edit_is_free(format, map, cell);
    for (const char *code = format->codes; *code; code++)
        lacking += MAX_OF(0, wanted_count(format, *code, keys).least - count_of(map, *code));

    /* Where the ground is too little for those that lack, the others give up all that they can. */
    for (const char *code = format->codes + 1; *code; code++) {
        Range wanted = wanted_count(format, *code, keys);
        int most = lacking > ground ? wanted.least : wanted.most;
        if (count_of(map, *code) > most) legalize_count(format, map, *code, most, rng);
    }
    for (size_t i = strlen(format->codes) - 1; i > 0; i--) {
        char code = format->codes[i];
        int least = wanted_count(format, code, keys).least;
        if (count_of(map, code) < least) legalize_count(format, map, code, least, rng);
    }

    /* Open ground that forms islands is counted along with those. */
    Range open = format_symbol(format, format->open)->count;
    int count = count_of(map, format->open);
    if (!range_has(open, count) && !format->islands.most)
        legalize_count(format, map, format->open, count < open.least ? open.least : open.most, rng);
}

/* For counts of cells that are bounded by other values of the map. */
static void lower_counts_to_ceilings(const Format *format, Map *map, Rng *rng) {
    const Parts *parts = &format->parts;
    for (const Bound *bound = parts->bounds; bound < parts->bounds + parts->bound_count; bound++) {
        if (bound->bounded < FIELD_CELL_COUNT) continue;

        char code = (char)parts->cell_counts[bound->bounded - FIELD_CELL_COUNT].kind.code;
        long ceiling = map_ceiling(format, map, *bound);
        if (count_of(map, code) > ceiling) legalize_count(format, map, code, (int)ceiling, rng);
    }
}

void legalize_open_route(const Format *format, Map *map) {
    /* Under these rules a wall is only costly, so the cheapest route has the fewest walls. */
    Format loose = *format;
    loose.source = 0;
    loose.breaks = (Allowance){0};
    loose.has_deadline = false;
    loose.answer_kind = ANSWER_NUMBER;
    loose.cost_kind = COST_CELLS;
    loose.takes_greatest = false;
    loose.slides = false;
    for (const char *code = loose.codes; *code; code++) {
        Symbol *symbol = &loose.symbols[(int)*code];
        symbol->cost = *code == format->wall ? map->rows + map->cols : 1;
        symbol->blocks &= *code != format->wall;
    }

    OWNED_SEARCH Search search = {0};
    Map bare = *map;
    bare.values = NULL;
    if (search_map(&search, &loose, &bare).answer == NO_ROUTE) return;

    int length = 0;
    OWNED Visit *route = search_route(&search, &length);
    for (int i = 0; i < length; i++)
        if (map->cells[route[i].state.cell] == format->wall)
            map->cells[route[i].state.cell] = format->open;
}

static void clear_hindrances(const Format *format, Map *map, int percent, Rng *rng) {
    for (int cell = 0; cell < map_size(map) && !format->pairs_keys; cell++) {
        const Symbol *symbol = format_symbol(format, map->cells[cell]);
        bool hinders = symbol->blocks || map->cells[cell] == format->source;
        if (hinders && !symbol->count.least && rng_percent(rng, percent))
            map->cells[cell] = format->open;
    }
}

/* If opening the route is not enough, ever more of what may be in the way is cleared. Returns
 * whether there is a route in the end. */
static bool keep_route(const Format *format, Map *map, Rng *rng) {
    if (search_has_route(format, map)) return true;
    int deadline = format->deadline.number - 1;
    if (deadline >= 0) map->numbers[deadline] = number_range(format, deadline, map_size(map)).most;

    legalize_open_route(format, map);
    for (int percent = 25; percent <= 100; percent += 25) {
        if (search_has_route(format, map)) return true;
        clear_hindrances(format, map, percent, rng);
    }
    return search_has_route(format, map);
}

bool legalize(const Format *format, Map *map, Rng *rng) {
    if (!format_has_walls(format)) replace_walls(format, map);
    edit_conform(format, map);
    if (!format_has_free_ends(format) || parts_fix_cells(&format->parts)) {
        restore_marker(format, map, format->start, rng);
        restore_marker(format, map, format->goal, rng);
    }

    bool is_bounded = has_bounds(format);
    if (is_bounded) bound_counts(format, map, rng);
    lower_counts_to_ceilings(format, map, rng);

    if (format->islands.most) land_legalize(format, map, rng);
    if (format->has_ground && count_of(map, format->wall) == map_size(map))
        map->cells[rng_below(rng, map_size(map))] = format->open;
    bool keeps_promise = !format->promises_route || keep_route(format, map, rng);

    /* A cell that is written as a symbol has no value of its own. */
    for (int cell = 0; map->values && cell < map_size(map); cell++)
        if (format_symbol(format, map->cells[cell])->text[0])
            map->values[cell] = format->values.least;

    bool has_parts = format_has_parts(format);
    if (has_parts) {
        lists_legalize(format, rng, map);
        edit_lower_to_ceilings(format, map);
    }

    bool may_have_failed = is_bounded || format->islands.most || format->has_ground || has_parts;
    if (!keeps_promise || (may_have_failed && !map_is_legal(format, map, NULL))) return false;
    return pair_allows(format, map);
}

int legalize_pick_number(Range range, int rows, int cols, Rng *rng) {
    int roll = rng_below(rng, 100);
    int span = range.most - range.least;
    if (roll < 15) return range.least;
    if (roll < 30) return range.most;

    long value = (long)range.least + rng_below(rng, 4);
    int route = rows + cols;
    if (roll >= 55 && span > route)
        value = route + rng_between(rng, -4, roll < 75 ? 2 : route / 2);
    else if (roll >= 55)
        value = rng_between(rng, range.least, range.most);
    if (roll >= 88) value = (long)range.least + (rng_between(rng, 0, span) >> rng_below(rng, 12));
    return (int)MIN_OF(MAX_OF(value, range.least), range.most);
}
