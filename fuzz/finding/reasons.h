/* Finds out why a failure fails: its growth, its line, a mistake's name, and clues. */
#pragma once

#include "fuzz/finding/types.h"

#include <sys/types.h>

/* Starts building a C or C++ source with the sanitizers, so that it is ready once the failure is
 * minimized. Returns the process that does so, or 0. */
pid_t reasons_prepare(Subject *subject, const Finding *finding);

/* The diagnosis and the clues each get up to `seconds`, and stop at `deadline`. `builder` may be 0.
 */
void reasons_find(Subject *subject, Finding *finding, pid_t builder, double seconds,
                  double deadline);
