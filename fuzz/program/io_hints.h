/* Failures that come from how a program reads and prints, not from how it searches. */
#pragma once

#include "fuzz/run/judge.h"

/* Returns false, naming the line, if a failed cold run is down to the program using a named file
 * instead of stdin or stdout. No map is to blame for that, so it is not a finding. */
bool io_hints_blame_map(const Subject *subject, const Trial *trial, Error *error);

/* A sentence on what else is wrong with its reading or printing, or NULL. The caller frees it.
 * `right` is a right output, or NULL. */
char *io_hints_describe(const Format *format, const Trial *trial, const char *right);

/* For a crash that is only an exit status: words to follow its detail that say where the status
 * comes from, for the caller to free; or NULL. `*line` gets that place, if there is just one. */
char *io_hints_blame_status(const Subject *subject, const Trial *trial, int *line);
