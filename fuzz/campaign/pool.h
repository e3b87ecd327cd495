/* Runs a feed against a subject in worker processes, until the first failure.
 *
 * When a worker finds one, the others still finish every lower batch, so the failure that comes
 * back is the feed's first, however many jobs there are. */
#pragma once

#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/tally.h"

/* Part `index`, from 0, of `count`: the batches with that remainder. */
typedef struct {
    int index, count;
} Shard;

typedef struct {
    Subject *subject;
    Feed *feed;
    int jobs;
    Shard shard;
    uint64_t first;   /* the batch to begin with */
    double deadline;  /* after it no run starts ... */
    bool is_thorough; /* ... except, with this, those of the feed's required batches */
    Progress *progress;
} PoolPlan;

/* A confirmed failure, and where it came from. */
typedef struct {
    Input input;
    Trial trial;
    Stage stage;
    char label[128];
} Failure;

typedef struct {
    uint64_t done; /* each batch of the shard below this was run whole, and passed */
    bool failed;
} PoolResult;

/* Adds to `tally`, and fills in `failure` if there is one. */
PoolResult pool_run(const PoolPlan *plan, Tally *tally, Failure *failure);
