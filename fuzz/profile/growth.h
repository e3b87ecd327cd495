/* How a program's time and memory grow with the map, and where they would pass a limit. */
#pragma once

#include "fuzz/profile/hot_lines.h"
#include "fuzz/profile/ladder.h"

/* It holds no pointers. Zero-initialized, it says that nothing is known. */
typedef struct {
    Ladder ladder;
    Rung low, high;         /* the two rungs that are compared */
    double exponent;        /* of the time, in cells */
    double least_exponent;  /* what that is at least, if noise has swelled it */
    bool is_counted;        /* the exponent comes from counting lines, not from the clock */
    double memory_exponent; /* from `memory_low` to `high`; 0 if it is not known */
    Rung memory_low;
    int failing_span; /* the least at which a limit should be passed; 0 if there is none */
    HotLines hot;
} Growth;

static inline bool growth_is_known(const Growth *growth) {
    return growth->ladder.count;
}

/* What the rungs show. That is nothing, unless the growth is faster than the map's or would pass a
 * limit. */
Growth growth_of(const Ladder *ladder);

/* Finds the family on which the program is slowest. It takes up to about three seconds, and may
 * share the machine. */
Growth growth_survey(Subject *subject, SizeCap cap, double deadline);

/* Measures a survey's family again, on a machine that should now be quiet, and finds the hot lines.
 * If the growth holds, stderr gets the likely verdict at once. */
void growth_refine(Subject *subject, const Solution *solution, double deadline, Growth *growth);

/* After the map at `failing_span` has passed in a full run: forecasts again, and always higher. */
void growth_revise(Growth *growth, const Map *map, const Outcome *outcome);

/* Whether the times could come from an exponent as low as that, on a busy machine. */
bool growth_admits(const Growth *growth, double exponent);

/* Counts the lines that two of the rungs run, where the language allows. */
void growth_count_lines(const Subject *subject, const Solution *solution, double deadline,
                        Growth *growth);

bool growth_is_exponential(const Growth *growth);

/* Whether it is known, and time and memory grow no faster than a textbook solution's. */
bool growth_is_textbook(const Growth *growth);

/* Whether the growth may be steeper than the textbook's that it looks like. In a virtual machine,
 * warming up takes much of a short run, and so makes a quadratic growth look linear. */
bool growth_may_be_steeper(const Growth *growth);

/* Whether it is a textbook's, and leaves an input of that many cells far below the time limit. If
 * such an input times out, the cause lies in its shape, which the ladder did not have. */
bool growth_is_beside_the_point(const Growth *growth, long cells);

/* A sentence on the time, or on the memory if that is asked for and known. The caller frees it.
 * NULL if nothing is known. */
char *growth_text(const Growth *growth, bool of_memory);
