/* The last step of whatever makes or changes a map. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* Makes a map of a legal size legal, changing as little as it can: it does what edit_conform does,
 * puts back a lost marker, and keeps the promises about counts, keys, islands, lists and a route.
 * Where the format has no walls, a wall becomes the greatest value, land or open ground. Draws
 * nothing for a map that is legal. Returns false if the promises could not all be kept. */
bool legalize(const Format *format, Map *map, Rng *rng);

/* Opens the walls on the route that has the fewest, the hazard aside. */
void legalize_open_route(const Format *format, Map *map);

/* Adds or removes cells with that code, at random, until there are `wanted` or no room is left. */
void legalize_count(const Format *format, Map *map, char code, int wanted, Rng *rng);

/* A value for a named number: often a limit, often small, and often about as long as a route. */
int legalize_pick_number(Range range, int rows, int cols, Rng *rng);
