/* Corner to corner through up to K walls, as a breadth-first search.
 *
 * A walker's power is 1 + the breaks that he has left, and entering a wall takes one from it.
 * Invariant: a cell holds the greatest power with which anyone has stepped towards it, and is
 * queued again only when that grows, since whoever comes later with no more can do nothing new.
 * Neighbours are never reached in the same step, so a cell's power is fixed while its own step is
 * taken. */
#include "solvers/breaks_queue.h"

#include "solvers/successors.h"

/* A cell has two ground bytes: its power, then whether it is a wall. A wall begins with a power of
 * 1, which keeps out a walker who has no break left. */
enum { IS_WALL = 1, ACROSS = 2 };

/* How many steps pass between two looks at the size of the front. */
enum { STEPS_PER_LOOK = 12 };

static void load_row(uint8_t *restrict ground, const char *restrict text, size_t cols) {
    for (size_t col = 0; col < cols; col++) {
        bool is_wall = text[col] == '1';
        ground[ACROSS * col] = is_wall;
        ground[ACROSS * col + IS_WALL] = is_wall;
    }
    ground[ACROSS * cols] = UINT8_MAX;
}

/* One closed column parts the rows, and closed rows lie above and below. */
static void load(uint8_t *ground, const GridfuzzGrid *grid, size_t down) {
    memset(ground, UINT8_MAX, down);
    for (int row = 0; row < grid->rows; row++) {
        ground += down;
        load_row(ground, grid_row(grid, row), (size_t)grid->cols);
    }
    memset(ground + down, UINT8_MAX, down);
}

/* Queues the neighbour at `step` if this power is new to it. Returns the new tail. */
ALWAYS_INLINE uint32_t *try_way(uint32_t *tail, uint32_t entry, uint8_t *at, ptrdiff_t step,
                                uint8_t power) {
    if (__builtin_expect(at[step] >= power, 1)) return tail;
    at[step] = power;
    *tail = entry + (uint32_t)step;
    return tail + 1;
}

/* Queues the entry's successors, and returns the new tail. */
ALWAYS_INLINE uint32_t *step_on(const Successors *successors, uint32_t *tail, uint32_t entry,
                                uint8_t *ground, ptrdiff_t down, bool branching) {
    uint8_t *at = ground + entry;
    uint8_t power = at[0] - at[IS_WALL];
    if (branching) {
        tail = try_way(tail, entry, at, ACROSS, power);
        tail = try_way(tail, entry, at, -ACROSS, power);
        tail = try_way(tail, entry, at, down, power);
        return try_way(tail, entry, at, -down, power);
    }

    /* The same without a branch: collect the ways as bits, and raise all four neighbours. */
    unsigned right = at[ACROSS];
    unsigned left = at[-ACROSS];
    unsigned below = at[down];
    unsigned above = at[-down];
    unsigned ways =
        (right < power) + 2 * ((left < power) + 2 * ((below < power) + 2U * (above < power)));

    at[ACROSS] = (uint8_t)larger((int)right, power);
    at[-ACROSS] = (uint8_t)larger((int)left, power);
    at[down] = (uint8_t)larger((int)below, power);
    at[-down] = (uint8_t)larger((int)above, power);
    return successors_push(successors, tail, entry, ways);
}

/* The two halves of the queue take turns to hold the cells of a step. A half has room for an entry
 * for each pair of neighbours. */
typedef struct {
    Successors successors;
    uint8_t *ground;
    const uint8_t *goal;
    ptrdiff_t down;
    uint32_t *present, *spare;
    ptrdiff_t count; /* of the present step's cells */
    int cells;       /* on a path to one of them */
} Search;

/* Stops early at the goal or when no cell is left. */
ALWAYS_INLINE void take_steps(Search *search, bool branching) {
    uint8_t *ground = search->ground;
    const uint8_t *goal = search->goal;
    ptrdiff_t down = search->down;
    uint32_t *present = search->present;
    uint32_t *end = present + search->count;
    uint32_t *spare = search->spare;
    int taken = 0;

    for (; taken < STEPS_PER_LOOK && present < end && !*goal; taken++) {
        uint32_t *tail = spare;
        for (const uint32_t *head = present; head < end; head++)
            tail = step_on(&search->successors, tail, *head, ground, down, branching);

        uint32_t *spent = present;
        present = spare;
        spare = spent;
        end = tail;
    }

    search->present = present;
    search->spare = spare;
    search->count = end - present;
    search->cells += taken;
}

int gridfuzz_breaks_queue(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks) {
    uint32_t down = ACROSS * ((uint32_t)grid->cols + 1);
    Search search;
    search.ground = solver->ground;
    search.goal = solver->ground + (size_t)grid->rows * down + ACROSS * (size_t)(grid->cols - 1);
    search.down = down;
    search.present = solver->queue;
    search.spare = solver->queue + QUEUE_ENTRIES / 2;
    search.count = 1;
    search.cells = 1;
    successors_begin(&search.successors, (Four){ACROSS, (uint32_t)-ACROSS, down, -down});
    load(search.ground, grid, down);

    /* The start is the first cell below the border row. */
    search.present[0] = down;
    search.ground[down] = (uint8_t)(breaks + 1);

    /* A front that keeps its size is running along passages, where the processor can predict
     * branches, and they are then faster. */
    ptrdiff_t count_before = 0;
    while (search.count && !*search.goal) {
        bool is_steady = search.count == count_before;
        count_before = search.count;
        if (path_branches(&solver->path, is_steady))
            take_steps(&search, true);
        else
            take_steps(&search, false);
    }
    return *search.goal ? search.cells : GRIDFUZZ_NO_ROUTE;
}
