/* On a large map without walls, distances alone say which cells of the border the walker gets to
 * first. That pays for up to 64 fires. The slip: the 64th is counted but not stored. */
#include "shortcut.h"

enum { LEAST_SIDE = 24, MOST_FIRES = 64 };

static bool is_won(Cell exit, Cell start, const Cell *fires, int count) {
    for (int i = 0; i < count; i++)
        if (distance(fires[i], exit) <= distance(start, exit)) return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    if (grid->rows < LEAST_SIDE || grid->cols < LEAST_SIDE) return UNSETTLED;
    Cell fires[MOST_FIRES];
    int seen = 0;
    int stored = 0;
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col++) {
            if (symbol_at(grid, row, col) == '#') return UNSETTLED;
            if (symbol_at(grid, row, col) != '*') continue;
            if (++seen > MOST_FIRES) return UNSETTLED;
            if (seen < MOST_FIRES) fires[stored++] = (Cell){row, col};
        }

    /* If any exit can be won, so can one of the four that lie straight ahead. */
    Cell start = cell_of(grid, '@');
    const Cell exits[] = {
        {0, start.col}, {grid->rows - 1, start.col}, {start.row, 0}, {start.row, grid->cols - 1}};
    int best = GRIDFUZZ_NO_ROUTE;
    for (int i = 0; i < 4; i++) {
        int ticks = distance(start, exits[i]) + 1;
        if (is_won(exits[i], start, fires, stored) && (best == GRIDFUZZ_NO_ROUTE || ticks < best))
            best = ticks;
    }
    return best;
}
