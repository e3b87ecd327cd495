/* The second oracle: a textbook queue search, linear in the cells, for any format. */
#pragma once

#include "reference/timeline.h"

typedef struct {
    int answer;  /* or NO_ROUTE */
    int minutes; /* until the walker arrives, or reaches his last new cell */
} SearchResult;

/* Working memory for any number of maps. Zero-initialized, it is ready. */
typedef struct {
    Timeline timeline; /* of the latest map. The hazard's layer is complete; the walker's stop at
                          arrival. */
    struct Visit *queue;
    size_t capacity;
} Search;

SearchResult search_map(Search *search, const Format *format, const Map *map);
void search_free(Search *search);

#define OWNED_SEARCH __attribute__((cleanup(search_free)))
