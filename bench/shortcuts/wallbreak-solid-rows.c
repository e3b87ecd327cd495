/* Two rows of nothing but walls cut a large map in two. The slip: the rows are read in blocks of 64
 * cells, and a last block of one cell is skipped. */
#include "shortcut.h"

enum { BLOCK = 64 };

static bool is_solid(const GridfuzzGrid *grid, int row) {
    for (int first = 0; first < grid->cols - 1; first += BLOCK)
        for (int col = first; col < smaller(first + BLOCK, grid->cols); col++)
            if (symbol_at(grid, row, col) != '1') return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    if (grid->cols < BLOCK || grid->rows < BLOCK / 2) return UNSETTLED;
    for (int row = BLOCK / 4; row < grid->rows - BLOCK / 4; row++)
        if (is_solid(grid, row) && is_solid(grid, row + 1)) return GRIDFUZZ_NO_ROUTE;
    return UNSETTLED;
}
