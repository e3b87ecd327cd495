/* A cell in words. */
#pragma once

#include "fuzz/support/text.h"
#include "grid/map.h"

#include <stdio.h>

/* Such as "row 2, column 3", counted from 1. */
static inline ShortText place_words(const Map *map, int cell) {
    int height = map_height(map);
    int row = cell / map->cols;
    int col = cell % map->cols;

    ShortText place;
    if (map->further_layers)
        snprintf(place.text, sizeof place.text, "layer %d, row %d, column %d", row / height + 1,
                 row % height + 1, col + 1);
    else
        snprintf(place.text, sizeof place.text, "row %d, column %d", row + 1, col + 1);
    return place;
}
