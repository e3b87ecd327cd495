/* The plain solver that the mistakes depart from: the hazard's times first, then the walker's
 * search. With true beliefs it is right. Like a contest program it keeps its arrays from one case
 * to the next, but whatever the slip it never leaves them or loops forever. */
#pragma once

#include "fuzz/mistakes/beliefs.h"
#include "grid/memory.h"
#include "reference/frontier.h"

#include <stdint.h>

enum { UNREACHED = 1 << 30 };

typedef struct {
    Position at; /* an entry that is left from an earlier case may lie off the map */
    State state; /* for the hazard, only the cost counts: it is the time */
    int way;     /* of the last move */
} Step;

typedef struct {
    Step *steps;
    size_t head, tail, capacity;
} Steps;

typedef struct {
    const Beliefs *beliefs;
    const Format *format; /* that of the beliefs */
    int manner;
    int ways[MAX_MOVES];
    Map map;     /* as the program read it */
    Map misread; /* holds its cells, where they are not the input's */
    Course course;

    /* The two arrays have the same shape for every case of an input. */
    int height, stride;
    int *hazard;
    uint8_t *visited;
    int mark_bytes;    /* for each cell, with a bit for each state */
    bool has_searched; /* on this case */

    Steps sources, spreading, walking;
    Frontier frontier;
    int breaks_in_all;
    uint16_t keys_in_all;
    int taken;     /* entries that the latest search has taken from its queue */
    int last_cell; /* of the last of those entries */
} Plain;

static inline int plain_index(const Plain *plain, Position at) {
    return (at.layer * plain->height + at.row) * plain->stride + at.col;
}

static inline bool plain_slips(const Plain *plain, Slip slip) {
    return plain->beliefs->slips[slip];
}

/* Whether the slip is in the walker's loop. By the program's manner, it is there, in the hazard's
 * loop, or in both. */
static inline bool plain_walker_slips(const Plain *plain, Slip slip) {
    return plain_slips(plain, slip) && !(plain->format->source && plain->manner == 1);
}

static inline bool plain_hazard_slips(const Plain *plain, Slip slip) {
    return plain_slips(plain, slip) && plain->manner;
}

/* Whether the program keeps one source, and takes the others for open ground in that manner. */
static inline bool plain_forgets_sources(const Plain *plain, bool for_walker) {
    bool keeps_one = plain_slips(plain, SLIP_FIRST_SOURCE) || plain_slips(plain, SLIP_LAST_SOURCE);
    bool forgets_for_all = plain->manner == 1;
    bool forgets_for_hazard = plain->manner == 2;
    return keeps_one && (forgets_for_all || (forgets_for_hazard && !for_walker));
}

/* 0 off the map. */
static inline char plain_ground(const Plain *plain, Position at) {
    int cell = course_cell(&plain->course, at);
    return (char)(cell < 0 ? 0 : plain->map.cells[cell]);
}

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

/* Where a step to index -1 lands. */
static inline Position position_wrapped(const Plain *plain, Position to) {
    if (!plain_slips(plain, SLIP_NEGATIVE_INDEX)) return to;
    if (to.row < 0) to.row += plain->course.height;
    if (to.col < 0) to.col += plain->map.cols;
    if (to.layer < 0) to.layer += plain->map.further_layers + 1;
    return to;
}

/* Whether the program believes the place to be on the map. */
bool plain_believes_inside(const Plain *plain, Position at);

/* Fills `hazard`, which the caller has cleared, and adds to `sources`. */
void plain_spread(Plain *plain);

/* Sets `*to` to the step after move number `way`, if the program takes that move. Where it would
 * leave the map, it only sets `*is_off`. */
bool plain_step(Plain *plain, const Step *from, int way, Step *to, bool *is_off);

/* Whether the program takes the walker to be ahead of the hazard there. */
bool plain_beats_hazard(const Plain *plain, const Step *step);

/* The usual search, and a recursive one with a cache. The context of each is a Plain. */
Explore plain_walk, plain_recurse;

/* A diameter from two searches of each region. */
int plain_sweep_twice(Plain *plain);
