/* Whole numbers between two bounds, both included. */
#pragma once

#include <stdbool.h>

typedef struct {
    int least, most;
} Range;

static inline bool range_has(Range range, long value) {
    return value >= range.least && value <= range.most;
}

static inline int range_size(Range range) {
    return range.most - range.least + 1;
}
