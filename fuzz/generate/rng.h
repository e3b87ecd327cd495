/* SplitMix64: the same numbers on every machine. To keep maps the same across compilers too,
 * never draw twice in one expression or argument list, where C leaves the order open. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    rng->state += 0x9e3779b97f4a7c15;
    uint64_t value = rng->state;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/* Each pair of seed and stream gives an unrelated sequence. */
static inline Rng rng_for(uint64_t seed, uint64_t stream) {
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ stream;
    return (Rng){rng_next(&rng)};
}

/* From 0 to bound - 1. */
static inline int rng_below(Rng *rng, int bound) {
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

/* Both ends included. */
static inline int rng_between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int percent) {
    return rng_below(rng, 100) < percent;
}

/* Picks one of several candidates as they come, each as likely. Call it for each, with `seen`
 * starting at 0. Returns whether this one replaces the choice so far. */
static inline bool rng_replaces_choice(Rng *rng, int *seen) {
    *seen += 1;
    return rng_below(rng, *seen) == 0;
}

#define RNG_PICK(rng, array) ((array)[rng_below(rng, (int)(sizeof(array) / sizeof((array)[0])))])
