/* A walker is shut in if the rim of his 32x32 tile is all walls. The slip: the lower side is read
 * in two halves, and the second begins one cell late. */
#include "shortcut.h"

enum { TILE = 32, HALF = TILE / 2 };

static bool are_walls(const GridfuzzGrid *grid, Cell first, int down, int across, int count) {
    for (int i = 0; i < count; i++)
        if (symbol_at(grid, first.row + i * down, first.col + i * across) != '#') return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, '@');
    int top = start.row / TILE * TILE;
    int bottom = top + TILE - 1;
    int left = start.col / TILE * TILE;
    int right = left + TILE - 1;
    if (bottom >= grid->rows - 1 || right >= grid->cols - 1 || start.row == bottom)
        return UNSETTLED;

    bool is_sealed = are_walls(grid, (Cell){top, left}, 0, 1, TILE) &&
                     are_walls(grid, (Cell){top, left}, 1, 0, TILE) &&
                     are_walls(grid, (Cell){top, right}, 1, 0, TILE) &&
                     are_walls(grid, (Cell){bottom, left}, 0, 1, HALF) &&
                     are_walls(grid, (Cell){bottom, left + HALF + 1}, 0, 1, HALF - 1);
    return is_sealed ? GRIDFUZZ_NO_ROUTE : UNSETTLED;
}
