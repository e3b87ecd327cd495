/* Whether one version is faster than another, from rounds in which both were timed. */
#pragma once

#include "bench/median.h"

/* Whatever the noise is like, the true median ratio lies between the third least and the third
 * greatest of 15 ratios 99.3% of the time. */
enum { CHANGE_ROUNDS = 15, ROUNDS_OUTSIDE = 2 };

/* Merely moving code or memory to other addresses can change a speed by this factor. */
#define PLACEMENT_NOISE 1.03

typedef struct {
    double speed_up;    /* the median of the rounds' ratios */
    double least, most; /* its interval */
} SpeedChange;

static inline SpeedChange change_between(const double before[CHANGE_ROUNDS],
                                         const double after[CHANGE_ROUNDS]) {
    double ratios[CHANGE_ROUNDS];
    for (int round = 0; round < CHANGE_ROUNDS; round++)
        ratios[round] = before[round] / after[round];
    double middle = median(ratios, CHANGE_ROUNDS);
    return (SpeedChange){middle, ratios[ROUNDS_OUTSIDE],
                         ratios[CHANGE_ROUNDS - 1 - ROUNDS_OUTSIDE]};
}

static inline const char *change_verdict(SpeedChange change) {
    if (change.least > PLACEMENT_NOISE) return "faster";
    return change.most < 1 / PLACEMENT_NOISE ? "slower" : "no measurable change";
}
