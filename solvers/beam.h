#pragma once

#include "solvers/solver.h"

/* Whether it finds a path of Manhattan length through at most `breaks` walls. False proves nothing.
 * Neither end is a wall, and `from` is not to the right of `to`. */
bool gridfuzz_beam(const GridfuzzSolver *solver, const GridfuzzGrid *grid, Cell from, Cell to,
                   char wall, int breaks);
