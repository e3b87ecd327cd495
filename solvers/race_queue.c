/* The race as one breadth-first search, in which each cell's byte lists its free neighbours.
 *
 * Invariant: a cell is taken by the first entry for it that leaves the queue, and any later one
 * finds no way on. The hazard wins ties because its entries are ahead of the walker's in every
 * tick. It need not follow the walker into his cells, since it could never overtake him there. */
#include "solvers/bits.h"
#include "solvers/race_ground.h"
#include "solvers/race_passage.h"

enum { LONG_PASSAGE = 12, SHORT_BURSTS = 4 };

static void add_seed(Front *front, int index, uint32_t flag) {
    *front->tail++ = (uint32_t)index << INDEX_SHIFT | flag | UNREAD | ALL_WAYS;
}

ALWAYS_INLINE void add_sources(Front *front, Loader *loader, bool avx2) {
    const GridfuzzGrid *grid = loader->race->grid;
    for (int row = 0; row < grid->rows; row++) {
        const char *text = grid_row(grid, row);
        const char *source = memchr(text, '*', (size_t)(grid_end(grid) - text));
        if (!source) return;

        /* Skip to that source's row, and queue all sources in it. */
        row += (int)((size_t)(source - text) / grid->stride);
        gridfuzz_race_load(loader, row);
        for (int col = 0; col < grid->cols; col += 64)
            for (uint64_t bits = bits_match(grid, row, col, '*', avx2); bits; bits &= bits - 1)
                add_seed(front, index_of(loader->width, row, col + __builtin_ctzll(bits)), 0);
    }
}

AVX2_TARGET static void add_sources_avx2(Front *front, Loader *loader) {
    add_sources(front, loader, true);
}

/* Unlike successors_push, this leaves out a cell that is in the queue already, as most neighbours
 * on open ground are. */
ALWAYS_INLINE uint32_t *try_way(uint32_t *tail, uint32_t entry, uint8_t *at, unsigned ways, int way,
                                ptrdiff_t step) {
    if (!(ways & 1U << way) || !(at[step] & UNQUEUED)) return tail;
    at[step] &= ~UNQUEUED;
    *tail = entry_moved(entry, step, 1, way);
    return tail + 1;
}

/* Takes the entries up to `stop`. It ends early, with that entry at the head, at an UNREAD cell.
 * Returns the answer, GRIDFUZZ_NO_ROUTE if no entry was the walker's, or else UNSETTLED. */
ALWAYS_INLINE int run_burst(Front *front, const uint32_t *stop, bool branching) {
    uint32_t *head = front->head;
    uint32_t *tail = front->tail;
    uint32_t flags = 0;
    uint8_t *ground = front->ground;
    ptrdiff_t width = front->steps[DOWN];

    do {
        uint32_t entry = *head;
        uint8_t *at = ground + entry_index(entry);
        unsigned ways = *at & entry & (ALL_WAYS | EXIT | UNREAD);
        if (__builtin_expect(ways > ALL_WAYS, 0)) {
            if (ways & EXIT) return front_time_of(front, entry) + 1;
            flags = WALKER_FLAG; /* he may still be further back in the queue */
            break;
        }

        head++;
        *at = 0;
        flags |= entry;
        if (branching) {
            tail = try_way(tail, entry, at, ways, RIGHT, 1);
            tail = try_way(tail, entry, at, ways, LEFT, -1);
            tail = try_way(tail, entry, at, ways, DOWN, width);
            tail = try_way(tail, entry, at, ways, UP, -width);
        } else {
            tail = successors_push(&front->successors, tail, entry | ALL_WAYS, ways);
        }
    } while (head < tail && head < stop);

    front->head = head;
    front->tail = tail;
    return flags & WALKER_FLAG ? UNSETTLED : GRIDFUZZ_NO_ROUTE;
}

/* Whether a tile would hold several of the front's cells: those of an open front touch at corners.
 */
static bool is_dense(const Front *front, int width) {
    enum { SAMPLE = 96 };
    int count = smaller((int)(front->tail - front->head) - 1, SAMPLE);
    int touching = 0;
    for (const uint32_t *entry = front->tail - count; entry < front->tail; entry++) {
        int apart = __builtin_abs((int)entry_index(entry[0]) - (int)entry_index(entry[-1]));
        touching += __builtin_abs(apart - width) == 1;
    }
    return 3 * touching >= count;
}

int gridfuzz_race_queue(GridfuzzSolver *solver, const Race *race) {
    const SolverPath *path = &solver->path;
    int width = race->grid->cols + 1;
    Loader loader = {solver, race, width, path->band_cells / width + 1};
    Front front;
    front_begin(&front, solver->ground, solver->queue, width);

    if (path->avx2)
        add_sources_avx2(&front, &loader);
    else
        add_sources(&front, &loader, false);
    gridfuzz_race_load(&loader, race->start.row);
    add_seed(&front, index_of(width, race->start.row, race->start.col), WALKER_FLAG);

    ptrdiff_t entries_before = 1;
    ptrdiff_t short_bursts = 0;
    while (front.tail != front.head) {
        ptrdiff_t entries = front.tail - front.head;
        if (entries > path->tile_entries && is_dense(&front, width))
            return gridfuzz_race_tiles(solver, race);

        /* After a long passage, another probably begins just past the fork. */
        if (entries == entries_before && entries <= path->passage_entries &&
            gridfuzz_race_passage(&front) >= LONG_PASSAGE)
            short_bursts = SHORT_BURSTS;
        bool is_at_fork = short_bursts > 0;
        short_bursts--;
        int burst = is_at_fork ? smaller(path->burst, 6 * (int)entries) : path->burst;
        entries_before = entries;

        int index = (int)entry_index(*front.head);
        if (front.ground[index] & UNREAD) gridfuzz_race_load(&loader, index / width - 1);

        const uint32_t *stop = front_next_burst(&front, burst, path->slide_after);
        bool is_predictable = is_at_fork || front_is_predictable(&front, path->burst);
        int answer = path_branches(path, is_predictable) ? run_burst(&front, stop, true)
                                                         : run_burst(&front, stop, false);
        if (answer != UNSETTLED) return answer;
    }
    return GRIDFUZZ_NO_ROUTE;
}
