/* The race without the hazard, where the hazard is provably too late.
 *
 * Invariant: Manhattan distance never exceeds true distance. So a path of d moves to a target is
 * the answer if every source is more than d from the target by Manhattan distance, and no other
 * target is less than d from the walker. The sweep looks for a path within that bound. */
#include "solvers/race.h"
#include "solvers/sweep.h"

#include <limits.h>
#include <string.h>

typedef struct {
    Cell nearest;
    int distance, runner_up; /* INT_MAX if there is none */
} Targets;

static void consider(Targets *targets, const Race *race, int row, int col) {
    if (grid_row(race->grid, row)[col] != '.') return;
    int distance = manhattan(race->start, (Cell){row, col});
    targets->runner_up = smaller(targets->runner_up, larger(distance, targets->distance));
    if (distance >= targets->distance) return;
    targets->nearest = (Cell){row, col};
    targets->distance = distance;
}

/* Corners are left out: they are only reached through another border cell. */
static Targets border_targets(const Race *race) {
    Targets targets = {.distance = INT_MAX, .runner_up = INT_MAX};
    int last_row = race->grid->rows - 1, last_col = race->grid->cols - 1;
    for (int col = 1; col < last_col; col++) {
        consider(&targets, race, 0, col);
        consider(&targets, race, last_row, col);
    }
    for (int row = 1; row < last_row; row++) {
        consider(&targets, race, row, 0);
        consider(&targets, race, row, last_col);
    }
    return targets;
}

/* Lowers `moves` until no source is that near the target, stopping early once below `least`. */
static int moves_before_hazard(const GridfuzzGrid *grid, Cell target, int least, int moves) {
    int last_row = smaller(target.row + moves, grid->rows - 1);
    for (int row = larger(target.row - moves, 0); row <= last_row; row++) {
        int radius = larger(moves - __builtin_abs(row - target.row), 0);
        const char *line = grid_row(grid, row), *at = line + larger(target.col - radius, 0);
        const char *end = line + smaller(target.col + radius + 1, grid->cols);
        for (; (at = memchr(at, '*', (size_t)(end - at))); at++) {
            moves = smaller(moves, manhattan(target, (Cell){row, (int)(at - line)}) - 1);
            if (moves < least) return moves;
        }
    }
    return moves;
}

int gridfuzz_race_unopposed(GridfuzzSolver *solver, const Race *race) {
    const GridfuzzGrid *grid = race->grid;
    if (grid->rows * grid->cols < solver->path.sweep_cells) return UNSETTLED;
    Targets targets = race->to_den
                          ? (Targets){race->den, manhattan(race->start, race->den), INT_MAX}
                          : border_targets(race);
    if (targets.distance == INT_MAX) return GRIDFUZZ_NO_ROUTE;
    int bound = smaller(targets.runner_up, targets.distance + 2 * solver->path.detours);
    SweepQuery query = {race->start, targets.nearest, race->wall, false,
                        moves_before_hazard(grid, targets.nearest, targets.distance, bound)};
    int moves = gridfuzz_sweep(solver, grid, query);
    return moves == UNSETTLED || race->to_den ? moves : moves + 1;
}
