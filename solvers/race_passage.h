#pragma once

#include "solvers/front.h"

/* Advances a front of 1 to MOST_PASSAGES entries for as long as each has exactly one way on, and is
 * not on an exit. The number of entries stays the same. Returns the ticks that passed. */
int gridfuzz_race_passage(Front *front);
