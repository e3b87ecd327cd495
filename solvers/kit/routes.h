/* Routes that only go down and right, counted row by row. */
#pragma once

#include "solvers/kit/task.h"

enum { USUAL_MODULUS = 1000000007 };

/* Without a modulus, a count stops growing here. */
#define COUNTLESS (1L << 40)

/* For each cell, the routes to it from the top left one that enter no blocked cell. `modulus` may
 * be 0. */
long *routes_to_each_cell(Task *task, const int *is_blocked, long modulus);

extern const Pitfall EDGES_ALWAYS_OPEN, EDGES_RESUME, START_ALWAYS_OPEN, GOAL_ALWAYS_OPEN,
    NO_MODULUS, MODULUS_TOO_LATE;

#define EDGE_PITFALLS &EDGES_ALWAYS_OPEN, &EDGES_RESUME
#define END_PITFALLS &START_ALWAYS_OPEN, &GOAL_ALWAYS_OPEN
#define MODULUS_PITFALLS &NO_MODULUS, &MODULUS_TOO_LATE
