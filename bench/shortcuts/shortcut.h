/* What the planted shortcuts share. Each is a plausible pre-check with one slip, and has a map
 * beside it that shows the slip. bench/shortcuts.c plants them in a copy of the solvers. */
#pragma once

#include "solvers/solver.h"

#include <string.h>

/* The answer, or UNSETTLED to leave the map to the solver. */
int shortcut(const GridfuzzGrid *grid);

static inline bool is_inside(const GridfuzzGrid *grid, int row, int col) {
    return row >= 0 && row < grid->rows && col >= 0 && col < grid->cols;
}

static inline char symbol_at(const GridfuzzGrid *grid, int row, int col) {
    return grid_row(grid, row)[col];
}

static inline int distance(Cell from, Cell to) {
    return __builtin_abs(from.row - to.row) + __builtin_abs(from.col - to.col);
}

/* The distance from the cell to the nearest side of the map. */
static inline int room_around(const GridfuzzGrid *grid, Cell cell) {
    return smaller(smaller(cell.row, grid->rows - 1 - cell.row),
                   smaller(cell.col, grid->cols - 1 - cell.col));
}

/* The first cell that holds the symbol; its row is -1 if there is none. */
static inline Cell cell_of(const GridfuzzGrid *grid, char symbol) {
    for (int row = 0; row < grid->rows; row++) {
        const char *found = memchr(grid_row(grid, row), symbol, (size_t)grid->cols);
        if (found) return (Cell){row, (int)(found - grid_row(grid, row))};
    }
    return (Cell){-1, -1};
}
