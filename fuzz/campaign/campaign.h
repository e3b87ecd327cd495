/* Searches for inputs on which a subject fails, with any of the four engines. */
#pragma once

#include "fuzz/campaign/pool.h"

typedef enum {
    ENGINE_RANDOM,
    ENGINE_EXHAUSTIVE,
    ENGINE_LIBFUZZER,
    ENGINE_AFL,
    ENGINE_COUNT
} Engine;

const char *engine_name(Engine engine);

typedef struct {
    Engine engine;
    double seconds;
    bool has_time; /* the user set it, so it bounds even the extremes */
    uint64_t seed;
    bool has_seed; /* the user set it, so a random campaign starts over instead of resuming */
    int jobs;
    Shard shard;
    const char *out;
    bool has_out;
    const Corpus *corpus; /* most lethal first; may be empty */
    SizeCap cap;
    const Family *family; /* NULL: all, and the extremes */
} CampaignOptions;

/* An engine can hold several failures by the time it is stopped. */
enum { MOST_FAILURES = 8 };

typedef struct {
    uint64_t seed;
    bool resumed;
    double seconds;
    Tally tally;
    int extremes;      /* how many the campaign should run */
    bool exhausted;    /* an exhaustive campaign reached its end */
    int cleared_cells; /* every map up to this size passes */
    int failure_count;
    Failure failures[MOST_FAILURES];
    Subject *witness; /* NULL, or a sanitized build that the failures need; the caller closes it */
} Campaign;

/* `campaign` is zero-initialized, or holds an earlier result whose storage is then reused. */
void campaign_run(Subject *subject, const CampaignOptions *options, Campaign *campaign);
