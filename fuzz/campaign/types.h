/* What a campaign is asked to do, and what it brings back. */
#pragma once

#include "fuzz/campaign/scheduler.h"
#include "fuzz/campaign/tally.h"
#include "fuzz/profile/growth.h"

typedef enum {
    ENGINE_RANDOM,
    ENGINE_EXHAUSTIVE,
    ENGINE_LIBFUZZER,
    ENGINE_AFL,
    ENGINE_ALL,
    ENGINE_COUNT
} Engine;

static inline const char *engine_name(Engine engine) {
    static const char *const names[] = {"random", "exhaustive", "libfuzzer", "afl", "all"};
    return names[engine];
}

static inline bool engine_is_guided(Engine engine) {
    return engine >= ENGINE_LIBFUZZER;
}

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
    const Corpus *earlier; /* findings, smallest first; may be NULL */
    const Corpus *corpus;  /* most lethal first; may be NULL */
    SizeCap cap;
    const Family *family;     /* NULL: all, and the extremes */
    const Solution *solution; /* that the subject was opened from */
    bool has_lucky_earlier;   /* some earlier finding was one of luck */

    /* No engine was asked for. The guided ones then get only the time that the planned inputs
     * leave, and their trouble is only a note. */
    bool is_default;

    /* Without `has_time`: how many generated inputs follow the extremes even after `seconds`. */
    int owed_inputs;
} CampaignOptions;

/* Whether the guided engines must repeat a search from its seed, as the random one does. */
static inline bool campaign_is_repeatable(const CampaignOptions *options) {
    return options->is_default && options->has_seed;
}

/* An engine can hold several failures by the time it is stopped. */
enum { MOST_FAILURES = 8 };

typedef struct {
    uint64_t seed;
    bool resumed;
    double began, seconds;
    double end;               /* by which the whole command should be over; 0 without --time */
    double began_on_calendar; /* for comparing with the times of files */
    Tally tally;
    int missed[STAGE_COUNT]; /* planned inputs that time or the user left out */
    bool is_complete;        /* nothing planned was left out, or a failure made it needless */
    bool exhausted;          /* an exhaustive campaign reached its end */
    int cleared_cells;       /* every map up to this size passes */
    Verdict *earlier;        /* for each earlier finding; in memory that the workers share */
    int earlier_count;
    char *queue; /* the folder of the guided engines' inputs; NULL if none ran */
    int queue_kept, queue_added;
    bool has_run[ENGINE_ALL];
    Error engine_trouble; /* why a default campaign went on without its guided engines */
    bool has_growth;      /* it has been measured, whatever came of it */
    Growth growth;
    bool has_sought_luck;
    int luck_inputs;    /* that the luck tests have passed */
    Strings luck_notes; /* on what the sanitizers report though no answer changes */
    int failure_count;
    Failure failures[MOST_FAILURES];
} Campaign;
