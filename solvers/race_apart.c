/* The way to the border as separate shortest paths, where one exit is clearly the nearest.
 *
 * Invariant: Manhattan distance never exceeds true distance. So a path of d moves to a target is
 * the answer if no other target is less than d from the walker by Manhattan distance, and every
 * source is more than d from the target: by Manhattan distance too or, for a few, by a sweep. */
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
    int last_row = race->grid->rows - 1;
    int last_col = race->grid->cols - 1;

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

enum { FEW_SOURCES = 2 };

/* The sources near the target whose ways are worked out exactly. */
typedef struct {
    int count;
    Cell cells[FEW_SOURCES];
} Rivals;

/* Lowers `moves` until no source but the rivals is that near the target, stopping early once below
 * `least`. */
static int moves_before_hazard(const GridfuzzGrid *grid, Cell target, int least, int moves,
                               Rivals *rivals) {
    int last_row = smaller(target.row + moves, grid->rows - 1);
    for (int row = larger(target.row - moves, 0); row <= last_row; row++) {
        int radius = larger(moves - __builtin_abs(row - target.row), 0);
        const char *line = grid_row(grid, row);
        const char *at = line + larger(target.col - radius, 0);
        const char *end = line + smaller(target.col + radius + 1, grid->cols);
        for (; at < end; at++) {
            at = memchr(at, '*', (size_t)(end - at));
            if (!at) break;

            Cell source = {row, (int)(at - line)};
            if (rivals->count < FEW_SOURCES) {
                rivals->cells[rivals->count++] = source;
                continue;
            }
            moves = smaller(moves, manhattan(target, source) - 1);
            if (moves < least) return moves;
        }
    }
    return moves;
}

int gridfuzz_race_apart(GridfuzzSolver *solver, const Race *race) {
    const GridfuzzGrid *grid = race->grid;
    int cells = grid->rows * grid->cols;
    if (cells < solver->path.sweep_cells) return UNSETTLED;

    Targets targets = border_targets(race);
    if (targets.distance == INT_MAX) return GRIDFUZZ_NO_ROUTE;
    int if_lost = targets.runner_up == INT_MAX ? GRIDFUZZ_NO_ROUTE : UNSETTLED;

    /* The walker's way to the nearest exit. It only counts if no other exit can be nearer, and no
     * source but the rivals can be there first. */
    Rivals rivals = {0};
    int bound = moves_before_hazard(grid, targets.nearest, targets.distance,
                                    smaller(targets.runner_up, cells), &rivals);
    SweepQuery walk = {race->start, targets.nearest, '#', .max_moves = bound};
    int moves = gridfuzz_sweep(solver, grid, walk);
    if (moves == GRIDFUZZ_NO_ROUTE && bound == cells) return if_lost;
    if (moves < 0) return UNSETTLED;

    /* He gets out there unless a rival is as quick. */
    for (int i = 0; i < rivals.count; i++) {
        SweepQuery chase = {rivals.cells[i], targets.nearest, '#', .max_moves = moves};
        int rival_moves = gridfuzz_sweep(solver, grid, chase);
        if (rival_moves == UNSETTLED) return UNSETTLED;
        if (rival_moves != GRIDFUZZ_NO_ROUTE) return if_lost;
    }
    return moves + 1;
}
