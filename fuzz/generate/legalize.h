/* The last step of whatever makes or changes a map. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* Makes a map of a legal size legal, changing as little as it can: it opens the corners that must
 * be open, puts back a lost marker, brings the counts of further symbols within their bounds, and
 * opens a promised route. Draws nothing for a map that is legal. */
void legalize(const Format *format, Map *map, Rng *rng);

/* Places each further symbol a random number of times on a map that has none, and legalizes it. */
void legalize_with_others(const Format *format, Map *map, Rng *rng);

/* A value for a named number: often a limit, often small, and often about as long as a route. */
int legalize_pick_number(const Range *range, int rows, int cols, Rng *rng);
