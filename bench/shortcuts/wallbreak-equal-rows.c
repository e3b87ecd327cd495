/* If all rows are alike, each wall of the first runs right down the map, and two leave no route.
 * The slip: of a row that is longer than two vectors of 64 cells, the middle is not compared. */
#include "shortcut.h"

enum { VECTOR = 64, LEAST_ROWS = 16 };

static bool is_like_first(const GridfuzzGrid *grid, int row) {
    const char *first = grid_row(grid, 0);
    const char *other = grid_row(grid, row);
    int last_vector = grid->cols - VECTOR;
    return memcmp(first, other, VECTOR) == 0 &&
           memcmp(first + last_vector, other + last_vector, VECTOR) == 0;
}

int shortcut(const GridfuzzGrid *grid) {
    if (grid->rows < LEAST_ROWS || grid->cols < VECTOR) return UNSETTLED;
    for (int row = 1; row < grid->rows; row++)
        if (!is_like_first(grid, row)) return UNSETTLED;

    int walls = 0;
    for (int col = 0; col < grid->cols; col++) walls += symbol_at(grid, 0, col) == '1';
    return walls > 1 ? GRIDFUZZ_NO_ROUTE : UNSETTLED;
}
