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
    TERRAIN_TREE, /* an H-tree, so dense that its branches touch */
    TERRAIN_CHECKERS
} Terrain;

/* Draws on a map that is all open and already has its size. */
void terrain_draw(const Format *format, Map *map, Terrain terrain, Rng *rng);

/* Fills the box between two corners, which may come in any order. */
void terrain_fill(Map *map, int row_a, int col_a, int row_b, int col_b, char symbol);

/* Sets about `percent` of the cells to `symbol`. */
void terrain_sprinkle(Map *map, char symbol, int percent, Rng *rng);

/* Walls off the diagonal of cells that are `moves` from the top left corner. */
void terrain_barrier(const Format *format, Map *map, int moves);
