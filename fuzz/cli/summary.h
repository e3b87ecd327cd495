/* What a campaign tried and measured, for people and for programs. */
#pragma once

#include "fuzz/coverage/coverage.h"

typedef struct {
    const Subject *subject;
    const Oracle *oracle;
    const char *flags;     /* of the solution, as from solution_conditions */
    const Corpus *earlier; /* the findings that it replayed */
    const Campaign *campaign;
    const Coverage *coverage;
} Summary;

/* The setting and, for a program, its slowest run and peak memory, with notes on the limits. */
void summary_print_resources(const Subject *subject, const Tally *tally);

/* The body of a clean result. */
void summary_print(const Summary *summary);

/* What any result says: the earlier findings that now pass, the queue and the coverage. */
void summary_print_progress(const Summary *summary);

/* Adds the counts and measurements to a result. */
void summary_add_json(json_t *result, const Summary *summary);
