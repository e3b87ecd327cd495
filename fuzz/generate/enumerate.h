/* Every legal map, numbered in order of cells, in every shape and with no use of symmetry. Where a
 * format bounds further symbols or promises a route, some numbers stand for maps that it does not
 * allow. */
#pragma once

#include "fuzz/generate/size.h"

/* Numbers fit in 63 bits only up to some size, which is below this for every format. */
enum { ENUMERABLE_CELLS = 64 };

typedef struct {
    const Format *format;
    int max_cells;                        /* the cap's, or less if the numbers run out */
    uint64_t up_to[ENUMERABLE_CELLS + 1]; /* how many maps have at most that many cells */
    uint64_t per_shape[ENUMERABLE_CELLS + 1];
    unsigned char shape_rows[ENUMERABLE_CELLS + 1][16];
} Enumeration;

void enumeration_begin(Enumeration *all, const Format *format, SizeCap cap);

static inline uint64_t enumeration_total(const Enumeration *all) {
    return all->up_to[all->max_cells];
}

static inline bool enumeration_has_misfits(const Format *format) {
    return format->other_count || format->promises_route;
}

/* Builds map number `index`, which is below the total. */
void enumeration_map(const Enumeration *all, uint64_t index, Map *map);

/* The largest size of which every map has a number below `index`. */
int enumeration_cells_before(const Enumeration *all, uint64_t index);
