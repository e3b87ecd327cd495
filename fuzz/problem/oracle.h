/* The right answer. The queue search always answers; wherever the naive reference is affordable it
 * answers too, and if the two differ nobody is judged. */
#pragma once

#include "fuzz/problem/problem.h"
#include "reference/search.h"

/* Cells x minutes that the naive reference may cost for one map. Every flood map is within it. */
enum { ORACLE_BUDGET = 2500 * 2500 };

typedef struct {
    const Problem *problem;
    long budget;
    bool records;   /* the search's timeline is replaced by the reference's own, where that ran */
    bool simulated; /* the naive reference ran on the latest map */
    int minutes;    /* that the walker spent on it */
    Search search;
    World world;
} Oracle;

Oracle oracle_for(const Problem *problem);
void oracle_free(Oracle *oracle);

#define OWNED_ORACLE __attribute__((cleanup(oracle_free)))

/* Each fails only if the two ways of answering differ. */
bool oracle_map(Oracle *oracle, const Map *map, int *answer, Error *error);
bool oracle_input(Oracle *oracle, const Input *input, Answers *answers, Error *error);

/* The letters of a best route on the map that was answered last, which has one; the caller frees
 * them. */
char *oracle_route(const Oracle *oracle, const Map *map, int answer);

/* A right output, routes and all, for the caller to free; or NULL. */
char *oracle_text(Oracle *oracle, const Input *input, Error *error);
