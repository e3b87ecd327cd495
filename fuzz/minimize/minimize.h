/* Shrinks a failing input as maps, always legal and always failing the same way. */
#pragma once

#include "fuzz/generate/size.h"
#include "fuzz/run/trial.h"

/* What was established about the result. Each claim rests on runs that really happened. */
typedef struct {
    bool proven;       /* every smaller map was run, and passes */
    int cleared_cells; /* every map of up to this many cells was run, and passes */
    bool settled;      /* no deletion of a case, row or column, and no cleared cell, fails alike */
    bool cut_short;    /* by the time limit or the user */
    uint64_t runs, maps;
} Minimality;

typedef struct {
    double seconds; /* the most that it may take */
    double effort;  /* how long to look beyond plain shrinking, in seconds at the subject's pace */
    uint64_t seed;
    SizeCap cap;
    int cleared_cells; /* what an exhaustive campaign has already established */
} MinimizeOptions;

/* `trial` is a confirmed failure on `input`. Replaces both with the smallest one that could be
 * confirmed, also when time runs out or the user interrupts. */
Minimality minimize(Subject *subject, const MinimizeOptions *options, Input *input, Trial *trial);

/* One sentence for the report; the caller frees it. */
char *minimality_text(const Minimality *minimality);
