/* A square of rocks around the den keeps out a walker who starts beyond it. Small squares are left
 * to the search. The slip: the last cell of the square's right side is not looked at. */
#include "shortcut.h"

enum { LEAST_RADIUS = 8 };

static bool is_closed(const GridfuzzGrid *grid, int row, int col) {
    return !is_inside(grid, row, col) || symbol_at(grid, row, col) == 'X';
}

static bool is_walled(const GridfuzzGrid *grid, Cell den, int radius) {
    for (int along = 1 - radius; along < radius; along++)
        if (!is_closed(grid, den.row - radius, den.col + along) ||
            !is_closed(grid, den.row + radius, den.col + along) ||
            !is_closed(grid, den.row + along, den.col - radius))
            return false;
    for (int along = 1 - radius; along < radius - 1; along++)
        if (!is_closed(grid, den.row + along, den.col + radius)) return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell den = cell_of(grid, 'D');
    Cell start = cell_of(grid, 'S');
    int apart = larger(__builtin_abs(den.row - start.row), __builtin_abs(den.col - start.col));
    for (int radius = LEAST_RADIUS; radius < apart; radius++)
        if (is_walled(grid, den, radius)) return GRIDFUZZ_NO_ROUTE;
    return UNSETTLED;
}
