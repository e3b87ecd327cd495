/* A walker cannot leave a square without walls that has fires in two opposite corners. Small
 * squares are left to the search. The slip: the lower right corner is taken one column too far
 * right. */
#include "shortcut.h"

enum { LEAST_RADIUS = 10 };

static bool has_walls(const GridfuzzGrid *grid, Cell centre, int radius) {
    for (int row = centre.row - radius; row <= centre.row + radius; row++)
        if (memchr(grid_row(grid, row) + centre.col - radius, '#', 2 * (size_t)radius + 1))
            return true;
    return false;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, '@');
    int room = smaller(room_around(grid, start), grid->cols - 2 - start.col);
    for (int radius = LEAST_RADIUS; radius <= room; radius++)
        if (symbol_at(grid, start.row - radius, start.col - radius) == '*' &&
            symbol_at(grid, start.row + radius, start.col + radius + 1) == '*')
            return has_walls(grid, start, radius) ? UNSETTLED : GRIDFUZZ_NO_ROUTE;
    return UNSETTLED;
}
