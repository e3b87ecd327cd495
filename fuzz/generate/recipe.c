#include "fuzz/generate/recipe.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/enclosure.h"
#include "fuzz/generate/legalize.h"
#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

/* The open cells connected to the goal, nearest first. The goal itself is order[0].
 * Freeing `distance` frees both. */
typedef struct {
    int *distance; /* for each cell, or -1 */
    int *order;
    int count;
} Field;

static Field field_from(const Format *format, const Map *map, int goal) {
    size_t size = (size_t)map_size(map);
    int *storage = memory_checked(malloc(2 * size * sizeof(int)));
    Field field = {storage, storage + size, 1};
    memset(field.distance, -1, size * sizeof(int));
    field.order[0] = goal;
    field.distance[goal] = 0;
    for (int head = 0; head < field.count; head++) {
        int from = field.order[head], row = from / map->cols, col = from % map->cols;
        for (int way = 0; way < 4; way++) {
            int cell = from + ROW_STEP[way] * map->cols + COL_STEP[way];
            if (!map_contains(map, row + ROW_STEP[way], col + COL_STEP[way]) ||
                map->cells[cell] != format->open || field.distance[cell] >= 0)
                continue;
            field.distance[cell] = field.distance[from] + 1;
            field.order[field.count++] = cell;
        }
    }
    return field;
}

/* A random open cell at this distance from the goal, or -1. */
static int pick_at_distance(const Format *format, const Map *map, const Field *field, int distance,
                            Rng *rng) {
    int chosen = -1, seen = 0;
    for (int i = 0; i < field->count && field->distance[field->order[i]] <= distance; i++) {
        int cell = field->order[i];
        if (field->distance[cell] == distance && map->cells[cell] == format->open &&
            rng_below(rng, ++seen) == 0)
            chosen = cell;
    }
    return chosen;
}

