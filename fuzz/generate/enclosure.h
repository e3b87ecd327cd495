/* Closed bands of walls or sources, with few doors or none. Solvers are often given a quick test
 * for a sealed start or goal, and random walls almost never come close to sealing anything large.
 */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* Draws one around the start, the goal or some cell of a legal map, at any radius. Where the map's
 * edge cuts it off, what is left is a corner, a straight wall or a diagonal. The map may need
 * legalize() afterwards. */
void enclosure_draw(const Format *format, Map *map, Rng *rng);

/* Draws `count` parallel walls right across the map: along diagonals, rows or columns. */
void enclosure_draw_barriers(const Format *format, Map *map, int count, Rng *rng);
