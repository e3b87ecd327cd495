/* How a program's time and memory grow with the map, and where they would pass a limit. */
#pragma once

#include "fuzz/profile/hot_lines.h"
#include "fuzz/profile/ladder.h"

/* It holds no pointers. Zero-initialized, it says that nothing is known. */
typedef struct {
    Rungs rungs;
    Rung base;              /* the smallest map, with all its time and memory */
    double exponent;        /* of the time, in cells; 0 if it is not known */
    double least_exponent;  /* ... and what it is at least, if noise has swelled it */
    double memory_exponent; /* 0 if it is not known; else from the top rung and ... */
    Rung memory_low;        /* ... this one */
    bool is_counted;        /* the first comes from counting lines, not from the clock */
    bool is_sure;           /* it is too steep to be noise */
    int failing_span;       /* the least at which a limit should be passed; 0 if there is none */
    HotLines hot;
} Growth;

static inline bool growth_is_known(const Growth *growth) {
    return growth->rungs.count;
}

/* Takes up to about three seconds, and may share the machine. Gives only growth that is faster than
 * the map's, or that would pass a limit. */
Growth growth_survey(Subject *subject, SizeCap cap);

/* Measures a survey's family again, on a machine that should now be quiet, and finds the hot lines.
 * If the growth holds, it says so on stderr at once. */
void growth_refine(Subject *subject, const Solution *solution, SizeCap cap, Growth *growth);

/* After a larger map of the family has passed in a full run: forecasts again, and always higher. */
void growth_revise(const Subject *subject, Growth *growth, const Map *map, const Outcome *outcome);

/* Counts the lines that two of the rungs run, where the language allows. */
void growth_count_lines(const Subject *subject, const Solution *solution, Growth *growth);

/* A sentence, for the caller to free; NULL if nothing is known. */
char *growth_text(const Growth *growth);
