/* Stands in for the solver of fire, for the test of painted maps. It finds the start cell by cell,
 * and gives up if a square around it is all walls; but it forgets one cell of that square. */
#include "tests/forgetful_solver.h"

#include "solvers/solver.h"

#include <stdlib.h>

// NOLINTNEXTLINE: the linker's name for a replacement
int __wrap_gridfuzz_solve_fire(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    (void)solver;
    if (grid->rows == CRASHING_ROWS) abort();
    int start = 0;
    while (grid->cells[start] != '@') start++;
    int row = start / grid->cols;
    int col = start % grid->cols;
    if (!square_fits(grid->rows, grid->cols, row, col)) return 1;

    for (int down = -RADIUS; down <= RADIUS; down++)
        for (int across = -RADIUS; across <= RADIUS; across++)
            if (is_on_rim(down, across) && !is_forgotten(down, across) &&
                grid_row(grid, row + down)[col + across] != '#')
                return 1;
    return GRIDFUZZ_NO_ROUTE;
}
