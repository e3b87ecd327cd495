#include "fuzz/generate/enclosure.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/seams.h"
#include "grid/memory.h"

#include <stdlib.h>

enum { MOST_DOORS = 2 };

/* Layers count as one flat map. */
static int flat_extent(const Map *map, Axis axis) {
    return axis == AXIS_ROWS ? map->rows : map->cols;
}

/* A way straight through the band, along one row or one column. */
typedef struct {
    Axis axis;     /* AXIS_ROWS if it lies in one row */
    int line;      /* that row or column */
    bool is_after; /* right of the centre, or below it */
    int plugged;   /* the layer of the band that stays closed in it, or -1 */
} Door;

/* Each pair is indexed by Axis. */
typedef struct {
    int centre[2];
    int first[2], last[2]; /* the lines of the innermost layer, which may lie off the map */
    bool is_diamond;       /* else it is a box */
    int thickness;
    int door_count;
    Door doors[MOST_DOORS];
} Enclosure;

/* From 0 for the innermost layer; negative inside. */
static int layer_of(const Enclosure *band, const int at[2]) {
    if (band->is_diamond)
        return abs(at[0] - band->centre[0]) + abs(at[1] - band->centre[1]) -
               (band->last[0] - band->centre[0]);

    int rows_outside = MAX_OF(band->first[0] - at[0], at[0] - band->last[0]);
    int cols_outside = MAX_OF(band->first[1] - at[1], at[1] - band->last[1]);
    return MAX_OF(rows_outside, cols_outside);
}

static bool is_in_door(const Enclosure *band, const int at[2], int layer) {
    for (const Door *door = band->doors; door < band->doors + band->door_count; door++) {
        Axis along = !door->axis;
        bool is_on_its_side = (at[along] > band->centre[along]) == door->is_after;
        if (at[door->axis] == door->line && is_on_its_side && layer != door->plugged) return true;
    }
    return false;
}

static int pick_centre(const Format *format, const Map *map, Rng *rng) {
    int roll = rng_below(rng, 100);
    int start = map_start(format, map);
    int goal = map_goal(format, map);
    if (roll < 10) return seam_cell(map, start, rng);
    return roll < 55 && goal >= 0 ? goal : start;
}

static void pick_outline(const Map *map, Enclosure *band, Rng *rng) {
    enum { SQUARE, DIAMOND, TILE, BOX, LINE, OUTLINES };
    int outline = rng_below(rng, OUTLINES);
    int furthest[2];
    for (Axis axis = 0; axis < 2; axis++)
        furthest[axis] =
            MAX_OF(MAX_OF(band->centre[axis], 1), flat_extent(map, axis) - 1 - band->centre[axis]);

    /* All the measures are drawn, whichever the outline then uses. */
    band->is_diamond = outline == DIAMOND;
    int most = band->is_diamond ? furthest[0] + furthest[1] : MAX_OF(furthest[0], furthest[1]);
    int radius = seam_or_any_length(most, rng);
    int tile = (seam_length(most + 1, rng) + 1) / 4 * 4;
    tile = MAX_OF(tile, 4);
    int outset = rng_percent(rng, 25);
    Axis crossed = (Axis)rng_below(rng, 2);

    /* A square or a diamond lies evenly around the centre. The other outlines differ by axis. */
    for (Axis axis = 0; axis < 2; axis++) {
        int centre = band->centre[axis];
        int extent = flat_extent(map, axis);
        band->first[axis] = centre - radius;
        band->last[axis] = centre + radius;

        if (outline == TILE) {
            band->first[axis] = centre / tile * tile - outset;
            band->last[axis] = (centre / tile + 1) * tile - 1 + outset;
        } else if (outline == LINE && axis != crossed) {
            band->first[axis] = -1;
            band->last[axis] = extent;
        } else if (outline >= BOX) {
            band->first[axis] = seam_place(-1, centre - 1, centre, rng);
            band->last[axis] = seam_place(centre + 1, extent, centre, rng);
        }
    }
}

/* Adds none if the band has no side on the map where it looks. */
static void add_door(const Map *map, Enclosure *band, Rng *rng) {
    Door door = {.axis = (Axis)rng_below(rng, 2)};
    door.is_after = rng_percent(rng, 50);
    door.plugged = rng_percent(rng, 25) ? rng_below(rng, band->thickness) : -1;
    Axis along = !door.axis;
    int first = MAX_OF(band->first[door.axis] + 1, 0);
    int last = MIN_OF(band->last[door.axis], flat_extent(map, door.axis)) - 1;
    if (first > last) return;
    door.line = seam_place(first, last, band->centre[door.axis], rng);

    int edge[2];
    edge[door.axis] = door.line;
    edge[along] = door.is_after ? flat_extent(map, along) - 1 : 0;
    if (layer_of(band, edge) >= 0) band->doors[band->door_count++] = door;
}

void enclosure_draw(const Format *format, Map *map, Rng *rng) {
    static const int door_counts[] = {0, 1, 1, 1, 1, MOST_DOORS};
    int centre = pick_centre(format, map, rng);
    Enclosure band = {{centre / map->cols, centre % map->cols}};
    pick_outline(map, &band, rng);

    /* It is just thick enough to stop the walker, or one layer more or less. */
    band.thickness = map_breaks(format, map) + 1;
    if (rng_percent(rng, 45)) {
        bool is_thinner = band.thickness > 1 && rng_percent(rng, 70);
        band.thickness += is_thinner ? -1 : 1;
    }
    int doors = RNG_PICK(rng, door_counts);
    for (int attempt = 0; attempt < 8 && band.door_count < doors; attempt++)
        add_door(map, &band, rng);

    /* Sources fill the whole band, which makes a moat, or only its outer layer. */
    int first_source = band.thickness;
    if (format->source && rng_percent(rng, 15)) first_source = rng_below(rng, band.thickness);
    bool is_cleared = rng_percent(rng, 30);

    for (int cell = 0; cell < map_size(map); cell++) {
        const int at[2] = {cell / map->cols, cell % map->cols};
        int layer = layer_of(&band, at);
        bool is_untouched = layer >= band.thickness || (layer < 0 && !is_cleared);
        if (is_untouched || !edit_is_free(format, map, cell)) continue;
        if (layer < 0 || is_in_door(&band, at, layer))
            map->cells[cell] = format->open;
        else
            map->cells[cell] = (char)(layer >= first_source ? format->source : format->wall);
    }
}

void enclosure_draw_barriers(const Format *format, Map *map, int count, Rng *rng) {
    bool is_diagonal = rng_percent(rng, 50);
    Axis crossed = (Axis)rng_below(rng, 2);
    Axis along = !crossed;
    int last = is_diagonal ? map->rows + map->cols - 2 : flat_extent(map, crossed) - 1;

    for (; count && last > 1; count--) {
        int line = seam_or_any_length(last - 1, rng);
        int at[2];
        for (at[along] = 0; at[along] < flat_extent(map, along); at[along]++) {
            at[crossed] = is_diagonal ? line - at[along] : line;
            int row = at[AXIS_ROWS];
            int col = at[AXIS_COLS];
            if (map_contains(map, row, col) && edit_is_free(format, map, row * map->cols + col))
                *map_at(map, row, col) = format->wall;
        }
    }
}
