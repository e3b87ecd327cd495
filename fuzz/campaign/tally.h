/* What a campaign has tried and measured. */
#pragma once

#include "fuzz/campaign/feed.h"
#include "fuzz/minimize/minimize.h"

typedef struct {
    double value;
    char where[128]; /* the input's name and size */
} Record;

typedef struct {
    uint64_t runs[STAGE_COUNT], maps[STAGE_COUNT];
    Record slowest, largest; /* seconds and MB, of the runs that passed */
    double waited_seconds;   /* of the slowest */
    double extreme_seconds;  /* in all */
} Tally;

typedef struct {
    const char *key, *noun; /* in JSON, and in a sentence */
    bool counts_inputs;     /* not maps */
} StageWords;

const StageWords *stage_words(Stage stage);

/* A confirmed failure, and where it came from. */
typedef struct {
    Input input;
    Trial trial;
    Stage stage;
    bool is_shrunk;        /* the search has already made it as small as it will be */
    Minimality minimality; /* the result of that shrinking */
} Failure;

/* Counts a trial. `label` names the input, and may be NULL. */
void tally_trial(Tally *tally, Stage stage, const char *label, const Input *input,
                 const Trial *trial);
void tally_add(Tally *total, const Tally *part);
uint64_t tally_runs(const Tally *tally);
uint64_t tally_maps(const Tally *tally);
