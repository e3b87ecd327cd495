/* A failure once it has been looked into. */
#pragma once

#include "fuzz/campaign/tally.h"
#include "fuzz/minimize/minimality.h"
#include "fuzz/mistakes/catalogue.h"
#include "fuzz/program/solution.h"

typedef struct {
    const Subject *subject;
    const Solution *solution;
    Failure *failure; /* holds the minimized input */
    long original_cells;
    Minimality minimality;
    const Mistake *diagnosis; /* may be NULL */
    char *cause;              /* a crash, a limit, or a fault of input or output; may be NULL */
    char *sibling; /* the title of another problem, whose samples it passes; may be NULL */
    char *path;    /* of the saved input; may be NULL */
} Finding;
