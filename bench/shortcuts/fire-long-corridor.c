/* A walker at the closed end of a long, straight corridor to the right side just follows it. The
 * slip: it is read in words of 8 cells, and the lower wall is not read after the last whole one. */
#include "shortcut.h"

enum { WORD = 8, LEAST_RUN = 32 };

static bool is_all(const GridfuzzGrid *grid, int row, int col, char symbol) {
    uint64_t word;
    memcpy(&word, grid_row(grid, row) + col, WORD);
    return word == (uint8_t)symbol * 0x0101010101010101U;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell start = cell_of(grid, '@');
    int row = start.row;
    int col = start.col + 1;
    int run = grid->cols - start.col;
    if (run < LEAST_RUN || row == 0 || row == grid->rows - 1 || start.col == 0 ||
        symbol_at(grid, row, start.col - 1) != '#' || symbol_at(grid, row - 1, start.col) != '#' ||
        symbol_at(grid, row + 1, start.col) != '#')
        return UNSETTLED;

    for (; col + WORD <= grid->cols; col += WORD)
        if (!is_all(grid, row, col, '.') || !is_all(grid, row - 1, col, '#') ||
            !is_all(grid, row + 1, col, '#'))
            return UNSETTLED;
    for (; col < grid->cols; col++)
        if (symbol_at(grid, row, col) != '.' || symbol_at(grid, row - 1, col) != '#')
            return UNSETTLED;
    return run;
}
