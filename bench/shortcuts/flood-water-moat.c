/* A walker cannot leave a square whose rim is all water and rock. Small squares are left to the
 * search. The slip: the upper and lower sides are searched for a gap but for their last cell. */
#include "shortcut.h"

enum { LEAST_RADIUS = 8 };

static bool has_gap(const GridfuzzGrid *grid, int row, int first, int count) {
    const char *cells = grid_row(grid, row) + first;
    return memchr(cells, '.', (size_t)count) || memchr(cells, 'D', (size_t)count);
}

static bool is_ringed(const GridfuzzGrid *grid, Cell start, int radius) {
    int top = start.row - radius;
    int bottom = start.row + radius;
    int left = start.col - radius;
    int right = start.col + radius;
    if (has_gap(grid, top, left + 1, 2 * radius - 2) ||
        has_gap(grid, bottom, left + 1, 2 * radius - 2))
        return false;
    for (int row = top + 1; row < bottom; row++)
        if (has_gap(grid, row, left, 1) || has_gap(grid, row, right, 1)) return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, 'S');
    Cell den = cell_of(grid, 'D');
    int room = room_around(grid, start);
    int apart = larger(__builtin_abs(den.row - start.row), __builtin_abs(den.col - start.col));
    for (int radius = LEAST_RADIUS; radius <= smaller(room, apart - 1); radius++)
        if (is_ringed(grid, start, radius)) return GRIDFUZZ_NO_ROUTE;
    return UNSETTLED;
}
