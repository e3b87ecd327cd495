/* When the hazard and the walker first reach each cell. */
#pragma once

#include "grid/map.h"

enum { NEVER = -1 };

typedef enum {
    LAYER_HAZARD,
    LAYER_WALKER, /* having broken no wall */
    LAYER_SPENT,  /* having broken one */
    LAYER_COUNT
} Layer;

typedef struct {
    int *first[LAYER_COUNT]; /* a minute or NEVER for each cell */
    size_t capacity;
} Timeline;

/* Sets every time to NEVER, reusing the storage. A zero-initialized timeline is valid. */
void timeline_reset(Timeline *timeline, const Map *map);
void timeline_free(Timeline *timeline);
