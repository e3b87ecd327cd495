#include "fuzz/generate/furnish.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/lists.h"
#include "fuzz/generate/slope.h"
#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

/* Makes the values fall along the routes from the start, for problems in which something runs
 * downhill. A cell that no route reaches is as high as the start. */
static void let_values_fall(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    Slope slope = slope_from(format, map, 0);
    int furthest = slope.distance[slope.order[slope.count - 1]];
    long top = MIN_OF((long)format->values.least + furthest, format->values.most);

    map_add_values(map, 0);
    for (int cell = 0; cell < map_size(map); cell++) {
        long value = top - MAX_OF(slope.distance[cell], 0);
        if (rng_percent(rng, recipe->value_noise / 4)) value += rng_between(rng, -2, 2);
        map->values[cell] = (int)MIN_OF(MAX_OF(value, format->values.least), format->values.most);
        if (map->cells[cell] == format->wall && !format_has_walls(format))
            map->cells[cell] = format->open;
    }
    free(slope.distance);
}

/* Open ground is low. Where the format has no walls, those of the sketch become high ground. */
static void raise_values(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    int span = format->values.most - format->values.least;
    if (recipe->value_span) span = MIN_OF(span, recipe->value_span);
    bool has_walls = format_has_walls(format);
    int noise = has_walls ? span : (int)((long)span * recipe->value_noise / 100);

    map_add_values(map, 0);
    for (int cell = 0; cell < map_size(map); cell++) {
        int offset = rng_between(rng, 0, noise);
        bool is_high = !has_walls && map->cells[cell] == format->wall;
        map->values[cell] = format->values.least + (is_high ? span - offset : offset);
        if (is_high) map->cells[cell] = format->open;
    }
}

static int random_count(const Format *format, const Map *map, char code, int kinds, Rng *rng) {
    static const int percents[] = {0, 2, 10, 30};
    Range range = format_symbol(format, code)->count;
    int count = 1 + map_size(map) * RNG_PICK(rng, percents) / 100 / kinds;
    count = rng_percent(rng, 15) ? range.least : rng_between(rng, (count + 1) / 2, count + 1);
    return MIN_OF(count, range.most);
}

static void scatter_ends(const Format *format, Crowd crowd, char code, Rng *rng, Map *map) {
    if (!code || format->islands.most) return;

    /* A goal that is given by coordinates has no mark where it is the start. */
    if (format_is_marker(format, code)) {
        bool may_lack = !format_symbol(format, code)->count.least && crowd == CROWD_RANDOM;
        if (may_lack && rng_percent(rng, 4)) legalize_count(format, map, code, 0, rng);
        return;
    }

    if (crowd == CROWD_RANDOM && rng_percent(rng, 70))
        legalize_count(format, map, code, random_count(format, map, code, 1, rng), rng);

    if (code != format->start) return;
    if (crowd == CROWD_NONE) legalize_count(format, map, code, 0, rng);
    if (crowd != CROWD_FULL || format_symbol(format, code)->count.most < map_size(map)) return;
    for (int cell = 1; cell < map_size(map); cell++)
        if (map->cells[cell] == format->open) map->cells[cell] = code;
}

/* A random map has only the first few keys and their doors, so that each matters more. */
static void scatter_others(const Format *format, Crowd crowd, Rng *rng, Map *map) {
    const char *others = format_others(format);
    unsigned keys = format->key_count ? (2U << rng_below(rng, format->key_count)) - 1 : 0;
    for (const char *code = others; *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        unsigned own = symbol->gives | symbol->opened_by;
        if (crowd == CROWD_KEYS && symbol->gives)
            legalize_count(format, map, *code, 1, rng);
        else if (!own || (crowd == CROWD_RANDOM && (own & keys)))
            legalize_count(format, map, *code,
                           random_count(format, map, *code, (int)strlen(others), rng), rng);
    }
}

/* Whether it has further symbols whose meaning only the user's reference knows. */
static bool has_colours(const Format *format) {
    return format->answer_kind == ANSWER_REFERENCE && *format_others(format) && !format->key_count;
}

/* Gives each cell one of the first few symbols that may stand anywhere. */
static void scatter_evenly(const Format *format, Rng *rng, Map *map) {
    char codes[MAX_SYMBOLS] = {0};
    int count = 0;
    for (const char *code = format->codes; *code; code++)
        if (format_symbol(format, *code)->count.most == MAX_CELLS) codes[count++] = *code;

    int kinds = rng_percent(rng, 50) ? count : rng_between(rng, 1, count);
    for (int cell = 0; cell < map_size(map); cell++)
        if (edit_is_free(format, map, cell)) map->cells[cell] = codes[rng_below(rng, kinds)];
}

bool furnish(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    if (format->may_wall_ends && !recipe->may_wall_end) {
        if (map->cells[0] == format->wall) map->cells[0] = format->open;
        if (map->cells[map_size(map) - 1] == format->wall)
            map->cells[map_size(map) - 1] = format->open;
    }

    if (format->has_values && recipe->values_fall)
        let_values_fall(format, recipe, rng, map);
    else if (format->has_values)
        raise_values(format, recipe, rng, map);

    /* Where the format has no walls, they are opened here, or else legalize makes them land. */
    bool has_stray_walls = !format_has_walls(format) && !format->islands.most;
    if (has_stray_walls && (recipe->crowd != CROWD_RANDOM || rng_percent(rng, 50)))
        map_replace(map, format->wall, format->open);

    scatter_ends(format, recipe->crowd, format->start, rng, map);
    scatter_ends(format, recipe->crowd, format->goal, rng, map);
    scatter_others(format, recipe->crowd, rng, map);
    if (recipe->crowd == CROWD_RANDOM && has_colours(format) && rng_percent(rng, 40))
        scatter_evenly(format, rng, map);

    lists_draw(format, recipe->has_short_lists ? recipe->spare_items : MAX_ITEMS, rng, map);
    return legalize(format, map, rng);
}
