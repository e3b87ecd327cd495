/* Shrinks a failing input as maps, always legal and always failing the same way. */
#pragma once

#include "fuzz/generate/size.h"
#include "fuzz/minimize/minimality.h"
#include "fuzz/run/trial.h"

typedef struct {
    double seconds; /* the most that it may take */
    double effort;  /* how long to look beyond plain shrinking, in seconds of runs */
    uint64_t seed;
    SizeCap cap;
    int cleared_cells; /* what an exhaustive campaign has already established */
} MinimizeOptions;

/* `trial` is a confirmed failure on `input`. Replaces both with the smallest one that could be
 * confirmed, also when time runs out or the user interrupts. */
Minimality minimize(Subject *subject, const MinimizeOptions *options, Input *input, Trial *trial);

/* For an endless loop that has yet to be confirmed: a run counts as one once it has gone on for a
 * moment. The result is not confirmed either. */
Minimality minimize_loop(Subject *subject, const MinimizeOptions *options, Input *input,
                         const Trial *trial);

/* One sentence for the report; the caller frees it. */
char *minimality_text(const Minimality *minimality);
