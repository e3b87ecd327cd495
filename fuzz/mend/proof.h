/* Tests whether an edited copy is really mended. Many edits cure one map by luck. */
#pragma once

#include "fuzz/run/judge.h"

/* What the copy has been run on. It holds no pointers. */
typedef struct {
    bool cures;                /* the failing input, and is still being tested or stands */
    bool stands;               /* it has passed enough to be reported */
    int cases, extremes, maps; /* that it passes: of the corpus, at the limits, and generated */
    long extreme_cells;        /* the cap on those extremes; 0 if they were at full size */
} Proof;

/* `original` fails on `input` as `failure` says. `*proof` is kept up to date, so that it may be
 * read after this process has been stopped. */
void proof_seek(Judge *original, Subject *copy, const Input *input, const Trial *failure,
                double deadline, Proof *proof);

/* Such as "9 corpus cases, 31 extremes and 800 other maps"; the caller frees it. */
char *proof_text(const Proof *proof);
