/* Runs a feed against a subject in worker processes, until the first failure.
 *
 * When a worker finds one, the others still finish every lower batch, so the failure that comes
 * back is the feed's first, however many jobs there are. Only a slow subject, whose work is cut to
 * what it can afford, may get another. */
#pragma once

#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/rota.h"
#include "fuzz/campaign/tally.h"

/* What the pool's parent does about slow runs. Each function gets the plan's context. The last two
 * fill in the pool's failure, and say whether it stands. */
typedef struct {
    /* Called once, at `ladder_time` or when a run is overdue. If it returns true ... */
    bool (*measure)(void *context);
    bool (*follow_up)(void *context); /* ... this is called, while the workers wait */
    bool (*judge)(void *context, const Input *input); /* for each input whose run is stuck */
} Overseer;

typedef struct {
    Subject *subject;
    RotaPlan rota;
    int jobs;
    Progress *progress;
    /* Called now and then with what would be the result's `done`, unless it is NULL. Returning
     * false ends the run. */
    bool (*watch)(void *context, uint64_t done);
    const Overseer *overseer; /* for a program; else NULL */
    double ladder_time;       /* 0: never */
    void *context;
} PoolPlan;

typedef struct {
    uint64_t done; /* each batch of the shard below this passed, or was passed over for its cost */
    bool failed;
    int missed_cases, missed_extremes; /* planned batches that were not run */
} PoolResult;

/* Adds to `tally`, and fills in `failure` if there is one. Trouble is left with the subject. */
PoolResult pool_run(const PoolPlan *plan, Tally *tally, Failure *failure);
