/* A chain of 8x8 tiles without walls, which runs only down and right from the start's tile to the
 * goal's, holds a shortest route. The slip: tiles that touch at a corner count as joined. */
#include "shortcut.h"

enum { TILE = 8, MOST_TILES = SIDE_LIMIT / TILE + 1 };

static bool is_free(const GridfuzzGrid *grid, int top, int left) {
    for (int row = top; row < smaller(top + TILE, grid->rows); row++)
        for (int col = left; col < smaller(left + TILE, grid->cols); col++)
            if (symbol_at(grid, row, col) == '1') return false;
    return true;
}

int shortcut(const GridfuzzGrid *grid) {
    if (grid->rows < 4 * TILE || grid->cols < 4 * TILE) return UNSETTLED;
    int across = (grid->cols + TILE - 1) / TILE;
    bool is_joined[MOST_TILES + 1] = {false}; /* from 1, for the latest row of tiles */
    for (int top = 0; top < grid->rows; top += TILE) {
        bool by_corner = top == 0;
        for (int tile = 1; tile <= across; tile++) {
            bool from_above = is_joined[tile];
            is_joined[tile] = (from_above || by_corner || is_joined[tile - 1]) &&
                              is_free(grid, top, (tile - 1) * TILE);
            by_corner = from_above;
        }
    }
    return is_joined[across] ? grid->rows + grid->cols - 1 : UNSETTLED;
}
