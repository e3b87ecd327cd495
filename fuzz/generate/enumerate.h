/* Every legal map, numbered in order of cells, in every shape and with no use of symmetry. Where a
 * format promises more than its markers, some numbers stand for maps that it does not allow.
 * Maps with lists are not numbered. */
#pragma once

#include "fuzz/generate/size.h"

/* Numbers fit in 63 bits only up to some size, which is below this for every format. */
enum { ENUMERABLE_CELLS = 64 };

typedef struct {
    const Format *format;
    int max_cells;                        /* the cap's, or less if the numbers run out */
    uint64_t up_to[ENUMERABLE_CELLS + 1]; /* how many maps have at most that many cells */
    uint64_t per_shape[ENUMERABLE_CELLS + 1];
    struct {
        unsigned char rows, layers;
    } shapes[ENUMERABLE_CELLS + 1][ENUMERABLE_CELLS];

    char markers[MAX_SYMBOLS + 1]; /* the symbols that stand exactly once */
    char grounds[MAX_SYMBOLS + 1]; /* those that any other cell may hold */
    char overlay;                  /* a goal that may be missing; else 0 */
    int levels;                    /* the values that a cell takes */
    bool skips_values; /* there are too many, so a size that passes is no proof for all its maps */
} Enumeration;

void enumeration_begin(Enumeration *all, const Format *format, SizeCap cap);

static inline uint64_t enumeration_total(const Enumeration *all) {
    return all->up_to[all->max_cells];
}

/* Builds map number `index`, which is below the total. */
void enumeration_map(const Enumeration *all, uint64_t index, Map *map);

/* The largest size of which every map has a number below `index`. */
int enumeration_cells_before(const Enumeration *all, uint64_t index);
