#pragma once

#include "solvers/solver.h"

/* The cells of the shortest path from corner to corner through up to `breaks` walls, or
 * GRIDFUZZ_NO_ROUTE. It settles every map. */
int gridfuzz_breaks_queue(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks);
