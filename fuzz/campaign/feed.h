/* A source of inputs, in numbered batches. A batch depends only on its number, so work can be
 * shared among jobs and shards, resumed, and replayed after a crash. */
#pragma once

#include "fuzz/corpus/corpus.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/generate/generate.h"

typedef enum {
    STAGE_FINDINGS,
    STAGE_CORPUS,
    STAGE_TINY,
    STAGE_HARD,
    STAGE_EXTREMES,
    STAGE_EXHAUSTIVE,
    STAGE_ENGINE,
    STAGE_LADDER,
    STAGE_COUNT
} Stage;

#define ENDLESS UINT64_MAX

/* A feed's batches, in order: small stored cases, enumerated maps, tiny generated maps, larger
 * ones, large stored cases, the extremes, and more generated maps. A campaign is partial unless it
 * has run the stored cases, the extremes and all before `tiny_end`. */
typedef struct {
    uint64_t cases_end, enumerated_end;
    uint64_t extremes_first, extremes_end; /* the large cases count among them */
    uint64_t end;                          /* or ENDLESS */
    uint64_t tiny_end;
} Batches;

typedef struct {
    /* What the caller chooses. */
    Generator generator;
    uint64_t seed;
    const Corpus *cases; /* may be NULL */
    bool are_findings;   /* the cases are earlier findings, not the corpus */
    bool is_exhaustive;  /* it has every map within the cap, in order of size, and nothing else */
    bool with_extremes, with_generated;
    bool ends_with_extremes; /* it has only the generated maps that come before them */
    bool in_bulk;            /* for a built-in subject: a batch has a millisecond of inputs */
    uint64_t skip;           /* batches after the extremes that an earlier campaign ran */

    /* What feed_begin adds. */
    Batches batches;
    Enumeration all;
    int large_cases;
    int bulk_inputs[SIZE_CLASSES]; /* in a batch of generated ones; 0 counts as 1 */
    uint64_t maps_per_batch;       /* of the enumerated ones */

    /* Of the latest input. */
    Stage stage;
    const char *label;    /* its name, or NULL */
    SizeClass size_class; /* if it was generated; else SIZE_CLASSES */
    Rng rng;
} Feed;

void feed_begin(Feed *feed);

/* Makes input number `position` of a batch; false past its end. Positions are asked for in order
 * from 0, with the same `input`. An enumerated map may be one that the problem does not allow. */
bool feed_next(Feed *feed, uint64_t batch, int position, Input *input);

/* For an exhaustive feed: how many maps the batches below `batch` hold. */
uint64_t feed_maps_before(const Feed *feed, uint64_t batch);
