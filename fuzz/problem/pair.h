/* A problem's own two programs: a naive reference in reference/problems, and a solver of the same
 * name in solvers/problems. The build finds them by their file names. */
#pragma once

#include "fuzz/support/error.h"
#include "reference/kit/naive.h"
#include "solvers/kit/task.h"

typedef struct {
    const char *name;
    NaiveReference *reference;
    const PairSolver *solver;
} Pair;

/* NULL if there is none. */
const Pair *pair_named(const char *name);

/* NULL unless a pair answers the format. */
const Pair *pair_of(const Format *format);

/* The remaining functions take legal maps, and but for the last one a format that has a pair. */

/* The solver's output, for the caller to free. `falls_into` is as for task_run. `*keeps_promise`
 * tells whether every map keeps the solver's promise. */
char *pair_solve(const Format *format, const Input *input, const bool *falls_into,
                 bool *keeps_promise);

/* The reference's output, for the caller to free; NULL if a map takes more than `budget` steps. */
char *pair_simulate(const Format *format, const Input *input, long budget);

/* Adds the reference's frames. Returns false if they stop short, for want of `budget`. */
bool pair_show(const Format *format, const Map *map, long budget, NaiveFrames *frames);

/* False only if the map breaks the promise of the format's solver. */
bool pair_allows(const Format *format, const Map *map);
