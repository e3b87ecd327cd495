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
} Size;

typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_CLASSES } SizeClass;

enum { MEDIUM_SIDE = 70 }; /* the longest of that class, but for narrow maps */

/* The fewest cells of a legal map. */
int size_least_cells(const Format *format);

bool size_is_allowed(const Format *format, SizeCap cap, Size size);
bool size_allows_input(const Format *format, SizeCap cap, const Input *input);

/* Whether the cap leaves any size legal. */
bool size_exists(const Format *format, SizeCap cap);

/* The nearest size that is legal and within the cap, which must leave some size legal. */
Size size_clamp(const Format *format, SizeCap cap, Size size);

/* Any size of the class, with weight on the limit and on the seams of words and tiles. */
Size size_pick(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng);

/* The same, but only a few cells across. */
Size size_pick_strip(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng);
