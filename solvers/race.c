/* The flood and fire solvers: find the markers, then try each technique of race.h in turn. */
#include "solvers/race.h"

#include <string.h>

static bool find(const GridfuzzGrid *grid, char symbol, Cell *cell) {
    const char *end = grid_row(grid, grid->rows - 1) + grid->cols;
    for (const char *at = grid->cells; (at = memchr(at, symbol, (size_t)(end - at))); at++) {
        size_t offset = (size_t)(at - grid->cells);
        if (offset % grid->stride >= (size_t)grid->cols) continue; /* between two rows */
        *cell = (Cell){(int)(offset / grid->stride), (int)(offset % grid->stride)};
        return true;
    }
    return false;
}

static int run_race(GridfuzzSolver *solver, const Race *race) {
    int answer = gridfuzz_race_apart(solver, race);
    if (answer == UNSETTLED) answer = gridfuzz_race_rows(solver, race);
    return answer == UNSETTLED ? gridfuzz_race_queue(solver, race) : answer;
}

int gridfuzz_solve_den(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    Race race = {.grid = grid, .wall = 'X', .to_den = true};
    if (!grid_fits(grid, SIDE_LIMIT) || !find(grid, 'S', &race.start) ||
        !find(grid, 'D', &race.den))
        return GRIDFUZZ_INVALID;
    return manhattan(race.start, race.den) == 1 ? 1 : run_race(solver, &race);
}

int gridfuzz_solve_flood(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    return grid_fits(grid, FLOOD_SIDE_LIMIT) ? gridfuzz_solve_den(solver, grid) : GRIDFUZZ_INVALID;
}

int gridfuzz_solve_fire(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    Race race = {.grid = grid, .wall = '#'};
    if (!grid_fits(grid, SIDE_LIMIT) || !find(grid, '@', &race.start)) return GRIDFUZZ_INVALID;
    bool on_border = race.start.row == 0 || race.start.row == grid->rows - 1 ||
                     race.start.col == 0 || race.start.col == grid->cols - 1;
    return on_border ? 1 : run_race(solver, &race);
}
