/* The flood and fire solvers: find the markers and the exits, then try the techniques in turn. */
#include "solvers/race.h"

#include <string.h>

static bool find(const GridfuzzGrid *grid, char symbol, Cell *cell) {
    const char *end = grid_end(grid);
    const char *at = memchr(grid->cells, symbol, (size_t)(end - grid->cells));
    while (at) {
        size_t offset = (size_t)(at - grid->cells);
        bool is_between_rows = offset % grid->stride >= (size_t)grid->cols;
        if (!is_between_rows) {
            *cell = (Cell){(int)(offset / grid->stride), (int)(offset % grid->stride)};
            return true;
        }
        at = memchr(at + 1, symbol, (size_t)(end - at - 1));
    }
    return false;
}

int gridfuzz_solve_den(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    Cell start;
    Cell den;
    if (!grid_fits(grid, SIDE_LIMIT) || !find(grid, 'S', &start) || !find(grid, 'D', &den))
        return GRIDFUZZ_INVALID;
    if (manhattan(start, den) == 1) return 1;

    /* The exits are a cross around the den. The den itself is not free, so nobody enters it. */
    Area level = {den.row, larger(den.col - 1, 0), den.row, smaller(den.col + 1, grid->cols - 1)};
    Area upright = {larger(den.row - 1, 0), den.col, smaller(den.row + 1, grid->rows - 1), den.col};
    Race race = {grid, start, 2, {level, upright}};

    int answer = UNSETTLED;
    RowBits bits;
    if (gridfuzz_race_read_rows(solver, grid, &bits)) {
        answer = gridfuzz_race_direct(&race, den, &bits, solver->path.direct_rounds);
        if (answer == UNSETTLED) answer = gridfuzz_race_rows(solver, &race, &bits);
    }
    return answer == UNSETTLED ? gridfuzz_race_queue(solver, &race) : answer;
}

int gridfuzz_solve_flood(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    return grid_fits(grid, FLOOD_SIDE_LIMIT) ? gridfuzz_solve_den(solver, grid) : GRIDFUZZ_INVALID;
}

int gridfuzz_solve_fire(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    Cell start;
    if (!grid_fits(grid, SIDE_LIMIT) || !find(grid, '@', &start)) return GRIDFUZZ_INVALID;
    int bottom = grid->rows - 1;
    int right = grid->cols - 1;
    if (start.row == 0 || start.row == bottom || start.col == 0 || start.col == right) return 1;

    Area top_row = {0, 0, 0, right};
    Area bottom_row = {bottom, 0, bottom, right};
    Area left_col = {0, 0, bottom, 0};
    Area right_col = {0, right, bottom, right};
    Race race = {grid, start, 4, {top_row, bottom_row, left_col, right_col}};
    int answer = gridfuzz_race_apart(solver, &race);
    RowBits bits;
    if (answer == UNSETTLED && gridfuzz_race_read_rows(solver, grid, &bits))
        answer = gridfuzz_race_rows(solver, &race, &bits);
    return answer == UNSETTLED ? gridfuzz_race_queue(solver, &race) : answer;
}
