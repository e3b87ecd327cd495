/* The right answer. The queue search always answers; wherever the naive reference is affordable it
 * answers too, and the rig stops rather than judge anyone if the two differ. */
#pragma once

#include "fuzz/problem/problem.h"

/* Cells x minutes that the naive reference may cost for one map. Every flood map is within it. */
enum { ORACLE_BUDGET = 2500 * 2500 };

typedef struct {
    int answer;
    bool simulated;           /* the naive reference ran */
    const Timeline *timeline; /* valid until the next call */
} OracleResult;

/* With `replay`, the timeline is the reference's own wherever that ran. */
OracleResult oracle_map(const Problem *problem, const Map *map, bool replay);
void oracle_input(const Problem *problem, const Input *input, Answers *answers);

/* The same with a lower budget, for inputs that are only steps towards one that gets the full. */
void oracle_input_within(long budget, const Problem *problem, const Input *input, Answers *answers);
