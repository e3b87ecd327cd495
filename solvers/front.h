/* A breadth-first queue that can take up to four neighbours without a branch.
 *
 * Invariant: entries are in order of time, and the first and last differ by at most one tick.
 * An entry holds its index into `ground`, a flag, and its time modulo 1024; the full time is
 * brought up to date between bursts, which are shorter than that. */
#pragma once

#include "solvers/solver.h"

#include <string.h>

enum { INDEX_MASK = (1 << 21) - 1, WALKER_FLAG = 1 << 21, TICK_SHIFT = 22, TICK_MASK = 1023 };

enum { PATTERN_SAMPLE = 12, LONGEST_PERIOD = 16 };

typedef uint32_t Four __attribute__((vector_size(4 * sizeof(uint32_t))));

typedef struct {
    Four steps[16]; /* for each set of ways, what to add to an entry to get its successors */
    uint32_t *base, *head, *tail;
    int time;       /* of an entry at most one burst before the head */
    int until_look; /* entries until the next look for a pattern */
    bool was_predictable;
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
    front->time = front->until_look = 0;
    front->was_predictable = false;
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

/* An entry after going `ticks` times by `step`. */
ALWAYS_INLINE uint32_t front_moved(uint32_t entry, ptrdiff_t step, int ticks) {
    return entry + (uint32_t)(step * ticks) + ((uint32_t)ticks << TICK_SHIFT);
}

/* Whether the entries before `at` advance by one pattern over and over. */
static inline bool entries_repeat(const uint32_t *at, int longest_period) {
    for (int period = 1; period <= longest_period; period++) {
        int alike = 0;
        for (const uint32_t *entry = at - 1;
             alike < PATTERN_SAMPLE &&
             entry[0] - entry[-period] == entry[-period] - entry[-2 * period];
             entry--)
            alike++;
        if (alike == PATTERN_SAMPLE) return true;
    }
    return false;
}

/* Branches are faster where the processor can predict them: along passages and on open ground. */
static inline bool front_is_predictable(Front *front, const SolverPath *path) {
    ptrdiff_t entries = front->tail - front->head;
    if (path->branching != BRANCH_IF_PREDICTABLE) return path->branching == BRANCH_ALWAYS;
    front->until_look -= larger((int)entries, path->burst);
    const uint32_t *middle = front->head + entries / 2;
    if (front->until_look > 0 || middle - front->base < PATTERN_SAMPLE + 2 * LONGEST_PERIOD)
        return front->was_predictable;
    front->until_look = 6 * path->burst;
    return front->was_predictable = entries_repeat(middle, LONGEST_PERIOD);
}

static inline int front_time_of(const Front *front, uint32_t entry) {
    return front->time + (int)(((entry >> TICK_SHIFT) - (uint32_t)front->time) & TICK_MASK);
}

/* Readies a front that is not empty for a burst, which takes every present entry at least.
 * Sliding the entries back keeps the queue in the cache. Returns where the burst stops. */
static inline uint32_t *front_next_burst(Front *front, int burst, int slide_after) {
    int entries = (int)(front->tail - front->head);
    front->time = front_time_of(front, *front->head);
    if (front->head - front->base > larger(slide_after, entries)) {
        memcpy(front->base, front->head, (size_t)entries * sizeof(uint32_t));
        front->head = front->base;
        front->tail = front->base + entries;
    }
    return front->head + larger(entries, burst);
}
