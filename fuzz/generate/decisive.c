#include "fuzz/generate/decisive.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/terrain.h"
#include "grid/memory.h"

#include <stdlib.h>

/* How far from the border a front's ring and tips lie. A wall parts the ring from the border, and
 * from the twigs that grow on the tips. */
enum { RING_INSET = 2, TIP_INSET = 5 };

typedef struct {
    int row, col;
} Place;

static char *at(Map *map, Place place) {
    return map_at(map, place.row, place.col);
}

static void carve(const Format *format, Map *map, Place from, Place to) {
    terrain_fill(map, from.row, from.col, to.row, to.col, format->open);
}

static int ring_length(const Map *map, int inset) {
    return 2 * (map->rows + map->cols - 4 * inset - 2);
}

/* The cell `steps` clockwise from the top left corner of a ring. */
static Place ring_place(const Map *map, int inset, int steps) {
    int bottom = map->rows - 1 - inset;
    int right = map->cols - 1 - inset;
    steps %= ring_length(map, inset);
    if (inset + steps <= right) return (Place){inset, inset + steps};

    steps -= right - inset;
    if (inset + steps <= bottom) return (Place){inset + steps, right};

    steps -= bottom - inset;
    if (right - steps >= inset) return (Place){bottom, right - steps};

    steps -= right - inset;
    return (Place){bottom - steps, inset};
}

static void carve_ring(const Format *format, Map *map, int inset, int last_step) {
    for (int step = 0; step <= last_step; step++)
        *at(map, ring_place(map, inset, step)) = format->open;
}

static bool is_within(const Map *map, int inset, Place place) {
    return MIN_OF(place.row, place.col) >= inset && place.row < map->rows - inset &&
           place.col < map->cols - inset;
}

/* Each level draws an H around every tip of the one before. `tips` ends up holding the last. */
static int grow_tree(const Format *format, Map *map, Place root, int first_arm, Place *tips) {
    int first = 0;
    int count = 1;
    tips[0] = root;

    for (int arm = first_arm; arm >= 2; arm /= 2)
        for (int end = count; first < end; first++)
            for (int branch = 0; branch < 4; branch++) {
                Place from = tips[first];
                Place tip = {from.row + (branch & 1 ? arm : -arm),
                             from.col + (branch & 2 ? arm : -arm)};
                if (!is_within(map, TIP_INSET, tip)) continue;

                carve(format, map, from, (Place){from.row, tip.col});
                carve(format, map, (Place){from.row, tip.col}, tip);
                tips[count++] = tip;
            }

    for (int i = first; i < count; i++) tips[i - first] = tips[i];
    return count - first;
}

static int passages_around(const Format *format, Map *map, Place place) {
    int passages = 0;
    for (int way = 0; way < 4; way++)
        passages +=
            *map_at(map, place.row + ROW_STEP[way], place.col + COL_STEP[way]) != format->wall;
    return passages;
}

/* Every wall beside a tip that touches no other passage widens the front by one. */
static void grow_twigs(const Format *format, Map *map, const Place *tips, int count) {
    for (int i = 0; i < count; i++)
        for (int way = 0; way < 4; way++) {
            Place twig = {tips[i].row + ROW_STEP[way], tips[i].col + COL_STEP[way]};
            if (passages_around(format, map, twig) == 1) *at(map, twig) = format->open;
        }
}

/* How many of the walker's breaks a drawn map uses up. The smallest one has room for only a few. */
static int breaks_taken(const Format *format, const Map *map) {
    return MIN_OF(map_breaks(format, map), DECISIVE_SIDE - 6);
}

/* Walls that take all the walker's breaks, so that he cannot use one for a shortcut. */
static void take_breaks(const Format *format, Map *map, int first_step) {
    for (int i = 0; i < breaks_taken(format, map); i++)
        *at(map, ring_place(map, 0, first_step + i)) = format->wall;
}

/* The deciding tip is the top left one. The tree is whole there, and clipped on the far sides.
 * Where the corners are fixed, the orientation is applied before they are joined to it. */
