/* What the minimizer's tactics share: one predicate, its cache, and the best input so far. */
#pragma once

#include "fuzz/generate/enumerate.h"
#include "fuzz/run/judge.h"

/* Above this many cells, tactics that cost a run for each cell or line only take samples. */
enum { SMALL_INPUT = 2500 };

typedef struct {
    Judge *judge;
    Budget budget; /* for each candidate */
    const Format *format;
    SizeCap cap;
    Rng rng;
    bool confirm_each; /* accept only what cold runs confirm */
    Trial target;      /* the way to fail */
    Input best;
    Trial best_trial;
    Trial last;      /* of the latest candidate; only its verdict if that was cached */
    Input candidate; /* for a tactic to build the next one in */
    uint64_t runs, maps;
    double work;        /* seconds of runs so far; nominal inside the rig, so that results repeat */
    double run_seconds; /* what a run on a tiny map costs */
    struct {
        uint64_t hash;
        Verdict verdict;
    } rejected[1 << 14]; /* recent candidates that did not fail like the target */

    Enumeration all;
    uint64_t swept;       /* every map below this number was run, or is no smaller than the best */
    int cleared_cells;    /* ... and all those up to this size passed */
    bool fails_otherwise; /* some swept map failed, but not like the target */
    bool has_dropped; /* some candidate was not waited for, and might have failed like the target */
} Shrinker;

static inline bool shrinker_must_stop(const Shrinker *shrinker) {
    return judge_must_stop(shrinker->judge, shrinker->budget.deadline);
}

/* Runs a candidate unless it is time to stop. Returns whether it fails like the target, and keeps
 * it as the best if it is also the smallest yet. */
bool shrinker_try(Shrinker *shrinker, const Input *candidate);

/* Tries the shrinker's candidate, which replaces `input` if it fails alike. */
bool shrinker_adopt(Shrinker *shrinker, Input *input);

/* Where a number stands in an input. */
typedef struct {
    enum { QUANTITY_NUMBER, QUANTITY_VALUE, QUANTITY_ENTRY } kind;
    int map, list;
    int place; /* among the map's numbers, its cells, or the list's entries */
} Quantity;

/* Lowers it towards `least` by ever smaller steps. Returns whether it fell at all. */
bool shrinker_lower(Shrinker *shrinker, Input *input, Quantity quantity, int least);
