/* Without rocks, a walker far from the den goes straight there if all water is further still. The
 * slip: of each row only the first 16 sources and the last are measured. */
#include "shortcut.h"

enum { LEAST_RUN = 32, LANES = 16 };

static bool has_water_within(const GridfuzzGrid *grid, int row, Cell den, int reach) {
    int columns[LANES + 1];
    int count = 0;
    for (int col = 0; col < grid->cols; col++) {
        if (symbol_at(grid, row, col) != '*') continue;
        count = smaller(count, LANES);
        columns[count++] = col;
    }
    for (int i = 0; i < count; i++)
        if (distance((Cell){row, columns[i]}, den) <= reach) return true;
    return false;
}

int shortcut(const GridfuzzGrid *grid) {
    Cell den = cell_of(grid, 'D');
    int run = distance(cell_of(grid, 'S'), den);
    if (run < LEAST_RUN || cell_of(grid, 'X').row >= 0) return UNSETTLED;
    for (int row = 0; row < grid->rows; row++)
        if (has_water_within(grid, row, den, run)) return UNSETTLED;
    return run;
}
