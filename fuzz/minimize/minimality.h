/* What was established about a minimized input. Each claim rests on runs that really happened. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool proven;       /* every smaller map was run, and passes */
    int cleared_cells; /* every map of up to this many cells was run, and passes */
    bool settled;      /* no deletion of a case, row or column, and no cleared cell, fails alike */
    bool cut_short;    /* by the time limit or the user */
    uint64_t runs, maps;
} Minimality;
