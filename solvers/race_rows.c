/* The race on maps up to 64x64, with a row in a word and four words in a vector.
 *
 * Invariant: after t ticks `hazard` holds every cell within t of a source, and `walker` every
 * cell that the walker could have reached by then. Each lane holds a quarter of the rows, so the
 * rows above and below are the neighbouring vectors. A tick costs the same however few cells
 * move, so a thin front is handed over to the queue. */
#include "solvers/bits.h"
#include "solvers/race.h"

enum { LANES = 4, MAX_VECTORS = 64 / LANES, THIN_CELLS = 3 };

typedef uint64_t Vector __attribute__((vector_size(LANES * sizeof(uint64_t))));

typedef struct {
    int vectors; /* row r is lane r / vectors of vector r % vectors */
    Vector open[MAX_VECTORS], exits[MAX_VECTORS];
    Vector hazard[MAX_VECTORS + 1], walker[MAX_VECTORS + 1];
} Rows;

ALWAYS_INLINE bool any_bit(const Vector *vector) {
    return (*vector)[0] | (*vector)[1] | (*vector)[2] | (*vector)[3];
}

ALWAYS_INLINE uint64_t exits_in_row(const Race *race, int row) {
    if (race->to_den) {
        uint64_t den = 1ULL << race->den.col;
        if (row == race->den.row) return den << 1 | den >> 1;
        return __builtin_abs(row - race->den.row) == 1 ? den : 0;
    }
    return row == 0 || row == race->grid->rows - 1 ? ~0ULL : 1 | 1ULL << (race->grid->cols - 1);
}

/* Returns whether there is any source. */
ALWAYS_INLINE bool load(Rows *rows, const Race *race, bool avx2) {
    const GridfuzzGrid *grid = race->grid;
    uint64_t sources = 0;
    rows->vectors = (grid->rows + LANES - 1) / LANES;
    for (int lane = 0, row = 0; lane < LANES; lane++)
        for (int i = 0; i < rows->vectors; i++, row++) {
            bool inside = row < grid->rows;
            uint64_t start = row == race->start.row ? 1ULL << race->start.col : 0;
            uint64_t hazard = inside ? bits_match(grid, row, 0, '*', avx2) : 0;
            rows->open[i][lane] = inside ? bits_match(grid, row, 0, '.', avx2) | start : 0;
            rows->exits[i][lane] = exits_in_row(race, row);
            rows->walker[i][lane] = start;
            rows->hazard[i][lane] = hazard;
            sources |= hazard;
        }
    return sources;
}

/* Spreads `plane` by one step. Given the hazard, it stays out of it, gathers the cells that it
 * gained in found[0] and the exits among them in found[1], and may count the former. */
ALWAYS_INLINE void spread(const Rows *rows, Vector *plane, const Vector *hazard, Vector found[2],
                          int *gained_cells) {
    Vector last = plane[rows->vectors - 1], here = plane[0];
    Vector above = {0, last[0], last[1], last[2]};
    plane[rows->vectors] = (Vector){here[1], here[2], here[3], 0};
    for (int i = 0; i < rows->vectors; i++) {
        Vector below = plane[i + 1];
        Vector reached = (above | below | here << 1 | here >> 1) & rows->open[i];
        if (hazard) {
            reached &= ~(hazard[i] | here);
            found[0] |= reached;
            found[1] |= reached & rows->exits[i];
            for (int lane = 0; gained_cells && lane < LANES; lane++)
                *gained_cells += __builtin_popcountll(reached[lane]);
        }
        plane[i] = here | reached;
        above = here;
        here = below;
    }
}

ALWAYS_INLINE int race_rows(const SolverPath *path, const Race *race, bool avx2) {
    Rows rows;
    bool has_hazard = load(&rows, race, avx2);
    for (int tick = 1; tick <= path->rows_ticks; tick++) {
        Vector found[2] = {{0}, {0}};
        int gained_cells = 0;
        bool look = (tick & (path->thin_ticks - 1)) == 0;
        if (has_hazard) spread(&rows, rows.hazard, NULL, NULL, NULL);
        if (look)
            spread(&rows, rows.walker, rows.hazard, found, &gained_cells);
        else
            spread(&rows, rows.walker, rows.hazard, found, NULL);
        if (any_bit(&found[1])) return tick + 1;
        if (!any_bit(&found[0])) return GRIDFUZZ_NO_ROUTE;
        if (look && gained_cells < THIN_CELLS) break;
    }
    return UNSETTLED;
}

AVX2_TARGET static int race_rows_avx2(const SolverPath *path, const Race *race) {
    return race_rows(path, race, true);
}

int gridfuzz_race_rows(GridfuzzSolver *solver, const Race *race) {
    if (!solver->path.rows_ticks || !grid_fits(race->grid, 64)) return UNSETTLED;
    return solver->path.avx2 ? race_rows_avx2(&solver->path, race)
                             : race_rows(&solver->path, race, false);
}
