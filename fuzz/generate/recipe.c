#include "fuzz/generate/recipe.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/enclosure.h"
#include "fuzz/generate/furnish.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/slope.h"
#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

/* A random open cell at this distance from the goal, or -1. */
static int pick_at_distance(const Format *format, const Map *map, const Slope *slope, int distance,
                            Rng *rng) {
    int chosen = -1;
    int seen = 0;
    for (int i = 0; i < slope->count && slope->distance[slope->order[i]] <= distance; i++) {
        int cell = slope->order[i];
        bool fits = slope->distance[cell] == distance && map->cells[cell] == format->open;
        if (fits && rng_replaces_choice(rng, &seen)) chosen = cell;
    }
    return chosen;
}

/* A random border cell, be it a wall, that is at most this far from the goal; or -1. */
static int pick_on_edge(const Map *map, const Slope *slope, int distance, Rng *rng) {
    int chosen = -1;
    int seen = 0;
    for (int i = 0; i < slope->count && slope->distance[slope->order[i]] < distance; i++)
        for (int way = 0; way < 4; way++) {
            int row = slope->order[i] / map->cols + ROW_STEP[way];
            int col = slope->order[i] % map->cols + COL_STEP[way];
            bool fits = map_contains(map, row, col) && map_on_border(map, row, col);
            if (fits && rng_replaces_choice(rng, &seen)) chosen = row * map->cols + col;
        }
    return chosen;
}

/* The last open cell at or before `cell`; failing that `cell` itself, opened. */
static int open_cell_before(const Format *format, Map *map, int cell) {
    for (int at = cell; at >= 0; at--)
        if (map->cells[at] == format->open) return at;
    map->cells[cell] = format->open;
    return cell;
}

static void draw_ground(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    int diagonals = map->rows + map->cols - 2;

    /* Each break beyond the first gets a further barrier, of whichever kind the recipe has. */
    int further = MAX_OF(map_breaks(format, map) - 1, 0);
    int barriers = recipe->barriers;
    int goal_barriers = recipe->goal_barriers;
    if (barriers)
        barriers += further;
    else if (goal_barriers)
        goal_barriers += further;

    terrain_draw(format, map, recipe->terrain, rng);
    terrain_sprinkle(map, format->wall, recipe->wall_percent, rng);
    if (barriers) enclosure_draw_barriers(format, map, barriers, rng);
    for (int i = 1; i <= goal_barriers; i++) terrain_barrier(format, map, diagonals - i);
    terrain_sprinkle(map, format->open, recipe->hole_percent, rng);
}

/* Opens a way from `cell` straight out to the nearest side; returns its border cell. */
static int drill_exit(const Format *format, Map *map, int cell) {
    int row = cell / map->cols;
    int col = cell % map->cols;
    int way = 3;
    const int lengths[4] = {row, map->rows - 1 - row, col, map->cols - 1 - col};
    for (int other = 0; other < 3; other++)
        if (lengths[other] < lengths[way]) way = other;

    for (int i = 0; i < lengths[way]; i++) {
        cell += ROW_STEP[way] * map->cols + COL_STEP[way];
        map->cells[cell] = format->open;
    }
    return cell;
}

static void draw_in_frame(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    OWNED_MAP Map inside = {0};
    memcpy(inside.numbers, map->numbers, sizeof inside.numbers);
    map_reset(&inside, map->rows - 2, map->cols - 2, format->open);
    draw_ground(format, recipe, rng, &inside);
    open_cell_before(format, &inside, map_size(&inside) - 1);

    map_reset(map, map->rows, map->cols, format->wall);
    for (int row = 0; row < inside.rows; row++)
        memcpy(map_at(map, row + 1, 1), map_at(&inside, row, 0), (size_t)inside.cols);
}

