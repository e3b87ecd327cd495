/* The problems there are: each folder of a corpus that holds a problem.json. */
#pragma once

#include "fuzz/problem/problem.h"

typedef struct {
    Problem **items;
    int count;
    size_t capacity;
} Problems;

/* Those of the user's corpus, which is `chosen` or else ./corpus, and those shipped ones that have
 * other names. Ranked ones come first. If a descriptor is bad the others are still listed. */
bool problems_list(const char *chosen, Problems *problems, Error *error);

/* Takes over `problem`. */
void problems_add(Problems *problems, Problem *problem);
void problems_free(Problems *problems);

#define OWNED_PROBLEMS __attribute__((cleanup(problems_free)))

#define UNKNOWN_PROBLEM "unknown problem"

/* By the path of a descriptor, or by any name that naming.h knows. NULL if it is bad or, with an
 * error that opens with UNKNOWN_PROBLEM, if there is no such one. */
Problem *problems_find(const char *name, const char *chosen, Error *error);

/* The shipped one of that name, or NULL. */
Problem *problems_shipped(const char *name);
