/* Walls and open cells, before any marker or source is placed. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

typedef enum {
    TERRAIN_OPEN,
    TERRAIN_MAZE,
    TERRAIN_CORRIDOR,  /* one passage, back and forth along the rows */
    TERRAIN_STAIRCASE, /* one passage along the diagonals, over two thirds of the cells */
    TERRAIN_SPIRAL,
    TERRAIN_ROOMS,
    TERRAIN_TREE /* an H-tree, whose leaves are all reached at once from the centre */
} Terrain;

/* Paints a map that is all open and already has its size. */
void terrain_paint(const Format *format, Map *map, Terrain terrain, Rng *rng);

/* Sets about `percent` of the cells to `symbol`. */
void terrain_sprinkle(Map *map, char symbol, int percent, Rng *rng);

/* Walls off the diagonal of cells that are `moves` from the top left corner. */
void terrain_barrier(const Format *format, Map *map, int moves);
