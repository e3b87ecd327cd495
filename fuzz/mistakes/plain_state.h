/* The plain solver that the mistakes depart from: the hazard's times first, then the walker's
 * search. With SLIP_NONE it is right. Like a contest program it keeps its arrays from one case to
 * the next, but whatever the slip it never leaves them or loops forever. */
#pragma once

#include "fuzz/mistakes/slip.h"
#include "grid/map.h"
#include "grid/memory.h"

#include <stdint.h>

enum { UNREACHED = 1 << 30 };

typedef struct {
    int row, col, time;
    int broken; /* walls broken so far */
    int way;    /* of the last move */
} Step;

typedef struct {
    Step *steps;
    size_t head, tail, capacity;
} Steps;

typedef struct {
    const Format *format;
    Slip slip;
    int ways[4], manner;
    Map map;    /* as the program read it */
    int stride; /* of the two arrays, the same for every case of an input */
    int *hazard;
    uint16_t *visited; /* a bit for each number of broken walls */
    Steps sources, spreading, walking;
} Plain;

static inline void steps_push(Steps *steps, Step step) {
    if (steps->tail == steps->capacity)
        steps->steps =
            memory_reserve(steps->steps, &steps->capacity, steps->tail + 64, sizeof step);
    steps->steps[steps->tail++] = step;
}

/* The count of a loop that takes one tick's steps while "i < queue.size()". */
typedef struct {
    size_t taken;
    int tick;
} Round;

/* The tick in which such a loop takes the queue's next step. */
static inline int round_of_next(Round *round, const Steps *queue) {
    if (round->taken >= queue->tail - queue->head) *round = (Round){0, round->tick + 1};
    round->taken++;
    return round->tick;
}

/* Where a step to row or column -1 lands. */
static inline Step step_wrapped(const Plain *plain, Step to) {
    if (plain->slip != SLIP_NEGATIVE_INDEX) return to;
    if (to.row < 0) to.row += plain->map.rows;
    if (to.col < 0) to.col += plain->map.cols;
    return to;
}

/* Fills `hazard`, which the caller has cleared, and adds to `sources`. */
void plain_spread(Plain *plain);

/* The number of moves to the goal, or NO_ROUTE. */
int plain_walk(Plain *plain);
