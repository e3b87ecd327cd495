/* A source of inputs, in numbered batches. A batch depends only on its number, so work can be
 * shared among jobs and shards, resumed, and replayed after a crash. */
#pragma once

#include "fuzz/corpus/corpus.h"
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

typedef struct Feed Feed;
struct Feed {
    uint64_t batches;  /* or ENDLESS */
    uint64_t required; /* the batches below this are planned: a campaign without them is partial */
    /* So are these, the extremes. They cost so much that they take turns with the batches before.
     */
    uint64_t extremes_first, extremes_end;
    /* Makes input number `position` of a batch; false past its end. Positions are asked for in
     * order from 0, with the same `input`. */
    bool (*next)(Feed *feed, uint64_t batch, int position, Input *input);
    bool has_misfits;     /* some of its inputs are none that the problem allows */
    Stage stage;          /* of the latest input */
    const char *label;    /* its name, or NULL */
    SizeClass size_class; /* if it was generated; else SIZE_CLASSES */
};

/* Makes an input again, out of turn. */
static inline void feed_remake(Feed *feed, uint64_t batch, int position, Input *input) {
    for (int i = 0; i <= position; i++) feed->next(feed, batch, i, input);
}

typedef struct {
    Generator generator;
    uint64_t seed;
    bool in_bulk; /* for a subject inside the rig: batches of about a millisecond, not of one input
                   */
    const Corpus *corpus; /* may be NULL */
    bool with_extremes, with_generated;
    uint64_t skip; /* batches after the extremes that an earlier campaign ran */
} Schedule;

/* The corpus, tiny maps, hard maps, the extremes, and then all kinds without end. Free the feed. */
Feed *feed_scheduled(const Schedule *schedule);

/* Every map within the cap, in order of size. */
Feed *feed_exhaustive(const Format *format, SizeCap cap, bool in_bulk);

/* For an exhaustive feed: how many maps the batches below `batch` hold, and the largest size that
 * they cover whole. */
uint64_t feed_maps_before(const Feed *feed, uint64_t batch);
int feed_cells_before(const Feed *feed, uint64_t batch);
