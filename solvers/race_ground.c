#include "solvers/race_ground.h"

#include "solvers/front.h"

enum { BLOCK = 32 };

ALWAYS_INLINE void mark_block(uint8_t *restrict is_free, const char *restrict text, int count) {
    for (int i = 0; i < count; i++) is_free[i] = text[i] == '.' ? UINT8_MAX : 0;
}

/* The last block of a row overlaps the one before. */
ALWAYS_INLINE void mark_row(uint8_t *is_free, const GridfuzzGrid *grid, int row) {
    int cols = grid->cols;
    is_free[cols] = 0;
    if (row < 0 || row == grid->rows) {
        memset(is_free, 0, (size_t)cols);
    } else if (cols < BLOCK) {
        mark_block(is_free, grid_row(grid, row), cols);
    } else {
        for (int col = 0; col < cols; col += BLOCK) {
            int from = smaller(col, cols - BLOCK);
            mark_block(is_free + from, grid_row(grid, row) + from, BLOCK);
        }
    }
}

/* A free cell has all bits set in `is_free`, so a mask picks the bit for the way to it. */
ALWAYS_INLINE void find_ways(uint8_t *restrict ground, const uint8_t *restrict is_free, int count,
                             ptrdiff_t width) {
    for (ptrdiff_t i = 0; i < count; i++)
        ground[i] = (is_free[i + 1] & 1 << RIGHT) | (is_free[i - 1] & 1 << LEFT) |
                    (is_free[i + width] & 1 << DOWN) | (is_free[i - width] & 1 << UP) |
                    (is_free[i] & UNQUEUED);
}

ALWAYS_INLINE void load_rows(const Loader *loader, int top, int bottom) {
    int width = loader->width;
    uint8_t *ground = loader->solver->ground;

    /* The second half of the ground is scratch space, for these rows and one on either side. */
    uint8_t *is_free = ground + PADDED_CELLS;
    for (int row = top - 1; row <= bottom + 1; row++)
        mark_row(is_free + index_of(width, row - top, 0), loader->race->grid, row);
    find_ways(ground + index_of(width, top, 0), is_free + width, (bottom - top + 1) * width, width);

    for (int i = 0; i < loader->race->exit_count; i++) {
        Area exits = loader->race->exits[i];
        for (int row = larger(exits.top, top); row <= smaller(exits.bottom, bottom); row++)
            for (int col = exits.left; col <= exits.right; col++)
                ground[index_of(width, row, col)] |= EXIT;
    }
}

AVX2_TARGET static void load_rows_avx2(const Loader *loader, int top, int bottom) {
    load_rows(loader, top, bottom);
}

static void mark_unread(const Loader *loader, int row) {
    bool is_on_map = row >= 0 && row < loader->race->grid->rows;
    if (!is_on_map || loader->is_loaded[row / loader->band_rows]) return;
    memset(loader->solver->ground + index_of(loader->width, row, 0), UNREAD | UNQUEUED,
           (size_t)loader->width);
}

void gridfuzz_race_load(Loader *loader, int row) {
    int band = row / loader->band_rows;
    int top = band * loader->band_rows;
    int bottom = smaller(top + loader->band_rows, loader->race->grid->rows) - 1;
    if (loader->is_loaded[band]) return;

    loader->is_loaded[band] = true;
    if (loader->solver->path.avx2)
        load_rows_avx2(loader, top, bottom);
    else
        load_rows(loader, top, bottom);
    mark_unread(loader, top - 1);
    mark_unread(loader, bottom + 1);
}
