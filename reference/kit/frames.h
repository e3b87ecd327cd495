/* The frames that a naive reference shows while it works, for the replay. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[12];
    int colour; /* 0 for none */
} NaiveCell;

typedef struct {
    char caption[96];
    NaiveCell *cells;
    int walker;        /* the cell; or -1 */
    bool has_own_text; /* else the cells are written as in the input */
} NaiveFrame;

/* Zero-initialized, it is empty. Of a long simulation, only the first frames and the last are
 * kept. */
typedef struct {
    NaiveFrame *items;
    int count;
    size_t capacity;
    long left_out; /* before the last */
} NaiveFrames;

/* A blank frame at the end. */
NaiveFrame *naive_frames_add(NaiveFrames *frames, int cells);

void naive_frames_free(NaiveFrames *frames);