/* A random border cell, be it a wall, that is at most this far from the goal; or -1. */
static int pick_on_edge(const Map *map, const Field *field, int distance, Rng *rng) {
    int chosen = -1, seen = 0;
    for (int i = 0; i < field->count && field->distance[field->order[i]] < distance; i++)
        for (int way = 0; way < 4; way++) {
            int row = field->order[i] / map->cols + ROW_STEP[way],
                col = field->order[i] % map->cols + COL_STEP[way];
            if (map_contains(map, row, col) && map_on_border(map, row, col) &&
                rng_below(rng, ++seen) == 0)
                chosen = row * map->cols + col;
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

static void paint(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    int diagonals = map->rows + map->cols - 2, further = MAX_OF(map_breaks(format, map) - 1, 0);
    int barriers = recipe->barriers + (recipe->barriers ? further : 0),
        goal_barriers = recipe->goal_barriers + (recipe->goal_barriers && !barriers ? further : 0);
    terrain_paint(format, map, recipe->terrain, rng);
    terrain_sprinkle(map, format->wall, recipe->wall_percent, rng);
    if (barriers) enclosure_draw_barriers(format, map, barriers, rng);
    for (int i = 1; i <= goal_barriers; i++) terrain_barrier(format, map, diagonals - i);
    terrain_sprinkle(map, format->open, recipe->hole_percent, rng);
}

/* Opens a way from `cell` straight out to the nearest side; returns its border cell. */
static int drill_exit(const Format *format, Map *map, int cell) {
    int row = cell / map->cols, col = cell % map->cols, way = 3;
    const int lengths[4] = {row, map->rows - 1 - row, col, map->cols - 1 - col};
    for (int other = 0; other < 3; other++)
        if (lengths[other] < lengths[way]) way = other;
    for (int i = 0; i < lengths[way]; i++) {
        cell += ROW_STEP[way] * map->cols + COL_STEP[way];
        map->cells[cell] = format->open;
    }
    return cell;
}

static void paint_in_frame(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    OWNED_MAP Map inside = {0};
    memcpy(inside.numbers, map->numbers, sizeof inside.numbers);
    map_reset(&inside, map->rows - 2, map->cols - 2, format->open);
    paint(format, recipe, rng, &inside);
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
    if (format->goal_kind == GOAL_MARKED) {
        map->cells[goal] = format->goal;
        return goal;
    }
    for (int i = 0; i < recipe->extra_exits; i++) drill_exit(format, map, rng_below(rng, size));
    return drill_exit(format, map, goal);
}

static int place_start(const Format *format, const Recipe *recipe, const Field *field, Rng *rng,
                       Map *map) {
    int size = map_size(map), start = -1;
    if (recipe->start == START_CENTRE) {
        start = (map->rows - 1) / 2 * map->cols + (map->cols - 1) / 2;
    } else if (recipe->start == START_FAR) {
        /* A racing source needs room behind the walker. */
        int furthest = field->distance[field->order[field->count - 1]];
        int room = recipe->sources == SOURCES_NONE ? 0 : MAX_OF(recipe->margin, 1);
        int wanted = MIN_OF(furthest - room, (int)((long)furthest * recipe->start_percent / 100));
        start = pick_at_distance(format, map, field, MAX_OF(wanted, 1), rng);
    }
    if (start < 0) start = rng_below(rng, size);
    if (map->cells[start] == format->goal) start = (start + 1) % size;
    map->cells[start] = format->start;
    return start;
}

static void place_sources(const Format *format, const Recipe *recipe, const Field *field, int start,
                          Rng *rng, Map *map) {
    if (!format->source || recipe->sources == SOURCES_NONE) return;
    int walk = field->distance[start], source = -1;
    if (recipe->sources == SOURCES_ON_EDGE) {
        source = pick_on_edge(map, field, walk + recipe->margin, rng);
    } else if (recipe->sources != SOURCES_SCATTERED && walk >= 0) {
        source = pick_at_distance(format, map, field, walk + recipe->margin, rng);
        /* A single passage has no second cell at the walker's own distance. */
        if (source < 0) source = pick_at_distance(format, map, field, walk - 1, rng);
    }
    if (source < 0) source = rng_below(rng, map_size(map));
    if (edit_is_free(format, map, source)) map->cells[source] = format->source;
    if (recipe->sources == SOURCES_RACING || recipe->sources == SOURCES_ON_EDGE) return;
    for (int cell = 0; cell < map_size(map); cell++) {
        bool is_ahead = field->distance[cell] >= 0 && field->distance[cell] <= walk;
        if (map->cells[cell] == format->open && !(is_ahead && recipe->sources == SOURCES_SWARM) &&
            rng_percent(rng, recipe->source_percent))
            map->cells[cell] = format->source;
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

void recipe_build(const Format *format, const Recipe *recipe, Rng *rng, Map *map) {
    memset(map->numbers, 0, sizeof map->numbers);
    for (int i = 0; i < format->number_count; i++)
        map->numbers[i] =
            MIN_OF(MAX_OF(recipe->numbers[i], format->numbers[i].least), format->numbers[i].most);
    bool transposed = recipe->orientation & TRANSPOSE;
    int rows = transposed ? recipe->cols : recipe->rows;
    int pen_rows = format->source && format_has_free_ends(format)
                       ? MIN_OF(rows * recipe->pen_percent / 100, rows - 4)
                       : 0;
    if (pen_rows < 2) pen_rows = 0;
    map_reset(map, rows - pen_rows, transposed ? recipe->rows : recipe->cols, format->open);
    if (format->goal_kind == GOAL_OUTSIDE && !recipe->open_border && map->rows > 2 && map->cols > 2)
        paint_in_frame(format, recipe, rng, map);
    else
        paint(format, recipe, rng, map);
    if (format->start || format->source || format->goal_kind != GOAL_LAST_CELL) {
        Field field = field_from(format, map, place_goal(format, recipe, rng, map));
        int start = format->start ? place_start(format, recipe, &field, rng, map) : 0;
        place_sources(format, recipe, &field, start, rng, map);
        free(field.distance);
    }
    if (pen_rows) add_pen(format, pen_rows, map);
    /* Mirroring would take a marker and its race away from the corner at the other end. */
    bool is_tied =
        !format_has_free_ends(format) && (format->start || format->goal || format->source);
    edit_orient(map, recipe->orientation & (is_tied ? TRANSPOSE : ~0));
    legalize_with_others(format, map, rng);

    for (int i = 0; i < recipe->enclosures; i++) {
        enclosure_draw(format, map, rng);
        legalize(format, map, rng);
    }
}
