/* Carries out the scheduler's actions: runs a feed in worker processes until the first failure, and
 * pauses them for the work on a slow run. */
#pragma once

#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/types.h"

typedef struct Pool Pool;
struct Pool {
    Judge *judge; /* trouble is left there */
    const CampaignOptions *options;
    Campaign *campaign; /* gets the counts, the growth and any failure */
    Feed feed;
    Plan plan;
    bool tests_luck; /* in every run */
    bool runs_extremes_cold;
    Progress progress;

    /* Unless it is NULL, this is called now and then with scheduler_done(). To return false ends
     * the run. */
    bool (*watch)(Pool *pool, uint64_t done);
    void *watcher; /* for the use of `watch` */
};

/* Begins the feed, and runs it. Returns the scheduler_done() at the end. */
uint64_t pool_run(Pool *pool);
