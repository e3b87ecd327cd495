/* Finds out why a failure fails: its growth, its line, a mistake's name, and clues. */
#pragma once

#include "fuzz/finding/types.h"

/* Starts building a C or C++ source with the sanitizers, so that it is ready once the failure is
 * minimized. Returns the process that does so, or 0. */
pid_t reasons_prepare(Judge *judge, const Finding *finding);

/* `builder` may be 0, and `effort` is the minimizer's. The two runs that find a line, under a
 * sampler and under the sanitizers, do not keep to the deadline. */
void reasons_find(Judge *judge, Finding *finding, pid_t builder, double effort, double deadline);
