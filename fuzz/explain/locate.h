/* Where on the failing map a subject first goes wrong, found by changing the map and running it. */
#pragma once

#include "fuzz/run/judge.h"

typedef struct {
    char *text;     /* what was observed; NULL if nothing was located */
    int map;        /* its index in the input */
    int from, cell; /* the step; `from` is -1 if only a cell is known */
} Location;

/* `trial` is a confirmed failure on `input`. The caller frees the text. */
Location locate(Judge *judge, const Input *input, const Trial *trial, double deadline);
