/* Changes of shape, shared by the generator, the mutator and the minimizer. */
#pragma once

#include "grid/map.h"

/* An orientation is any combination of these: mirror first, then transpose. */
enum { MIRROR_COLS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, ORIENTATIONS = 8 };

/* Moves the cells of each layer, and does not transpose where the sides would then be illegal. A
 * format with fixed corners may need edit_conform afterwards. */
void edit_orient(const Format *format, Map *map, int orientation);

/* Puts right what takes no choice: sets the fixed cells, opens the corners that must be open,
 * lowers the numbers that are bounded, ranks values that must stand once each, and fits the lists.
 */
void edit_conform(const Format *format, Map *map);

/* Lowers each number that exceeds the value which it is promised not to. */
void edit_lower_to_ceilings(const Format *format, Map *map);

/* Replaces the values with the least that are in the same order. Where each must stand once, the
 * earlier of two equal ones is the lower. */
void edit_rank_values(const Format *format, Map *map);

/* Deletes `count` rows, columns or layers, but not all. A deleted marker moves to the nearest cell
 * that is left. Returns false if the markers do not fit. A square loses as many lines the other way
 * too. */
bool edit_cut(const Format *format, Map *map, Axis axis, int first, int count);

/* The same for one row and one column. */
bool edit_cut_cross(const Format *format, Map *map, int row, int col);

/* Adds `count` copies of a row, column or layer beside it, without its markers. A square gains as
 * many lines the other way too. */
void edit_stretch(const Format *format, Map *map, Axis axis, int line, int count);

/* True unless the cell holds a marker, is fixed or is a corner that must stay open. */
bool edit_is_free(const Format *format, const Map *map, int cell);
