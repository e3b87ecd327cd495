/* The wallbreak solver: the sweep settles maps whose best path hardly turns back, and a
 * breadth-first search settles the rest.
 *
 * The search keeps two ground bytes for each cell, one for the walker who may still break a wall
 * and one for the spent walker. Invariant: a byte is closed once that walker has been there. The
 * first closes both bytes, as whatever the spent walker could do later, he can do too. */
#include "solvers/front.h"
#include "solvers/sweep.h"

#include <limits.h>

enum { SPENT = 1, OPEN = 0x01, BREAKABLE = 0x10 };

static int index_of(int down, int row, int col) {
    return (row + 1) * down + 2 * (col + 1);
}

static void load_row(uint8_t *restrict ground, const char *restrict text, size_t cols) {
    for (size_t col = 0; col < cols; col++) {
        ground[2 * col] = text[col] == '1' ? BREAKABLE : OPEN;
        ground[2 * col + SPENT] = text[col] == '1' ? 0 : OPEN;
    }
    ground[2 * cols] = ground[2 * cols + SPENT] = 0;
}

ALWAYS_INLINE uint32_t *try_step(uint32_t *tail, uint32_t entry, uint8_t *at, ptrdiff_t step,
                                 bool spent) {
    if (__builtin_expect(!at[step], 1)) return tail;
    *tail = front_moved(entry, step, 1) + (!spent && at[step] == BREAKABLE ? SPENT : 0);
    memset(at + step, 0, spent ? 1 : 2);
    return tail + 1;
}

ALWAYS_INLINE uint32_t *try_steps(uint32_t *tail, uint32_t entry, uint8_t *at, ptrdiff_t down,
                                  bool spent) {
    tail = try_step(tail, entry, at, 2, spent);
    tail = try_step(tail, entry, at, -2, spent);
    tail = try_step(tail, entry, at, down, spent);
    return try_step(tail, entry, at, -down, spent);
}

/* Returns true, with that entry at the head, on coming to the goal. */
ALWAYS_INLINE bool run_burst(Front *front, const uint32_t *stop, uint8_t *ground, ptrdiff_t down,
                             uint32_t goal, bool branching) {
    uint32_t *head = front->head, *tail = front->tail;
    for (; head < tail && head < stop; head++) {
        uint32_t entry = *head, index = entry & INDEX_MASK;
        uint8_t *at = ground + index;
        if ((index | SPENT) == goal) break;
        if (branching) {
            tail = entry & SPENT ? try_steps(tail, entry, at, down, true)
                                 : try_steps(tail, entry, at, down, false);
            continue;
        }
        unsigned ways = ways_from(at, 2, down);
        close_around(at, 2, down);
        close_around(ground + (index | SPENT), 2, down);
        tail = front_push(front, tail, entry, ways & 15);
        tail = front_push(front, tail, entry | SPENT, ways >> 4);
    }
    front->head = head;
    front->tail = tail;
    return head < tail && head < stop;
}

static int search(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    int down = 2 * (grid->cols + 1);
    uint8_t *ground = solver->ground;
    memset(ground, 0, (size_t)down + 2);
    memset(ground + index_of(down, grid->rows, 0), 0, (size_t)down);
    for (int row = 0; row < grid->rows; row++)
        load_row(ground + index_of(down, row, 0), grid_row(grid, row), (size_t)grid->cols);

    uint32_t goal = (uint32_t)index_of(down, grid->rows - 1, grid->cols - 1) | SPENT;
    Front front;
    front_begin(&front, solver->queue, 2, down);
    *front.tail++ = (uint32_t)index_of(down, 0, 0);
    ground[*front.head] = ground[*front.head | SPENT] = 0;
    while (front.head < front.tail) {
        const uint32_t *stop =
            front_next_burst(&front, solver->path.burst, solver->path.slide_after);
        bool arrived = front_is_predictable(&front, &solver->path)
                           ? run_burst(&front, stop, ground, down, goal, true)
                           : run_burst(&front, stop, ground, down, goal, false);
        if (arrived) return front_time_of(&front, *front.head) + 1;
    }
    return GRIDFUZZ_NO_ROUTE;
}

int gridfuzz_solve_wallbreak(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    if (!grid_fits(grid, SIDE_LIMIT)) return GRIDFUZZ_INVALID;
    if (grid->rows * grid->cols >= solver->path.sweep_cells) {
        SweepQuery query = {{0, 0}, {grid->rows - 1, grid->cols - 1}, '1', true, INT_MAX};
        int moves = gridfuzz_sweep(solver, grid, query);
        if (moves != UNSETTLED) return moves < 0 ? moves : moves + 1;
    }
    return search(solver, grid);
}