/* Returns the cell that the race is run to: the goal, or the main exit. */
static int place_goal(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    int size = map_size(map);
    if (format->goal_kind == GOAL_LAST_CELL) {
        map->cells[size - 1] = format->open;
        return size - 1;
    }

    int goal =
        open_cell_before(format, map, recipe->goal_anywhere ? rng_below(rng, size) : size - 1);
    if (format->goal_kind == GOAL_MARKED) map->cells[goal] = format->goal;
    if (format->goal_kind == GOAL_OTHER_START) map->cells[goal] = format->start;
    if (format->goal_kind != GOAL_OUTSIDE) return goal;

    for (int i = 0; i < recipe->extra_exits; i++) drill_exit(format, map, rng_below(rng, size));
    return drill_exit(format, map, goal);
}

static int place_start(const Format *format, const Recipe *recipe, const Slope *slope, Rng *rng,
                       Map *map) {
    int size = map_size(map);
    int start = -1;
    if (recipe->start == START_CENTRE) {
        start = (map->rows - 1) / 2 * map->cols + (map->cols - 1) / 2;
    } else if (recipe->start == START_FAR) {
        /* A racing source needs room behind the walker. */
        int furthest = slope->distance[slope->order[slope->count - 1]];
        int room = recipe->sources == SOURCES_NONE ? 0 : MAX_OF(recipe->margin, 1);
        int wanted = MIN_OF(furthest - room, (int)((long)furthest * recipe->start_percent / 100));
        start = pick_at_distance(format, map, slope, MAX_OF(wanted, 1), rng);
    }
    if (start < 0) start = rng_below(rng, size);
    if (map->cells[start] == format->goal || map->cells[start] == format->start)
        start = (start + 1) % size;
    map->cells[start] = format->start;
    return start;
}

static void place_sources(const Format *format, const Recipe *recipe, const Slope *slope, int start,
                          Rng *rng, Map *map) {
    if (!format->source || recipe->sources == SOURCES_NONE) return;

    /* The first source races the walker. */
    int walk = slope->distance[start];
    int source = -1;
    if (recipe->sources == SOURCES_ON_EDGE) {
        source = pick_on_edge(map, slope, walk + recipe->margin, rng);
    } else if (recipe->sources != SOURCES_SCATTERED && walk >= 0) {
        source = pick_at_distance(format, map, slope, walk + recipe->margin, rng);
        /* A single passage has no second cell at the walker's own distance. */
        if (source < 0) source = pick_at_distance(format, map, slope, walk - 1, rng);
    }
    if (source < 0) source = rng_below(rng, map_size(map));
    if (edit_is_free(format, map, source)) map->cells[source] = format->source;
    if (recipe->sources == SOURCES_RACING || recipe->sources == SOURCES_ON_EDGE) return;

    /* The others are scattered. A swarm keeps behind him. */
    for (int cell = 0; cell < map_size(map); cell++) {
        bool is_ahead = slope->distance[cell] >= 0 && slope->distance[cell] <= walk;
        if (map->cells[cell] != format->open || (is_ahead && recipe->sources == SOURCES_SWARM))
            continue;
        if (rng_percent(rng, recipe->source_percent)) map->cells[cell] = format->source;
    }
}

/* Harmless sources above the map. They fill a list or a queue before the one that matters. */
static void add_pen(const Format *format, int rows, Map *map) {
    OWNED_MAP Map below = {0};
    map_copy(&below, map);
    map_reset(map, below.rows + rows, below.cols, format->source);
    memset(map_at(map, rows - 1, 0), format->wall, (size_t)map->cols);
    memcpy(map_at(map, rows, 0), below.cells, (size_t)map_size(&below));
}

