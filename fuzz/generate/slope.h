/* How far the open cells of a flat map are from one cell, by side steps. */
#pragma once

#include "grid/map.h"

/* The open cells connected to the goal, nearest first. The goal itself is order[0].
 * Freeing `distance` frees both. */
typedef struct {
    int *distance; /* for each cell, or -1 */
    int *order;
    int count;
} Slope;

Slope slope_from(const Format *format, const Map *map, int goal);
