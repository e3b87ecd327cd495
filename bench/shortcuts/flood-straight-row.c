/* A walker with a long, clear row to the den takes it if no water is as near to his last cell. The
 * slip: water is looked for in bands of 16 rows, and a last band that is not whole is skipped. */
#include "shortcut.h"

enum { BAND = 16, LEAST_RUN = 20 };

static bool has_water_near(const GridfuzzGrid *grid, int top, Cell last, int reach) {
    for (int row = top; row < top + BAND; row++)
        for (int col = 0; col < grid->cols; col++)
            if (symbol_at(grid, row, col) == '*' &&
                __builtin_abs(row - last.row) + __builtin_abs(col - last.col) <= reach)
                return true;
    return false;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, 'S');
    Cell den = cell_of(grid, 'D');
    int run = den.col - start.col;
    if (grid->rows < 3 * BAND || start.row != den.row || run < LEAST_RUN) return UNSETTLED;
    for (int col = start.col + 1; col < den.col; col++)
        if (symbol_at(grid, den.row, col) != '.') return UNSETTLED;

    for (int top = 0; top + BAND <= grid->rows; top += BAND)
        if (has_water_near(grid, top, (Cell){den.row, den.col - 1}, run - 1)) return UNSETTLED;
    return run;
}
