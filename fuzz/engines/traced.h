/* The built-in subjects once more, built so that they leave a trace as a user's C program does.
 * They are in a library of their own, because a harness also holds them built with sanitizers. */
#pragma once

#include "fuzz/hosts/trace.h"
#include "fuzz/run/subject.h"

#define TRACED_LIBRARY "traced.so"
#define TRACED_OPENER "traced_open"

/* As builtin_open. Each run of the subject adds to `into`. */
typedef Subject *TracedOpener(const Problem *problem, const char *name, Trace *into, Error *error);
