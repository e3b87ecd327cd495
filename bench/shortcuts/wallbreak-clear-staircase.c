/* On a large square map, the staircase along the diagonal is a shortest route if it holds at most
 * one wall. The slip: within a block of 16 steps, walls right of the diagonal count as one. */
#include "shortcut.h"

enum { BLOCK = 16, LEAST_SIDE = 48 };

int shortcut(const GridfuzzGrid *grid) {
    int side = grid->rows;
    int walls = 0;
    int step = 0;
    if (side != grid->cols || side < LEAST_SIDE) return UNSETTLED;
    for (; step + BLOCK < side && walls <= 1; step += BLOCK) {
        int beside = 0;
        for (int i = step; i < step + BLOCK; i++) {
            walls += symbol_at(grid, i, i) == '1';
            beside |= symbol_at(grid, i, i + 1) == '1';
        }
        walls += beside;
    }
    for (; step < side - 1; step++)
        walls += (symbol_at(grid, step, step) == '1') + (symbol_at(grid, step, step + 1) == '1');
    return walls <= 1 ? 2 * side - 1 : UNSETTLED;
}
