/* Finds the plainest ways to read the samples. */
#pragma once

#include "fuzz/draft/reading.h"

typedef struct {
    int count; /* 0 if nothing fits; 2 if another way is as plain as the first */
    Reading items[2];
} Readings;

Readings readings_find(const Samples *samples);
