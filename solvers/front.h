/* A breadth-first queue that takes up to four neighbours without a branch.
 *
 * Invariant: entries are in order of time, and the first and last differ by at most one tick.
 * An entry holds its index into `ground`, a flag, and its time modulo 1024; the full time is
 * brought up to date between bursts, which are shorter than that. */
#pragma once

#include "solvers/solver.h"

#include <string.h>

enum { INDEX_MASK = (1 << 21) - 1, WALKER_FLAG = 1 << 21, TICK_SHIFT = 22, TICK_MASK = 1023 };

typedef uint32_t Four __attribute__((vector_size(4 * sizeof(uint32_t))));

typedef struct {
    Four steps[16]; /* for each set of ways, what to add to an entry to get its successors */
    uint32_t *base, *head, *tail;
    int time; /* of an entry at most one burst before the head */
} Front;

/* `across` and `down` are the index distances to the right and lower neighbours. */
static inline void front_begin(Front *front, uint32_t *queue, int across, int down) {
    const int steps[4] = {across, -across, down, -down};
    front->steps[0] = (Four){0};
    for (int way = 0; way < 4; way++)
        for (int ways = 0; ways < 1 << way; ways++) {
            Four rest = front->steps[ways];
            front->steps[1 << way | ways] =
                (Four){(uint32_t)(steps[way] + (1 << TICK_SHIFT)), rest[0], rest[1], rest[2]};
        }
    front->base = front->head = front->tail = queue;
    front->time = 0;
}

/* Ground bytes use bits 0 and 4. This gathers the first into bits 0-3, the second into 4-7. */
ALWAYS_INLINE unsigned ways_from(const uint8_t *at, ptrdiff_t across, ptrdiff_t down) {
    return at[across] + 2U * at[-across] + 4U * (at[down] + 2U * at[-down]);
}

ALWAYS_INLINE void close_around(uint8_t *at, ptrdiff_t across, ptrdiff_t down) {
    at[across] = at[-across] = at[down] = at[-down] = 0;
}

/* Always writes four entries, and keeps as many as there are ways. Returns the new tail. */
ALWAYS_INLINE uint32_t *front_push(const Front *front, uint32_t *tail, uint32_t entry,
                                   unsigned ways) {
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Four successors = front->steps[ways] + entry;
    memcpy(tail, &successors, sizeof successors);
    return tail + counts[ways];
}

static inline int front_time_of(const Front *front, uint32_t entry) {
    return front->time + (int)(((entry >> TICK_SHIFT) - (uint32_t)front->time) & TICK_MASK);
}

/* Readies a front that is not empty for a burst, which takes every present entry at least.
 * Sliding the entries back keeps the queue in the cache. Returns where the burst stops. */
static inline uint32_t *front_next_burst(Front *front, const SolverPath *path) {
    int entries = (int)(front->tail - front->head);
    front->time = front_time_of(front, *front->head);
    if (front->head - front->base > larger(path->slide_after, entries)) {
        memcpy(front->base, front->head, (size_t)entries * sizeof(uint32_t));
        front->head = front->base;
        front->tail = front->base + entries;
    }
    return front->head + larger(entries, path->burst);
}
