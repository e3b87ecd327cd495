/* Which lines and branches a guided campaign reached, found by running its queue once more. */
#pragma once

#include "fuzz/campaign/types.h"
#include "fuzz/profile/line_counts.h"

#include <jansson.h>

typedef struct {
    LineCounts counts;       /* no file if there is no coverage */
    double last_new_seconds; /* into the campaign; below 0 if all came from earlier ones */
    int inputs;              /* in the queue */
    int inputs_left_out;     /* for lack of time */
} Coverage;

/* `coverage` is zero-initialized. After the build, no run but the first starts later than
 * `seconds`. */
bool coverage_measure(const Problem *problem, const Solution *solution, const Campaign *campaign,
                      double seconds, Coverage *coverage, Error *error);

typedef struct {
    int lines, covered, branches, taken;
} CoverageSum;

/* Over `count` files. */
CoverageSum coverage_sum(const FileCounts *files, size_t count);

/* Whether the line ran, but some branch on it was never taken. */
bool coverage_is_partial(const LineCount *line);

/* Null if there is none. */
json_t *coverage_json(const Coverage *coverage);

/* As a tracefile for genhtml; the caller frees it. */
char *coverage_lcov(const Coverage *coverage);
