/* The queue and the ground of the race's breadth-first search.
 *
 * Invariant: entries are in order of time, and the first and last differ by at most one tick. An
 * entry holds its time modulo 64; the full time is brought up to date between bursts, which are
 * shorter than that. */
#pragma once

#include "solvers/successors.h"

/* A ground byte holds the ways to the cell's free neighbours, and these flags. It is 0 once the
 * cell has been taken. */
enum {
    EXIT = 16,
    UNREAD = 32,  /* its row has yet to be loaded */
    UNQUEUED = 64 /* the cell is free and, as far as anyone has noted, not in the queue */
};

/* An entry holds, from its lowest bit: the bits of a ground byte that concern it, its index into
 * the ground, and its time. Every way but the one that it came by concerns it, and so does UNREAD.
 * EXIT concerns only the walker, and so tells his entries from the hazard's. */
enum {
    WALKER_FLAG = EXIT,
    INDEX_SHIFT = 6,
    INDEX_MASK = (1 << 20) - 1,
    TICK_SHIFT = 26,
    TICK_MASK = 63
};

enum { PATTERN_SAMPLE = 12, LONGEST_PERIOD = 16 };

typedef struct {
    Successors successors;
    uint8_t *ground;
    ptrdiff_t steps[WAYS]; /* from a cell's index to its neighbours' */
    uint32_t *base, *head, *tail;
    int time;       /* of an entry at most one burst before the head */
    int until_look; /* entries until the next look for a pattern */
    bool was_predictable;
} Front;

ALWAYS_INLINE int opposite(int way) {
    return way ^ 1;
}

ALWAYS_INLINE uint32_t entry_index(uint32_t entry) {
    return entry >> INDEX_SHIFT & INDEX_MASK;
}

/* The entry after `ticks` steps that add up to `distance`, of which the last goes by `way`. */
ALWAYS_INLINE uint32_t entry_moved(uint32_t entry, ptrdiff_t distance, int ticks, int way) {
    uint32_t with_onward_ways = (entry | ALL_WAYS) - (1U << opposite(way));
    return with_onward_ways + ((uint32_t)distance << INDEX_SHIFT) + ((uint32_t)ticks << TICK_SHIFT);
}

static inline void front_begin(Front *front, uint8_t *ground, uint32_t *queue, int width) {
    *front = (Front){.steps = {1, -1, width, -width}};
    front->ground = ground;
    front->base = queue;
    front->head = queue;
    front->tail = queue;
    Four step_by_way = {0};
    for (int way = 0; way < WAYS; way++)
        step_by_way[way] = entry_moved(0, front->steps[way], 1, way) - ALL_WAYS;
    successors_begin(&front->successors, step_by_way);
}

/* Whether the last PATTERN_SAMPLE entries before `at` advance by equal steps, `period` apart. */
static inline bool entries_have_period(const uint32_t *at, int period) {
    for (const uint32_t *entry = at - 1; entry >= at - PATTERN_SAMPLE; entry--) {
        uint32_t step = entry[0] - entry[-period];
        uint32_t step_before = entry[-period] - entry[-2 * period];
        if (step != step_before) return false;
    }
    return true;
}

/* Whether the entries before `at` advance by one pattern over and over. */
static inline bool entries_repeat(const uint32_t *at) {
    for (int period = 1; period <= LONGEST_PERIOD; period++)
        if (entries_have_period(at, period)) return true;
    return false;
}

/* Whether the processor could predict branches here, as along passages and on open ground. */
static inline bool front_is_predictable(Front *front, int burst) {
    ptrdiff_t entries = front->tail - front->head;
    front->until_look -= larger((int)entries, burst);

    const uint32_t *middle = front->head + entries / 2;
    bool has_sample = middle - front->base >= PATTERN_SAMPLE + 2 * LONGEST_PERIOD;
    if (front->until_look <= 0 && has_sample) {
        front->until_look = 6 * burst;
        front->was_predictable = entries_repeat(middle);
    }
    return front->was_predictable;
}

static inline int front_time_of(const Front *front, uint32_t entry) {
    uint32_t ticks_ahead = ((entry >> TICK_SHIFT) - (uint32_t)front->time) & TICK_MASK;
    return front->time + (int)ticks_ahead;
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
