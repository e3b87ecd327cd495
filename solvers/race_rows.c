/* The race on maps up to 64x64, with a row in a word and four words in a vector.
 *
 * Invariant: after t ticks `hazard` and `walker` hold the cells that each took in that tick, and
 * `free` those that neither has; the hazard goes first, as in race_queue.c. Each lane holds a
 * quarter of the rows, so the rows above and below are the neighbouring vectors. A tick costs the
 * same however few cells move, so a thin front is handed over to the queue. */
#include "solvers/bits.h"
#include "solvers/race.h"

enum { LANES = 4, MAX_VECTORS = ROWS_SIDE_LIMIT / LANES, THIN_CELLS = 3, THIN_ENOUGH = 6 };

typedef uint64_t Vector __attribute__((vector_size(LANES * sizeof(uint64_t))));

typedef struct {
    int vectors; /* row r is lane r / vectors of vector r % vectors */
    int exit_count, exit_vectors[MAX_VECTORS];
    Vector free[MAX_VECTORS], exits[MAX_VECTORS];
    Vector hazard[MAX_VECTORS + 1], walker[MAX_VECTORS + 1];
} Rows;

ALWAYS_INLINE bool any_bit(const Vector *vector) {
    return (*vector)[0] | (*vector)[1] | (*vector)[2] | (*vector)[3];
}

ALWAYS_INLINE void read_bits(RowBits *bits, const GridfuzzGrid *grid, bool avx2) {
    const char *text = grid->cells;
    const char *end = grid_end(grid);
    uint64_t inside = ~0ULL >> (64 - grid->cols);
    int row = 0;

    /* Rows far enough from the map's end need no care about where a load stops. */
    for (; avx2 && end - text >= 64 && row < grid->rows - 1; row++, text += grid->stride) {
        bits->free[row] = match_avx2(text, '.') & inside;
        bits->sources[row] = match_avx2(text, '*') & inside;
    }

    for (; row < grid->rows; row++) {
        bits->free[row] = bits_match(grid, row, 0, '.', avx2);
        bits->sources[row] = bits_match(grid, row, 0, '*', avx2);
    }

    for (; row % LANES; row++) {
        bits->free[row] = 0;
        bits->sources[row] = 0;
    }
}

AVX2_TARGET static void read_bits_avx2(RowBits *bits, const GridfuzzGrid *grid) {
    read_bits(bits, grid, true);
}

bool gridfuzz_race_read_rows(const GridfuzzSolver *solver, const GridfuzzGrid *grid,
                             RowBits *bits) {
    if (!solver->path.rows_ticks || larger(grid->rows, grid->cols) > ROWS_SIDE_LIMIT) return false;
    if (solver->path.avx2)
        read_bits_avx2(bits, grid);
    else
        read_bits(bits, grid, false);
    return true;
}

/* Deals the rows out to the lanes. */
ALWAYS_INLINE void deal(Rows *rows, const Race *race, const RowBits *bits) {
    int count = (race->grid->rows + LANES - 1) / LANES;
    rows->vectors = count;
    for (int i = 0; i < count; i++) {
        const uint64_t *free = bits->free + i;
        const uint64_t *sources = bits->sources + i;
        rows->free[i] = (Vector){free[0], free[count], free[2L * count], free[3L * count]};
        rows->hazard[i] =
            (Vector){sources[0], sources[count], sources[2L * count], sources[3L * count]};
        rows->walker[i] = (Vector){0};
        rows->exits[i] = (Vector){0};
    }
    rows->walker[race->start.row % count][race->start.row / count] = 1ULL << race->start.col;

    /* Mark the exits, and list the vectors that hold any. */
    uint32_t with_exits = 0;
    for (const Area *area = race->exits; area < race->exits + race->exit_count; area++) {
        uint64_t cols = ~0ULL >> (63 - area->right) & ~0ULL << area->left;
        int lane = area->top / count;
        int vector = area->top % count;
        for (int row = area->top; row <= area->bottom; row++) {
            rows->exits[vector][lane] |= cols;
            with_exits |= 1U << vector;

            vector++;
            if (vector < count) continue;
            vector = 0;
            lane++;
        }
    }

    rows->exit_count = 0;
    for (; with_exits; with_exits &= with_exits - 1)
        rows->exit_vectors[rows->exit_count++] = __builtin_ctz(with_exits);
}

/* Moves a front on by one step, into free cells only, and gathers its cells in `any`. */
ALWAYS_INLINE void spread(Rows *rows, Vector *front, Vector *any) {
    /* The neighbours of the first and the last vector lie one lane over. */
    Vector last = front[rows->vectors - 1];
    Vector here = front[0];
    Vector above = {0, last[0], last[1], last[2]};
    front[rows->vectors] = (Vector){here[1], here[2], here[3], 0};

#pragma GCC unroll 16
    for (int i = 0; i < rows->vectors; i++) {
        Vector below = front[i + 1];
        Vector reached = (above | below | (here + here) | here >> 1) & rows->free[i];
        rows->free[i] ^= reached;
        front[i] = reached;
        *any |= reached;
        above = here;
        here = below;
    }
}

ALWAYS_INLINE bool walker_is_at_exit(const Rows *rows) {
    Vector found = {0};
    for (int i = 0; i < rows->exit_count; i++)
        found |= rows->walker[rows->exit_vectors[i]] & rows->exits[rows->exit_vectors[i]];
    return any_bit(&found);
}

/* Stops counting soon after `enough`. */
ALWAYS_INLINE int walker_cells(const Rows *rows, int enough) {
    int cells = 0;
    for (int i = 0; i < rows->vectors && cells < enough; i++)
        for (int lane = 0; lane < LANES; lane++)
            cells += __builtin_popcountll(rows->walker[i][lane]);
    return cells;
}

ALWAYS_INLINE int race_rows(const SolverPath *path, const Race *race, const RowBits *bits) {
    Rows rows;
    deal(&rows, race, bits);
    bool hazard_moves = true;

    int thinness = 0;
    for (int tick = 1; tick <= path->rows_ticks; tick++) {
        Vector hazard = {0};
        Vector walker = {0};
        if (hazard_moves) spread(&rows, rows.hazard, &hazard);
        hazard_moves = any_bit(&hazard);
        spread(&rows, rows.walker, &walker);

        if (walker_is_at_exit(&rows)) return tick + 1;
        if (!any_bit(&walker)) return GRIDFUZZ_NO_ROUTE;

        /* Now and then, add up by how many cells the walker's front falls short of THIN_CELLS. */
        if (tick & (path->thin_ticks - 1)) continue;
        thinness += THIN_CELLS;
        thinness = larger(thinness - walker_cells(&rows, thinness), 0);
        if (thinness >= THIN_ENOUGH) break;
    }
    return UNSETTLED;
}

AVX2_TARGET static int race_rows_avx2(const SolverPath *path, const Race *race,
                                      const RowBits *bits) {
    return race_rows(path, race, bits);
}

int gridfuzz_race_rows(const GridfuzzSolver *solver, const Race *race, const RowBits *bits) {
    return solver->path.avx2 ? race_rows_avx2(&solver->path, race, bits)
                             : race_rows(&solver->path, race, bits);
}
