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

/* What a visit to a word must gain, for each layer, to beat the search; and the start that a sweep
 * gets. */
enum { YIELD_DIVISOR = 3, CELLS_PER_CREDIT = 16 };

static uint64_t *word_at(const Layers *layers, int row, int word) {
    return layers->table + (row + 1) * layers->down + (word + 1) * layers->across;
}

/* Returns how many cells some layer gains. */
ALWAYS_INLINE int advance(const Layers *layers, uint64_t *word, uint64_t inside, uint64_t seed) {
    uint64_t walls = word[0];
    uint64_t open = inside & ~walls;
    uint64_t lower = 0;
    uint64_t into_lower = 0;
    uint64_t gained = 0;

    for (uint64_t *layer = word + 1; layer <= word + 1 + layers->breaks; layer++) {
        uint64_t into = seed | layer[-layers->down] | layer[-layers->across] >> 63 |
                        layer[layers->down] | layer[0] >> 1 | layer[layers->across] << 63;
        uint64_t broken = (into_lower | lower << 1) & walls;
        lower |= bits_fill_right((into | broken << 1) & open, open) | broken | layer[0];
        gained |= lower ^ layer[0];
        layer[0] = lower;
        into_lower = into;
    }
    return __builtin_popcountll(gained);
}

ALWAYS_INLINE void load_walls(const Layers *layers, const GridfuzzGrid *grid, int row, bool avx2) {
    memset(word_at(layers, row, 0), 0, (size_t)layers->down * sizeof(uint64_t));
    for (int word = 0; row < grid->rows && word < layers->words; word++)
        *word_at(layers, row, word) = bits_match(grid, row, 64 * word, '1', avx2);
}

/* due[row] has a bit for each word that a neighbour's gain may let someone into. */
ALWAYS_INLINE int sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks, bool avx2) {
    int words = (grid->cols + 63) / 64;
    int loaded = 0;
    Layers layers = {solver->layers, breaks + 2, (ptrdiff_t)(words + 1) * (breaks + 2),
                     breaks,         words,      ~0ULL >> (words * 64 - grid->cols)};
    uint32_t due_rows[SIDE_LIMIT + 2] = {0, 1};
    uint32_t *due = due_rows + 1;
    uint32_t all = (1U << words) - 1;

    memset(layers.table, 0, (size_t)(layers.down + layers.across) * sizeof(uint64_t));
    load_walls(&layers, grid, loaded, avx2);
    long credit = (long)grid->rows * grid->cols / CELLS_PER_CREDIT * YIELD_DIVISOR;

    for (int round = 0, top = 0; top < grid->rows; round++) {
        int row = top;
        for (top = grid->rows; row <= loaded && row < grid->rows; row++) {
            if (!due[row]) continue;
            if (row == loaded) load_walls(&layers, grid, ++loaded, avx2);

            uint32_t changed = 0;
            for (uint32_t now = due[row]; now; now &= now - 1) {
                int word = __builtin_ctz(now);
                int gained =
                    advance(&layers, word_at(&layers, row, word),
                            word == words - 1 ? layers.last_word_cells : ~0ULL, !row && !word);
                credit += gained * YIELD_DIVISOR - (breaks + 4) * solver->path.sweep_yield / 4;
                changed |= (uint32_t)(gained > 0) << word;
                now |= (uint32_t)(gained > 0) << word << 1 & all;
            }

            /* A row that has gained wakes itself and both of its neighbours. */
            due[row] = changed | changed >> 1;
            due[row - 1] |= changed;
            due[row + 1] |= changed;
            if (changed) top = smaller(top, larger(row - 1, 0));
        }

        if (loaded >= grid->rows - 1 &&
            word_at(&layers, grid->rows - 1, words - 1)[1 + breaks] >> (grid->cols - 1) % 64 & 1)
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
    if (gridfuzz_beam(solver, grid, (Cell){0, 0}, (Cell){grid->rows - 1, grid->cols - 1}, '1',
                      breaks))
        return grid->rows + grid->cols - 1;

    int answer = UNSETTLED;
    if (grid->rows * grid->cols >= solver->path.sweep_cells)
        answer = solver->path.avx2 ? sweep_avx2(solver, grid, breaks)
                                   : sweep(solver, grid, breaks, false);
    return answer == UNSETTLED ? gridfuzz_breaks_queue(solver, grid, breaks) : answer;
}
