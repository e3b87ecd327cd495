/* Corner to corner through up to K walls: by the number of backward steps, as in sweep.c, and where
 * that stops paying, by the search of breaks_queue.c.
 *
 * Invariant: after round r, layer k holds the cells that can be reached with at most k
 * breaks and at most r steps up or left. A path with r such steps has rows + columns - 1 + 2r
 * cells, so the first round that reaches the goal gives the answer. One table serves two rounds:
 * the words above and to the left already belong to this one, and all others still to the one
 * before. */
#include "solvers/beam.h"
#include "solvers/bits.h"
#include "solvers/breaks_queue.h"

/* A word of the table is its walls, then its layers. Closed words lie around the map. */
typedef struct {
    uint64_t *table;
    ptrdiff_t across, down;
    int breaks, words;
    uint64_t last_word_cells;
} Layers;

/* A sweep earns credit for the cells that it gains, and pays for each word that it visits. It gives
 * way to the search once the credit is spent. */
enum {
    CREDIT_PER_GAIN = 3,
    CELLS_PER_FREE_GAIN = 16 /* it starts as if it had gained one cell in 16 */
};

static uint64_t *word_at(const Layers *layers, int row, int word) {
    return layers->table + (row + 1) * layers->down + (word + 1) * layers->across;
}

/* Returns how many cells some layer gains. */
ALWAYS_INLINE int advance(const Layers *layers, uint64_t *word, uint64_t inside, uint64_t seed) {
    uint64_t walls = word[0];
    uint64_t open = inside & ~walls;
    uint64_t reached = 0;
    uint64_t entered_with_fewer = 0;
    uint64_t gained = 0;

    for (uint64_t *layer = word + 1; layer <= word + 1 + layers->breaks; layer++) {
        uint64_t forwards = layer[-layers->down] | layer[-layers->across] >> 63;
        uint64_t backwards = layer[layers->down] | layer[0] >> 1 | layer[layers->across] << 63;
        uint64_t entered = seed | forwards | backwards;

        /* A wall is entered from the layer with one break fewer. */
        uint64_t broken = (entered_with_fewer | reached << 1) & walls;
        reached |= bits_fill_right((entered | broken << 1) & open, open) | broken | layer[0];

        gained |= reached ^ layer[0];
        layer[0] = reached;
        entered_with_fewer = entered;
    }
    return __builtin_popcountll(gained);
}

ALWAYS_INLINE void load_walls(const Layers *layers, const GridfuzzGrid *grid, int row, bool avx2) {
    memset(word_at(layers, row, 0), 0, (size_t)layers->down * sizeof(uint64_t));
    for (int word = 0; row < grid->rows && word < layers->words; word++)
        *word_at(layers, row, word) = bits_match(grid, row, 64 * word, '1', avx2);
}

/* Advances the words of a row that are `due`, and adds to the credit. Returns those that gain. */
ALWAYS_INLINE uint32_t advance_row(const Layers *layers, int row, uint32_t due, int visit_cost,
                                   long *credit) {
    uint32_t all_words = (1U << layers->words) - 1;
    uint32_t changed = 0;

    for (; due; due &= due - 1) {
        int word = __builtin_ctz(due);
        uint64_t inside = word == layers->words - 1 ? layers->last_word_cells : ~0ULL;
        bool has_start = row == 0 && word == 0;
        int gained = advance(layers, word_at(layers, row, word), inside, has_start);
        *credit += gained * CREDIT_PER_GAIN - visit_cost;

        /* A step to the right is taken in this same round. */
        uint32_t gain_bit = (uint32_t)(gained > 0) << word;
        changed |= gain_bit;
        due |= gain_bit << 1 & all_words;
    }
    return changed;
}

ALWAYS_INLINE bool has_reached_goal(const Layers *layers, const GridfuzzGrid *grid) {
    const uint64_t *last_word = word_at(layers, grid->rows - 1, layers->words - 1);
    int bit = (grid->cols - 1) % 64;
    return last_word[1 + layers->breaks] >> bit & 1;
}

/* due[row] has a bit for each word that a neighbour's gain may let someone into. */
ALWAYS_INLINE int sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks, bool avx2) {
    int words = (grid->cols + 63) / 64;
    int loaded = 0;
    Layers layers = {.table = solver->layers,
                     .across = breaks + 2,
                     .down = (ptrdiff_t)(words + 1) * (breaks + 2),
                     .breaks = breaks,
                     .words = words,
                     .last_word_cells = ~0ULL >> (words * 64 - grid->cols)};
    uint32_t due_rows[SIDE_LIMIT + 2] = {0, 1};
    uint32_t *due = due_rows + 1;
    int visit_cost = (breaks + 4) * solver->path.sweep_yield / 4;

    memset(layers.table, 0, (size_t)(layers.down + layers.across) * sizeof(uint64_t));
    load_walls(&layers, grid, loaded, avx2);
    long credit = (long)grid->rows * grid->cols / CELLS_PER_FREE_GAIN * CREDIT_PER_GAIN;

    /* A round goes down from `top`, the first row that may be due. Rows are loaded as it gets near.
     */
    int top = 0;
    for (int round = 0; top < grid->rows; round++) {
        int first_row = top;
        top = grid->rows;
        for (int row = first_row; row <= loaded && row < grid->rows; row++) {
            if (!due[row]) continue;
            if (row == loaded) load_walls(&layers, grid, ++loaded, avx2);
            uint32_t changed = advance_row(&layers, row, due[row], visit_cost, &credit);

            /* A row that has gained wakes itself and both of its neighbours. */
            due[row] = changed | changed >> 1;
            due[row - 1] |= changed;
            due[row + 1] |= changed;
            if (changed) top = smaller(top, larger(row - 1, 0));
        }

        if (loaded >= grid->rows - 1 && has_reached_goal(&layers, grid))
            return grid->rows + grid->cols - 1 + 2 * round;
        credit -= solver->path.sweep_yield * (loaded / 8 + 1);
        if (credit < 0) return UNSETTLED;
    }
    return GRIDFUZZ_NO_ROUTE;
}

AVX2_TARGET static int sweep_avx2(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks) {
    return sweep(solver, grid, breaks, true);
}

int gridfuzz_solve_breakthrough(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks) {
    if (!grid_fits(grid, SIDE_LIMIT) || breaks < 0 || breaks > BREAKS_LIMIT)
        return GRIDFUZZ_INVALID;
    if (breaks == 1) return gridfuzz_solve_wallbreak(solver, grid);

    Cell goal = {grid->rows - 1, grid->cols - 1};
    if (gridfuzz_beam(solver, grid, (Cell){0, 0}, goal, '1', breaks))
        return grid->rows + grid->cols - 1;

    int answer = UNSETTLED;
    if (grid->rows * grid->cols >= solver->path.sweep_cells)
        answer = solver->path.avx2 ? sweep_avx2(solver, grid, breaks)
                                   : sweep(solver, grid, breaks, false);
    return answer == UNSETTLED ? gridfuzz_breaks_queue(solver, grid, breaks) : answer;
}
