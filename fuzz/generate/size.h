/* How large generated maps are. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* The most cells in one random input. The jury's own fire file has two million, but two full-size
 * open maps cost a Python program 2.5 times as much, which could make a timeout of a right one.
 * Only an extreme is that large, and half of its cells are walls. */
enum { INPUT_CELL_BUDGET = 1200000 };

/* The user's bounds on each map; 0 leaves the format's own. */
typedef struct {
    int cells, side;
} SizeCap;

typedef struct {
    int rows, cols;
    int layers; /* 0 counts as 1 */
} Size;

static inline long size_cells(Size size) {
    return (long)size.rows * size.cols * (size.layers ? size.layers : 1);
}

static inline Size size_of(const Map *map) {
    return (Size){map_height(map), map->cols, map->further_layers + 1};
}

static inline int *size_extent(Size *size, Axis axis) {
    if (axis == AXIS_LAYERS) return &size->layers;
    return axis == AXIS_ROWS ? &size->rows : &size->cols;
}

/* The axes along which a format's maps vary are those below this. */
static inline Axis format_axes(const Format *format) {
    return format_has_layers(format) ? AXES : AXIS_LAYERS;
}

typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_CLASSES } SizeClass;

enum { MEDIUM_SIDE = 70 }; /* the longest of that class, but for narrow maps */

/* The fewest cells of a legal map. */
int size_least_cells(const Format *format);

/* Whether the size is legal and within the cap. A flat map must have 1 layer here, not 0. */
bool size_is_allowed(const Format *format, SizeCap cap, Size size);
bool size_allows_input(const Format *format, SizeCap cap, const Input *input);

/* Whether the cap leaves any size legal. */
bool size_exists(const Format *format, SizeCap cap);

/* The nearest size that is legal and within the cap, which must leave some size legal. */
Size size_clamp(const Format *format, SizeCap cap, Size size);

Size size_largest(const Format *format, SizeCap cap);

/* The size with `count` more lines along the axis, or fewer; a square changes both ways. */
Size size_changed(const Format *format, Size size, Axis axis, int count);

/* Makes it a map of that size that is all open, with the least values if the format has values. */
void size_blank_map(const Format *format, Size size, Map *map);

/* Any size of the class, with weight on the limit and on the seams of words and tiles. */
Size size_pick(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng);

/* The same, but only a few cells across. */
Size size_pick_strip(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng);
