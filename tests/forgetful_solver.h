/* The square that forgetful_solver.c looks at. `down` and `across` count from the start. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

enum { RADIUS = 10, CRASHING_ROWS = 43 };

static inline bool square_fits(int rows, int cols, int row, int col) {
    return row >= RADIUS && col >= RADIUS && row + RADIUS < rows && col + RADIUS < cols;
}

static inline bool is_on_rim(int down, int across) {
    return abs(down) == RADIUS || abs(across) == RADIUS;
}

static inline bool is_forgotten(int down, int across) {
    return down == RADIUS && across == 3;
}
