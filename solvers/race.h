/* Flood and fire are one race: a walker against a hazard that spreads from '*' over '.'.
 *
 * Call a cell an exit if one more move ends the walk: a neighbour of the den, or a border cell.
 * The hazard is as fast as the walker, so if it gets to any cell of a path first, it gets to the
 * end of that path first too. The answer is therefore 1 + the distance to the nearest exit that
 * is strictly nearer to the walker than to every source. */
#pragma once

#include "solvers/solver.h"

/* A rectangle of cells on the map, with both ends included. */
typedef struct {
    int top, left, bottom, right;
} Area;

typedef struct {
    const GridfuzzGrid *grid;
    Cell start; /* not an exit */
    int exit_count;
    Area exits[4];
} Race;

enum { ROWS_SIDE_LIMIT = 64 };

/* A map with a row in a word. */
typedef struct {
    uint64_t free[ROWS_SIDE_LIMIT], sources[ROWS_SIDE_LIMIT];
} RowBits;

/* False if the map is too large for that, or the path leaves out the techniques that need it. */
bool gridfuzz_race_read_rows(const GridfuzzSolver *solver, const GridfuzzGrid *grid, RowBits *bits);

/* The techniques, cheapest first. Each returns the answer, GRIDFUZZ_NO_ROUTE or UNSETTLED. The
 * first is for a race to the border, and the second for one to a den. */
int gridfuzz_race_apart(GridfuzzSolver *solver, const Race *race);
int gridfuzz_race_direct(const Race *race, Cell den, const RowBits *bits, int rounds);
int gridfuzz_race_rows(const GridfuzzSolver *solver, const Race *race, const RowBits *bits);

/* These settle every map. The queue hands a wide front to the tiles. */
int gridfuzz_race_tiles(GridfuzzSolver *solver, const Race *race);
int gridfuzz_race_queue(GridfuzzSolver *solver, const Race *race);
