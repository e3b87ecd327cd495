/* Turns a map into the ground bytes of front.h, a band of rows at a time, so that a search that
 * stays in one part of the map does not pay for the rest. */
#pragma once

#include "solvers/race.h"

typedef struct {
    GridfuzzSolver *solver;
    const Race *race;
    int width; /* one closed column parts the rows */
    int band_rows;
    bool is_loaded[SIDE_LIMIT]; /* of each band */
} Loader;

/* A closed row lies above the first. */
static inline int index_of(int width, int row, int col) {
    return (row + 1) * width + col;
}

/* Loads the row's band unless it is loaded. The unloaded rows next to it are marked UNREAD. */
void gridfuzz_race_load(Loader *loader, int row);
