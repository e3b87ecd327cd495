/* A scratch copy of the project, in which a benchmark may change and build the solvers. It is
 * removed when the benchmark ends. */
#pragma once

#include <stdbool.h>

/* The folder of a new copy of `commit` or, if that is NULL, of the working tree. */
const char *copy_make(const char *commit);

/* Runs a shell command in the copy. Returns what it printed, for the caller to free; or NULL if it
 * failed. */
char *copy_run(const char *copy, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* The same for a command that must succeed, and whose output is not needed. */
void copy_require(const char *copy, const char *command);
