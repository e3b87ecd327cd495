/* A failure once it is minimized and diagnosed: how it is saved and shown. */
#pragma once

#include "fuzz/campaign/pool.h"
#include "fuzz/minimize/minimize.h"
#include "fuzz/mistakes/catalogue.h"

#include <jansson.h>

typedef struct {
    const Subject *subject;
    Failure *failure; /* holds the minimized input */
    long original_cells;
    Minimality minimality;
    const Mistake *diagnosis; /* may be NULL */
    char *cause;              /* a crash, a limit, or a fault of input or output; may be NULL */
    char *path;               /* of the saved input; may be NULL */
} Finding;

/* A sentence on why the trial failed beyond its answers, or NULL; the caller frees it. */
char *finding_cause(const Format *format, const Trial *trial);

/* Minimizes `failure` in place, and diagnoses it. Ends the rig if no map is to blame. */
Finding finding_make(Subject *subject, Failure *failure, const MinimizeOptions *options);

/* Writes OUT/PROBLEM/HASH.in, .ans and .json. The name comes from the input alone, so equal
 * findings fall together, also when folders are merged. If that fails, the input is printed on
 * stderr. */
void finding_save(Finding *finding, const char *out);

json_t *finding_json(const Finding *finding);

/* The map with its notes, and the next commands. `solution` is as from solution_arguments. */
void finding_print(FILE *out, const Finding *finding, const char *solution);

void finding_free(Finding *finding);
