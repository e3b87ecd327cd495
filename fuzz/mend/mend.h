/* Tries edits on scratch copies of a source, until one is shown to mend it. */
#pragma once

#include "fuzz/mend/edits.h"
#include "fuzz/mend/proof.h"

typedef struct {
    Edit edit; /* its line is 0 if none was found */
    Proof proof;
    char *diff; /* of the edit */
} Mend;

typedef struct {
    double last_start; /* after this, only copies that have cured the failing input go on ... */
    double deadline;   /* ... until this */
    int jobs;
} MendBudget;

/* Whether the subject is a source in one of the languages that edits are known for. */
bool mend_is_possible(const Subject *subject, const Solution *solution);

/* The judge's subject fails on the evidence's input, as `failure` says. */
Mend mend_find(Judge *judge, const Solution *solution, const Evidence *evidence,
               const Trial *failure, MendBudget budget);
void mend_free(Mend *mend);
