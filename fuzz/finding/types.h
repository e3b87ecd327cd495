/* A failure once it has been looked into. */
#pragma once

#include "fuzz/campaign/tally.h"
#include "fuzz/explain/clues.h"
#include "fuzz/explain/diagnose.h"
#include "fuzz/explain/locate.h"
#include "fuzz/mend/mend.h"
#include "fuzz/profile/growth.h"

typedef struct {
    const Subject *subject;
    const Solution *solution;
    Failure *failure; /* holds the minimized input */
    char *expected;   /* a whole right output for that input */
    long original_cells;
    Minimality minimality;

    Diagnosis diagnosis;
    Location location;
    Growth growth;              /* of a timeout, or of too much memory */
    int line;                   /* of the source, where it crashes or spends its time; or 0 */
    int doubted_line;           /* that a sanitizer reports, if perhaps harmlessly; or 0 */
    char *warning;              /* of the compiler; may be NULL ... */
    int warning_line;           /* ... and its line */
    double alternative_seconds; /* in which the language's alternative passes the input; or 0 */
    Mend mend;
    Clues clues;
    char *cause;   /* a crash, a limit, or a fault of input or output; may be NULL */
    char *sibling; /* the title of another problem, whose samples it passes; may be NULL */
    char *path;    /* of the saved input; may be NULL */
} Finding;
