/* When the hazard and the walker first reach each cell. */
#pragma once

#include "grid/map.h"

enum { NEVER = -1 };

/* The walker who has broken n walls has layer LAYER_WALKER + n. */
typedef int Layer;
enum { LAYER_HAZARD, LAYER_WALKER, LAYER_SPENT, MAX_LAYERS = LAYER_SPENT + MAX_BREAKS };

typedef struct {
    int layers;
    int *first[MAX_LAYERS]; /* a minute or NEVER for each cell */
    size_t capacity;
} Timeline;

/* Sets every time to NEVER, reusing the storage. A zero-initialized timeline is valid. There is
 * always a LAYER_SPENT. */
void timeline_reset(Timeline *timeline, const Format *format, const Map *map);
void timeline_free(Timeline *timeline);

/* A place of the walker. */
typedef struct {
    int cell;
    Layer layer;
} Arrival;

/* Where he ends a best route whose answer is `answer`; for NO_ROUTE, the last place that he
 * reaches. */
Arrival timeline_arrival(const Timeline *timeline, const Format *format, const Map *map,
                         int answer);

/* His cell in each minute up to that place, for the caller to free. */
int *timeline_path(const Timeline *timeline, const Format *format, const Map *map, Arrival arrival);
