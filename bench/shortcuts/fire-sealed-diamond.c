/* A walker is shut in if all the cells at one distance from him are walls or fire. Small distances
 * are left to the search. The slip: the cell straight below him is not looked at. */
#include "shortcut.h"

enum { LEAST_RADIUS = 12 };

static bool is_closed(const GridfuzzGrid *grid, int row, int col) {
    return symbol_at(grid, row, col) == '#' || symbol_at(grid, row, col) == '*';
}

static bool is_ringed(const GridfuzzGrid *grid, Cell start, int radius) {
    for (int down = -radius; down < radius; down++) {
        int across = radius - __builtin_abs(down);
        if (!is_closed(grid, start.row + down, start.col - across) ||
            !is_closed(grid, start.row + down, start.col + across))
            return false;
    }
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, '@');
    int room = room_around(grid, start);
    for (int radius = LEAST_RADIUS; radius <= room; radius++)
        if (is_ringed(grid, start, radius)) return GRIDFUZZ_NO_ROUTE;
    return UNSETTLED;
}
