/* Queues up to four neighbours without a branch, which a maze would make unpredictable. A set of
 * ways has a bit for each. */
#pragma once

#include "solvers/solver.h"

#include <string.h>

enum { RIGHT, LEFT, DOWN, UP, WAYS };
enum { ALL_WAYS = (1 << WAYS) - 1 };

typedef uint32_t Four __attribute__((vector_size(WAYS * sizeof(uint32_t))));

/* For each set of ways, what to add to a queue entry to get its successors. */
typedef struct {
    Four steps[ALL_WAYS + 1];
} Successors;

static inline void successors_begin(Successors *successors, Four step_by_way) {
    successors->steps[0] = (Four){0};

    /* Each set is a set of lower ways, with one way put in front. */
    for (int way = 0; way < WAYS; way++)
        for (int ways = 0; ways < 1 << way; ways++) {
            Four rest = successors->steps[ways];
            successors->steps[1 << way | ways] =
                (Four){step_by_way[way], rest[0], rest[1], rest[2]};
        }
}

/* Always writes four entries, and keeps as many as there are ways. Returns the new tail. */
ALWAYS_INLINE uint32_t *successors_push(const Successors *successors, uint32_t *tail,
                                        uint32_t entry, unsigned ways) {
    static const uint8_t counts[ALL_WAYS + 1] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Four entries = successors->steps[ways] + entry;
    memcpy(tail, &entries, sizeof entries);
    return tail + counts[ways];
}
