/* A walker is shut in if the rim of his 16x16 tile is all walls. The slip: the middle of the lower
 * side is read in two halves of seven cells, and the second begins one cell late. */
#include "shortcut.h"

enum { TILE = 16, HALF = 7 };

static bool are_walls(const GridfuzzGrid *grid, Cell first, int down, int across, int count) {
    for (int i = 0; i < count; i++)
        if (symbol_at(grid, first.row + i * down, first.col + i * across) != '#') return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, '@');
    int top = start.row / TILE * TILE, bottom = top + TILE - 1;
    int left = start.col / TILE * TILE, right = left + TILE - 1;
    if (bottom >= grid->rows || right >= grid->cols || start.row == bottom) return UNSETTLED;

    bool is_sealed = are_walls(grid, (Cell){top, left}, 0, 1, TILE) &&
                     are_walls(grid, (Cell){top, left}, 1, 0, TILE) &&
                     are_walls(grid, (Cell){top, right}, 1, 0, TILE) &&
                     are_walls(grid, (Cell){bottom, left + 1}, 0, 1, HALF) &&
                     are_walls(grid, (Cell){bottom, left + 2 + HALF}, 0, 1, HALF);
    return is_sealed ? GRIDFUZZ_NO_ROUTE : UNSETTLED;
}
