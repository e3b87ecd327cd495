#pragma once

#include "solvers/solver.h"

typedef struct {
    Cell from, to; /* neither is a wall */
    char wall;
    bool may_break;
    int max_moves;
} SweepQuery;

/* The fewest moves between two cells, or GRIDFUZZ_NO_ROUTE if no path has at most `max_moves`. It
 * returns UNSETTLED instead where a queue would get there sooner. */
int gridfuzz_sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, SweepQuery query);
