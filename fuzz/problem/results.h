/* What a function returns: one line of JSON for each call. A wrong result may be any text. */
#pragma once

#include "grid/format.h"

/* Without blanks and, where their order is free, with each result's items sorted. The caller frees
 * it. */
char *results_tidy(const Call *call, const char *results);

/* The first wrong result, or in a long one its first wrong item. `given` is NULL if the run broke
 * off. The caller frees it. */
char *results_difference(const Call *call, const char *right, const char *given);
