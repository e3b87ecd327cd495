/* A place on a failing map at which a subject goes wrong. */
#pragma once

typedef struct {
    char *text;     /* what was observed; NULL if nothing was located */
    int map;        /* its index in the input */
    int from, cell; /* the step; `from` is -1 for a cell alone, and both are for a number */
} Location;
