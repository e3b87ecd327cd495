/* Shrinks a failing input as maps, always legal and always failing the same way. */
#pragma once

#include "fuzz/generate/size.h"
#include "fuzz/run/judge.h"

typedef struct {
    double deadline;
    double effort; /* how long to look beyond plain shrinking, in seconds of runs */
    uint64_t seed;
    SizeCap cap;
    int cleared_cells; /* what an exhaustive campaign has already established */
} MinimizeOptions;

/* What is known about how small a minimized input is. Each claim rests on runs that really
 * happened. */
typedef struct {
    bool proven;       /* every smaller map was run, and passes */
    int cleared_cells; /* every map of up to this many cells was run, and passes */
    bool settled;      /* no deletion of a case, row or column, and no cleared cell, fails alike */
    bool cut_short;    /* by the deadline or the user */
    uint64_t runs, maps;
} Minimality;

/* `trial` is a confirmed failure on `input`, or an unfinished run. Replaces both with the smallest
 * failure that could be confirmed, if any, also when time runs out or the user interrupts. */
Minimality minimize(Judge *judge, const MinimizeOptions *options, Input *input, Trial *trial);

/* One sentence for the report; the caller frees it. */
char *minimality_text(const Minimality *minimality, const Input *input);
