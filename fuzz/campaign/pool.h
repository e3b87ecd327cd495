/* Runs a feed against a subject in worker processes, until the first failure.
 *
 * When a worker finds one, the others still finish every lower batch, so the failure that comes
 * back is the feed's first, however many jobs there are. Only a slow subject, whose work is cut to
 * what it can afford, may get another. */
#pragma once

#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/rota.h"
#include "fuzz/campaign/tally.h"

typedef struct {
    Subject *subject;
    RotaPlan rota;
    int jobs;
    Progress *progress;
    /* Called now and then with what would be the result's `done`, unless it is NULL. Returning
     * false ends the run. */
    bool (*watch)(void *context, uint64_t done);
    /* For a program; else both are NULL. The first is called once, at `ladder_time` or when a run
     * is overdue, and says whether it wants a closer look. The second then gets NULL, and otherwise
     * each input whose run is stuck. It fills in the pool's failure, and says whether that stands.
     */
    bool (*measure)(void *context);
    bool (*judge)(void *context, const Input *input);
    double ladder_time; /* 0: never */
    void *context;
} PoolPlan;

typedef struct {
    uint64_t done; /* each batch of the shard below this passed, or was passed over for its cost */
    bool failed;
    int missed_cases, missed_extremes; /* planned batches that were not run */
} PoolResult;

/* Adds to `tally`, and fills in `failure` if there is one. Trouble is left with the subject. */
PoolResult pool_run(const PoolPlan *plan, Tally *tally, Failure *failure);
