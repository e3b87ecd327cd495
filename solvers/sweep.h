#pragma once

#include "solvers/solver.h"

typedef struct {
    Cell from, to; /* neither is a wall */
    char wall;
    bool may_break;
    int max_moves;
} SweepQuery;

/* The fewest moves between two cells, or UNSETTLED if that is above `max_moves`, needs more
 * backward steps than the path allows, or there is no way at all. */
int gridfuzz_sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, SweepQuery query);
