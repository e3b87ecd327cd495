#pragma once

#include "solvers/race.h"

enum { ROWS_SIDE_LIMIT = 64 };

typedef struct {
    uint64_t free[ROWS_SIDE_LIMIT], sources[ROWS_SIDE_LIMIT];
} RowBits;

/* For a race to the den: the answer, GRIDFUZZ_NO_ROUTE, or UNSETTLED after so many rounds. */
int gridfuzz_race_direct(const Race *race, const RowBits *bits, int rounds);
