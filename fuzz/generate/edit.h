/* Changes of shape, shared by the generator, the mutator and the minimizer. */
#pragma once

#include "grid/map.h"

typedef enum { AXIS_ROWS, AXIS_COLS } Axis;

static inline int map_extent(const Map *map, Axis axis) {
    return axis == AXIS_ROWS ? map->rows : map->cols;
}

/* An orientation is any combination of these: mirror first, then transpose. */
enum { MIRROR_COLS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, ORIENTATIONS = 8 };

/* Moves cells only; a format with fixed corners may need edit_open_corners afterwards. */
void edit_orient(Map *map, int orientation);

/* Opens the corners that the format wants open. */
void edit_open_corners(const Format *format, Map *map);

/* Deletes `count` rows or columns of a legal map, but not all, and keeps it legal: a deleted marker
 * moves to the nearest cell left. Returns false, leaving it illegal, if the markers do not fit. */
bool edit_cut(const Format *format, Map *map, Axis axis, int first, int count);

/* Adds `count` copies of a row or column beside it, without its markers. */
void edit_stretch(const Format *format, Map *map, Axis axis, int line, int count);

/* True unless the cell holds a marker or is a corner that must stay open. */
bool edit_is_free(const Format *format, const Map *map, int cell);
