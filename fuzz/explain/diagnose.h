/* Names the mistake, or the two, that a subject behaves like. */
#pragma once

#include "fuzz/mistakes/mistakes.h"
#include "fuzz/run/judge.h"

enum { MOST_NAMED = 2 };

typedef struct {
    int count;                      /* 0 if nothing fits, or there was no time to make sure */
    MistakeWords named[MOST_NAMED]; /* the first is the one that the failing input shows */
    MistakeWords alike;             /* one that no map could tell from it; or it has no name */
    int maps, wrong_maps;           /* inputs whose answers it gave, and the wrong ones of those */
    bool is_partial;                /* on some other input the subject gives no answer at all */
} Diagnosis;

bool diagnosis_names(const Diagnosis *diagnosis, const char *kind);

/* What it names gives every answer that the subject gave: on the failing input, and on fresh inputs
 * that were chosen to refute it. */
Diagnosis diagnose(Judge *judge, const Input *input, const Trial *trial, double deadline);
