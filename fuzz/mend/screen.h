/* Tries many edits with one build, to tell which deserve a build of their own. */
#pragma once

#include "fuzz/mend/edits.h"
#include "fuzz/program/types.h"
#include "fuzz/run/judge.h"

#include <stdatomic.h>

typedef enum {
    PROSPECT_UNKNOWN,
    PROSPECT_GOOD, /* with it, the program passes the failing input and some others */
    PROSPECT_NONE  /* it does not, or the edit has had its own build */
} Prospect;

typedef struct {
    Judge *judge;
    const Solution *solution;
    const Input *input;   /* on which the judge's subject fails ... */
    const Trial *failure; /* ... like this */
    const Edits *edits;
    _Atomic Prospect *prospects; /* for each edit, in memory that all workers share */
} Screening;

/* Settles the prospects that it can, building in `folder`. It does nothing for a language that has
 * no way to choose among edits. */
void screen_edits(const Screening *screening, const char *folder, double deadline);
