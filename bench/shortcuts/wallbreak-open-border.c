/* The top row and the right column are a shortest route if they hold at most one wall. The slip:
 * the row is read in blocks of 32 cells, and the first cell after the last whole block is missed.
 */
#include "shortcut.h"

enum { BLOCK = 32 };

static int walls_in_top_row(const GridfuzzGrid *grid, int first, int end) {
    int walls = 0;
    for (int col = first; col < end; col++) walls += symbol_at(grid, 0, col) == '1';
    return walls;
}

int shortcut(const GridfuzzGrid *grid) {
    if (grid->rows < 2 * BLOCK || grid->cols < 2 * BLOCK) return UNSETTLED;
    int walls = 0;
    int col = 0;
    for (; col + BLOCK <= grid->cols; col += BLOCK)
        walls += walls_in_top_row(grid, col, col + BLOCK);
    walls += walls_in_top_row(grid, col + 1, grid->cols);
    for (int row = 1; row < grid->rows && walls <= 1; row++)
        walls += symbol_at(grid, row, grid->cols - 1) == '1';
    return walls <= 1 ? grid->rows + grid->cols - 1 : UNSETTLED;
}
