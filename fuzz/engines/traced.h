/* The built-in subjects once more, built so that they leave a trace as a user's C program does.
 * They are in a library of their own, because a harness also holds them built with sanitizers. */
#pragma once

#include "fuzz/generate/generate.h"
#include "fuzz/hosts/trace.h"
#include "fuzz/run/subject.h"

#define TRACED_LIBRARY "traced.so"
#define TRACED_OPENER "traced_open"
#define TRACED_PAINTER "traced_paint"

/* As builtin_open. Each run of the subject adds to `into`. */
typedef Subject *TracedOpener(const Problem *problem, const char *name, Trace *into, Error *error);

/* Makes a legal map that the solver has painted for itself, as paint.c explains, or returns false.
 * The format must have a solver, and be the same in each call. */
typedef bool TracedPainter(const Generator *generator, Rng *rng, Map *map);
