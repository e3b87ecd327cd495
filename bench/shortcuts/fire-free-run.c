/* A walker who is far from every side, and has a straight run up to the nearest, takes it if no
 * fire is as near to its end. The slip: a fire exactly 32 columns left of the end is missed. */
#include "shortcut.h"

enum { WORD = 32 };

static bool has_fire(const GridfuzzGrid *grid, int row, int first, int last) {
    for (int col = larger(first, 0); col <= smaller(last, grid->cols - 1); col++)
        if (symbol_at(grid, row, col) == '*') return true;
    return false;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, '@');
    int run = start.row;
    if (run < WORD / 2 || run > grid->rows - 1 - start.row || run > start.col ||
        run > grid->cols - 1 - start.col)
        return UNSETTLED;
    for (int row = 0; row < run; row++)
        if (symbol_at(grid, row, start.col) != '.') return UNSETTLED;

    for (int row = 0; row <= run; row++) {
        int reach = run - row;
        if (has_fire(grid, row, start.col - smaller(reach, WORD - 1), start.col + reach) ||
            has_fire(grid, row, start.col - reach, start.col - WORD - 1))
            return UNSETTLED;
    }
    return run + 1;
}
