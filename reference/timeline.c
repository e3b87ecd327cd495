#include "reference/timeline.h"

#include "grid/memory.h"

#include <stdlib.h>

void timeline_reset(Timeline *timeline, const Map *map) {
    size_t cells = (size_t)map_size(map);
    int *times =
        memory_reserve(timeline->first[0], &timeline->capacity, LAYER_COUNT * cells, sizeof(int));
    for (size_t i = 0; i < LAYER_COUNT * cells; i++) times[i] = NEVER;
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        timeline->first[layer] = times + layer * cells;
}

void timeline_free(Timeline *timeline) {
    free(timeline->first[0]);
    *timeline = (Timeline){0};
}
