/* Two neighbouring diagonals of nothing but walls cut the map in two. The slip: a diagonal is read
 * in blocks of 32 cells, and each further block begins one cell late. */
#include "shortcut.h"

enum { BLOCK = 32 };

static bool is_solid(const GridfuzzGrid *grid, int moves) {
    int last = smaller(moves, grid->rows - 1);
    for (int first = larger(moves - grid->cols + 1, 0); first <= last; first += BLOCK + 1)
        for (int row = first; row <= smaller(first + BLOCK - 1, last); row++)
            if (symbol_at(grid, row, moves - row) != '1') return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    for (int moves = 1; moves < grid->rows + grid->cols - 3; moves++)
        if (is_solid(grid, moves) && is_solid(grid, moves + 1)) return GRIDFUZZ_NO_ROUTE;
    return UNSETTLED;
}
