/* The state that the minimizer's tactics share. */
#pragma once

#include "fuzz/generate/enumerate.h"
#include "fuzz/minimize/minimize.h"

/* Above this many cells, tactics that cost a run for each cell or line only take samples. */
enum { SMALL_INPUT = 2500 };

typedef struct {
    Subject *subject;
    const Format *format;
    SizeCap cap;
    Rng rng;
    double deadline;
    bool confirm_each; /* accept only what cold runs confirm */
    Trial target;      /* the way to fail */
    Input best;
    Trial best_trial;
    Trial last; /* of the latest run */
    uint64_t runs, maps;
    uint64_t rejected[1 << 13]; /* hashes of recent deletions that did not fail like the target */

    Enumeration all;
    uint64_t swept;       /* every map below this number was run, or is no smaller than the best */
    int cleared_cells;    /* ... and all those up to this size passed */
    bool fails_otherwise; /* some swept map failed, but not like the target */
} Shrinker;

bool shrinker_must_stop(const Shrinker *shrinker);

/* Runs a candidate unless it is time to stop. Returns whether it fails like the target, and keeps
 * it as the best if it is also the smallest yet. */
bool shrinker_try(Shrinker *shrinker, const Input *candidate);

/* Applies the tactics to a failing input until none helps. Returns whether that point was reached
 * with every deletion tried. */
bool tactics_shrink(Shrinker *shrinker, Input *input);

/* Runs ever larger maps, up to the size of the best, while whole sizes fit in `budget` runs.
 * Returns whether no smaller map is left. */
bool escape_by_sweep(Shrinker *shrinker, uint64_t budget);

/* Looks for other failures to shrink, among fresh maps and among variations of the best, for
 * `budget` runs. Returns early, and true, once the best has fewer cells. */
bool escape_by_restarts(Shrinker *shrinker, uint64_t budget);