/* One layer, of walls, open ground, sources, one start and one goal. */
static void sketch(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    bool transposed = recipe->orientation & TRANSPOSE;
    int rows = transposed ? recipe->cols : recipe->rows;
    int pen_rows = 0;
    if (format->source && format_has_free_ends(format))
        pen_rows = MIN_OF(rows * recipe->pen_percent / 100, rows - 4);
    if (pen_rows < 2) pen_rows = 0;
    map_reset(map, rows - pen_rows, transposed ? recipe->rows : recipe->cols, format->open);

    if (format->goal_kind == GOAL_OUTSIDE && !recipe->open_border && map->rows > 2 && map->cols > 2)
        draw_in_frame(format, recipe, rng, map);
    else
        draw_ground(format, recipe, rng, map);

    bool has_ends = format->answer_kind != ANSWER_REFERENCE || format->goal_kind != GOAL_NONE;
    if (format->start || format->source || (has_ends && format->goal_kind != GOAL_LAST_CELL)) {
        Slope slope = slope_from(format, map, place_goal(format, recipe, rng, map));
        int start = format->start ? place_start(format, recipe, &slope, rng, map) : 0;
        place_sources(format, recipe, &slope, start, rng, map);
        free(slope.distance);
    }
    if (pen_rows) add_pen(format, pen_rows, map);

    /* Mirroring would take a marker and its race away from the corner at the other end. */
    bool is_tied =
        !format_has_free_ends(format) && (format->start || format->goal || format->source);
    edit_orient(format, map, is_tied ? recipe->orientation & TRANSPOSE : recipe->orientation);
}

/* Between layers of passages lies a solid floor with one hole, at either end in turn. */
static void lay_floor(const Format *format, int layer, Map *map) {
    int area = map_height(map) * map->cols;
    int hole = layer % 4 == 1 ? area - 1 : 0;
    char *floor = map->cells + layer * area;
    memset(floor, format->wall, (size_t)area);
    for (int side = -1; side <= 1; side++)
        if (floor[side * area + hole] == format->wall) floor[side * area + hole] = format->open;
}

/* The start lies in the first layer and the goal in the last, or the other way round. */
static void sketch_layers(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    int area = recipe->rows * recipe->cols;
    int last = recipe->layers - 1;
    int start_layer = recipe->orientation & MIRROR_ROWS ? last : 0;
    if (recipe->start == START_CENTRE) start_layer = last / 2;
    int goal_layer = start_layer == last ? 0 : last;

    OWNED_MAP Map flat = {0};
    memcpy(flat.numbers, map->numbers, sizeof flat.numbers);
    map_reset(map, recipe->layers * recipe->rows, recipe->cols, format->open);
    map->further_layers = last;

    /* Each layer is sketched on its own, and only one keeps its start or its goal. */
    for (int layer = 0; layer <= last; layer++) {
        sketch(format, recipe, rng, &flat);
        if (layer != start_layer) map_replace(&flat, format->start, format->open);
        if (layer != goal_layer) map_replace(&flat, format->goal, format->open);
        memcpy(map->cells + layer * area, flat.cells, (size_t)area);
    }

    for (int layer = 1; layer < last && recipe->terrain != TERRAIN_OPEN; layer += 2)
        if (layer != start_layer) lay_floor(format, layer, map);
    if (format->goal && map_find(map, format->goal) < 0)
        legalize_count(format, map, format->goal, 1, rng);
}

bool recipe_build(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    memset(map->numbers, 0, sizeof map->numbers);
    map_empty_lists(map);
    for (int i = 0; i < format->number_count; i++) {
        Range range = number_range(format, i, (int)size_cells(recipe_size(recipe)));
        map->numbers[i] = MIN_OF(MAX_OF(recipe->numbers[i], range.least), range.most);
    }

    if (recipe->layers > 1)
        sketch_layers(format, recipe, rng, map);
    else
        sketch(format, recipe, rng, map);
    bool is_legal = furnish(format, recipe, rng, map);

    /* Each further step may break a promise, so the map is made legal again after it. */
    if (recipe->planting) {
        plant(format, recipe->planting, recipe->loose_percent, rng, map);
        is_legal = legalize(format, map, rng);
    }
    if (recipe->is_tight && is_legal) {
        plant_tighten(format, rng, map);
        is_legal = legalize(format, map, rng);
    }
    for (int i = 0; i < recipe->enclosures; i++) {
        enclosure_draw(format, map, rng);
        is_legal = legalize(format, map, rng);
    }
    return is_legal;
}
