/* Flood and fire are one race: a walker against a hazard that spreads from '*' over '.'.
 *
 * Call a cell an exit if one more move ends the walk: a neighbour of the den, or a border cell.
 * The hazard is as fast as the walker, so if it gets to any cell of a path first, it gets to the
 * end of that path first too. The answer is therefore 1 + the distance to the nearest exit that
 * is strictly nearer to the walker than to every source. */
#pragma once

#include "solvers/solver.h"

typedef struct {
    const GridfuzzGrid *grid;
    char wall;
    Cell start;  /* not an exit */
    bool to_den; /* else the walker leaves over the border */
    Cell den;
} Race;

/* The techniques, cheapest first. Each returns the answer, GRIDFUZZ_NO_ROUTE or UNSETTLED. */
int gridfuzz_race_apart(GridfuzzSolver *solver, const Race *race);
int gridfuzz_race_rows(GridfuzzSolver *solver, const Race *race);

/* These settle every map. The queue hands a wide front to the tiles. */
int gridfuzz_race_tiles(GridfuzzSolver *solver, const Race *race);
int gridfuzz_race_queue(GridfuzzSolver *solver, const Race *race);
