/* One wall cannot lengthen the route. The slip: walls are counted in a byte for each column, which
 * wraps at 256. */
#include "shortcut.h"

enum { LEAST_SIDE = 8 };

int shortcut(const GridfuzzGrid *grid) {
    if (grid->rows < LEAST_SIDE || grid->cols < LEAST_SIDE) return UNSETTLED;
    uint8_t counts[SIDE_LIMIT] = {0};
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col++) counts[col] += symbol_at(grid, row, col) == '1';

    int walls = 0;
    for (int col = 0; col < grid->cols; col++) walls += counts[col];
    return walls <= 1 ? grid->rows + grid->cols - 1 : UNSETTLED;
}
