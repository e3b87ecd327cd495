/* The second oracle: a textbook queue search, linear in the cells, for any format. */
#pragma once

#include "reference/timeline.h"

typedef struct {
    int answer;  /* or NO_ROUTE */
    int minutes; /* until the walker arrives, or reaches his last new cell */
} SearchResult;

/* Resets and fills `timeline`. The hazard's layer is complete; the walker's stop at arrival. */
SearchResult search_map(const Format *format, const Map *map, Timeline *timeline);
