/* The fast oracle, for any rules: a queue search where every move costs 1, and else Dijkstra's. */
#pragma once

#include "reference/frontier.h"

typedef struct {
    int answer;  /* or NO_ROUTE */
    int minutes; /* the moves of the route, or of the walk to the last new state */
} SearchResult;

/* Working memory for any number of maps. Zero-initialized, it is ready. */
typedef struct {
    Course course; /* of the latest map, with the hazard's times */

    /* The latest search: its states in order of cost, and the one that arrives or else is last. */
    Visit *visits;
    int count, last;

    Frontier frontier;
    uint16_t *left; /* for each cell and memory: 1 + the most allowance left there; else 0 */
    int *hazard;
    size_t visit_capacity, left_capacity, hazard_capacity;
} Search;

SearchResult search_map(Search *search, const Format *format, const Map *map);

/* Whether the answer is other than NO_ROUTE. It is often quicker than finding the answer. */
bool search_has_route(const Format *format, const Map *map);

/* Searches once more with the course as it now is. Returns the cost of arriving, or NO_ROUTE. */
int search_again(Search *search);

/* After search_map: the visits of a route that gives the answer, in order and for the caller to
 * free. Without one, it is the walk that lasts longest. `*length` may be 0 if there is no start. */
Visit *search_route(Search *search, int *length);

/* After search_route: each cell's least cost with at most that much spent, or NEVER. The caller
 * frees them. */
int *search_costs(const Search *search, int spent);

void search_free(Search *search);

#define OWNED_SEARCH __attribute__((cleanup(search_free)))
