/* The groups of cells with one code that hang together on a flat map. */
#pragma once

#include "grid/map.h"

/* Numbers them from 1 in `labels`, where other cells get 0, and returns their count. `order` gets
 * their cells, island by island. Each array has room for every cell. With `by_corners`, cells that
 * only share a corner hang together too. */
int islands_label(const Map *map, char land, bool by_corners, int *labels, int *order);

int islands_count(const Map *map, char land);

/* For each cell, whether it is sea that no side steps over sea join to the border. The caller frees
 * the result. */
bool *islands_find_lakes(const Map *map, char sea);
