/* What a campaign tried and measured, for people and for programs. */
#pragma once

#include "fuzz/coverage/coverage.h"

typedef struct {
    const Subject *subject;
    const Oracle *oracle;
    const char *flags;     /* of the solution, as from solution_flags */
    const Corpus *earlier; /* the findings that it replayed */
    const Campaign *campaign;
    const Coverage *coverage;
} Summary;

/* The slowest run and the peak memory against the limits, and any notes. Only for programs. */
void summary_print_resources(const Subject *subject, const Tally *tally);

/* The body of a clean result. */
void summary_print(const Summary *summary);

/* What any result says: the earlier findings that now pass, the queue and the coverage. */
void summary_print_progress(const Summary *summary);

/* What was left out, or NULL; the caller frees it. */
char *summary_left_out(const Campaign *campaign);

/* Adds the counts and measurements to a result. */
void summary_add_json(json_t *result, const Summary *summary);
