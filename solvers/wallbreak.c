/* The wallbreak solver: the sweep settles maps whose best path hardly turns back, and the search
 * of breaks_queue.c settles the rest. */
#include "solvers/breaks_queue.h"
#include "solvers/sweep.h"

#include <limits.h>

int gridfuzz_solve_wallbreak(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    if (!grid_fits(grid, SIDE_LIMIT)) return GRIDFUZZ_INVALID;
    if (grid->rows * grid->cols >= solver->path.sweep_cells) {
        SweepQuery query = {{0, 0}, {grid->rows - 1, grid->cols - 1}, '1', true, INT_MAX};
        int moves = gridfuzz_sweep(solver, grid, query);
        if (moves != UNSETTLED) return moves < 0 ? moves : moves + 1;
    }
    return gridfuzz_breaks_queue(solver, grid, 1);
}
