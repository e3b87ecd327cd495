/* The race as one breadth-first search.
 *
 * Invariant: a cell belongs to whoever reaches it first, and the hazard wins ties because its
 * entries are ahead of the walker's in every tick. The hazard need not follow the walker into his
 * cells, since it could never overtake him there. */
#include "solvers/bits.h"
#include "solvers/race.h"
#include "solvers/race_passage.h"

enum { LONG_PASSAGE = 12, SHORT_BURSTS = 4 };

/* One closed column parts the rows, and closed rows lie above and below. */
static int index_of(int width, int row, int col) {
    return (row + 1) * width + col + 1;
}

ALWAYS_INLINE void mark_free(uint8_t *restrict ground, const char *restrict text, int count) {
    for (int i = 0; i < count; i++) ground[i] = text[i] == '.';
}

ALWAYS_INLINE void load(uint8_t *ground, Front *front, const GridfuzzGrid *grid, bool avx2) {
    int cols = grid->cols, width = cols + 1;
    memset(ground, CLOSED, (size_t)width + 1);
    memset(ground + index_of(width, grid->rows, 0), CLOSED, (size_t)width);
    for (int row = 0; row < grid->rows; row++) {
        int first = index_of(width, row, 0);
        const char *text = grid_row(grid, row);
        if (cols < 32) mark_free(ground + first, text, cols);
        for (int col = 0; cols >= 32 && col < cols; col += 32) {
            int from = smaller(col, cols - 32); /* the last block overlaps the one before */
            mark_free(ground + first + from, text + from, 32);
        }
        ground[first + cols] = CLOSED;
        for (int word = 0; word * 64 < cols; word++)
            for (uint64_t bits = bits_match(grid, row, word, '*', avx2); bits; bits &= bits - 1)
                *front->tail++ = (uint32_t)(first + word * 64 + __builtin_ctzll(bits));
    }
}

AVX2_TARGET static void load_avx2(uint8_t *ground, Front *front, const GridfuzzGrid *grid) {
    load(ground, front, grid, true);
}

static void mark_exit(uint8_t *at) {
    if (*at) *at = FREE_EXIT;
}

static void mark_exits(uint8_t *ground, const Race *race) {
    int rows = race->grid->rows, cols = race->grid->cols, width = cols + 1;
    if (race->to_den) {
        uint8_t *den = ground + index_of(width, race->den.row, race->den.col);
        mark_exit(den - 1);
        mark_exit(den + 1);
        mark_exit(den - width);
        mark_exit(den + width);
        return;
    }
    for (int col = 0; col < cols; col++) {
        mark_exit(ground + index_of(width, 0, col));
        mark_exit(ground + index_of(width, rows - 1, col));
    }
    for (int row = 0; row < rows; row++) {
        mark_exit(ground + index_of(width, row, 0));
        mark_exit(ground + index_of(width, row, cols - 1));
    }
}

/* Returns the ground that was there. */
ALWAYS_INLINE unsigned try_step(uint32_t **tail, uint32_t entry, uint8_t *at, ptrdiff_t step) {
    unsigned ground = at[step];
    if (__builtin_expect(!ground, 1)) return CLOSED;
    at[step] = CLOSED;
    *(*tail)++ = front_moved(entry, step, 1);
    return ground;
}

ALWAYS_INLINE int run_burst(Front *front, const uint32_t *stop, uint8_t *ground, ptrdiff_t width,
                            bool branching) {
    uint32_t *head = front->head, *tail = front->tail, flags = 0;
    do {
        uint32_t entry = *head++;
        uint8_t *at = ground + (entry & INDEX_MASK);
        unsigned ways = 0;
        if (branching) {
            ways = try_step(&tail, entry, at, 1);
            ways |= try_step(&tail, entry, at, -1);
            ways |= try_step(&tail, entry, at, width);
            ways |= try_step(&tail, entry, at, -width);
        } else {
            ways = ways_from(at, 1, width);
            close_around(at, 1, width);
            tail = front_push(front, tail, entry, ways & 15);
        }
        if (ways > 15 && entry & WALKER_FLAG) return front_time_of(front, entry) + 2;
        flags |= entry;
    } while (head < tail && head < stop);
    front->head = head;
    front->tail = tail;
    return flags & WALKER_FLAG ? UNSETTLED : GRIDFUZZ_NO_ROUTE;
}

/* Whether a tile would hold several of the front's cells: those of an open front touch at corners.
 */
static bool is_dense(const Front *front, int width) {
    enum { SAMPLE = 96 };
    int count = smaller((int)(front->tail - front->head) - 1, SAMPLE), touching = 0;
    for (const uint32_t *entry = front->tail - count; entry < front->tail; entry++) {
        int apart = __builtin_abs((int)(entry[0] & INDEX_MASK) - (int)(entry[-1] & INDEX_MASK));
        touching += __builtin_abs(apart - width) == 1;
    }
    return 3 * touching >= count;
}

int gridfuzz_race_queue(GridfuzzSolver *solver, const Race *race) {
    int width = race->grid->cols + 1;
    uint8_t *ground = solver->ground;
    Front front;
    front_begin(&front, solver->queue, 1, width);
    if (solver->path.avx2)
        load_avx2(ground, &front, race->grid);
    else
        load(ground, &front, race->grid, false);
    mark_exits(ground, race);
    *front.tail++ = (uint32_t)index_of(width, race->start.row, race->start.col) | WALKER_FLAG;

    for (ptrdiff_t entries, before = 1, short_bursts = 0; (entries = front.tail - front.head);) {
        if (entries > solver->path.tile_entries && is_dense(&front, width))
            return gridfuzz_race_tiles(solver, race);
        /* After a long passage, another probably begins just past the fork. */
        if (entries == before && entries <= solver->path.passage_entries &&
            gridfuzz_race_passage(&front, ground, width) >= LONG_PASSAGE)
            short_bursts = SHORT_BURSTS;
        bool is_at_fork = short_bursts-- > 0;
        int burst = is_at_fork ? smaller(solver->path.burst, 6 * (int)entries) : solver->path.burst;
        before = entries;
        const uint32_t *stop = front_next_burst(&front, burst, solver->path.slide_after);
        int answer = is_at_fork || front_is_predictable(&front, &solver->path)
                         ? run_burst(&front, stop, ground, width, true)
                         : run_burst(&front, stop, ground, width, false);
        if (answer != UNSETTLED) return answer;
    }
    return GRIDFUZZ_NO_ROUTE;
}