static void draw_front(const Format *format, Design design, int orientation, Map *map) {
    /* The tree's first arm is the longest with which it still about fits. */
    int arm = 2;
    while (6 * arm - 2 < MIN_OF(map->rows, map->cols) - 2 * TIP_INSET) arm *= 2;
    int reach = 2 * arm - 2;
    Place root = {TIP_INSET + reach, TIP_INSET + reach};
    Place junction = {RING_INSET, TIP_INSET};

    Place *tips = memory_zeroed((size_t)map_size(map) / 8, sizeof *tips);
    int count = grow_tree(format, map, root, arm, tips);

    /* A ring round the tree, which only the deciding tip joins. */
    carve_ring(format, map, RING_INSET, ring_length(map, RING_INSET) - 1);
    carve(format, map, (Place){TIP_INSET, TIP_INSET}, junction);

    /* Where the start is a corner, a trunk leads there from the root, and cuts the ring. */
    Place trunk_end = {orientation & MIRROR_ROWS ? map->rows - 1 : 0, root.col};
    if (!format->start) {
        int ring_row = abs(trunk_end.row - RING_INSET);
        Place corner = {trunk_end.row, orientation & MIRROR_COLS ? map->cols - 1 : 0};
        terrain_fill(map, ring_row, root.col - 1, ring_row, root.col + 1, format->wall);
        carve(format, map, root, trunk_end);
        carve(format, map, trunk_end, corner);
    }

    grow_twigs(format, map, tips, count);
    free(tips);

    /* The ends. Against a hazard, the walker runs along the ring and it floods the tree. */
    if (format->goal) *map_at(map, junction.row - 1, junction.col) = format->goal;
    if (format->goal_kind == GOAL_OUTSIDE) carve(format, map, junction, (Place){0, junction.col});
    if (format->start) *at(map, root) = format->start;
    if (design == FRONT_OF_HAZARD) {
        int ticks = 2 * reach + TIP_INSET - RING_INSET;
        *at(map, root) = format->source;
        *at(map, ring_place(map, RING_INSET, junction.col - RING_INSET + ticks)) = format->start;
    }

    edit_orient(format, map, orientation);
    if (!format->start) take_breaks(format, map, 1);
    if (format->goal_kind != GOAL_LAST_CELL) return;

    /* A goal in the corner is joined to the ring. */
    Place ring_corner = {map->rows - 1 - RING_INSET, map->cols - 1 - RING_INSET};
    Place on_edge = {map->rows - 1, ring_corner.col};
    carve(format, map, ring_corner, on_edge);
    carve(format, map, on_edge, (Place){map->rows - 1, map->cols - 1});
}

/* A lap ends two walls short of where it began. */
static int lap_length(const Map *map) {
    return ring_length(map, 0) - 3;
}

static void draw_walker_lap(const Format *format, bool to_corner, Map *map) {
    /* The walker follows the border from step 0 to step `last`. */
    int last = format->goal_kind == GOAL_OUTSIDE ? 0 : lap_length(map);
    if (format->goal_kind == GOAL_LAST_CELL) last = ring_length(map, 0) / 2;
    carve_ring(format, map, 0, last);
    int first_wall = to_corner ? last - breaks_taken(format, map) : 1;
    if (last) take_breaks(format, map, first_wall);

    bool is_reversed = to_corner && format->start && format->goal;
    int start_step = is_reversed ? last : 0;
    int goal_step = last - start_step;
    if (format->goal) *at(map, ring_place(map, 0, goal_step)) = format->goal;
    if (format->start) *at(map, ring_place(map, 0, start_step)) = format->start;
}

/* The walker comes to the lap's end through a passage that winds to and fro inside it. */
static void draw_hazard_lap(const Format *format, int lead, Map *map) {
    carve_ring(format, map, 0, lap_length(map));
    Place walker = ring_place(map, 0, lap_length(map));
    if (format->goal) *map_at(map, walker.row - 1, 0) = format->goal;
    map->cells[0] = format->source;

    for (int left = lap_length(map) - lead; left > 0; left--) {
        int across = walker.row % 4 == 3 ? 1 : -1;
        int end = across > 0 ? map->cols - 1 - RING_INSET : RING_INSET;
        if (walker.row % 2 == 0 || walker.col == end)
            walker.row++;
        else
            walker.col += across;
        *at(map, walker) = format->open;
    }
    *at(map, walker) = format->start;
}

void decisive_draw(const Format *format, Design design, int orientation, Map *map) {
    terrain_fill(map, 0, 0, map->rows - 1, map->cols - 1, format->wall);
    if (design == FRONT_OF_WALKER || design == FRONT_OF_HAZARD) {
        draw_front(format, design, orientation, map);
        return;
    }
    if (design == LAP_OF_WALKER || design == LAP_TO_CORNER)
        draw_walker_lap(format, design == LAP_TO_CORNER, map);
    else
        draw_hazard_lap(format, design == LAP_OF_LATE_HAZARD, map);
    edit_orient(format, map, orientation);
}
