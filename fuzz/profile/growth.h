/* How a program's time and memory grow: a few families of maps, on a ladder of sizes. */
#pragma once

#include "fuzz/generate/size.h"
#include "fuzz/profile/hot_lines.h"

enum { MOST_RUNGS = 12 };

typedef struct {
    int side;
    double seconds, mb; /* beyond what the smallest map takes */
} Rung;

/* It holds no pointers. Zero-initialized, it says that nothing is known. */
typedef struct {
    Rung rungs[MOST_RUNGS]; /* runs that ended, smallest first */
    int count, family;
    int low, high;          /* the two of them that the exponents come from */
    double exponent;        /* of the time, in cells; 0 if it is not known */
    double least_exponent;  /* ... and what it is at least, if noise has swelled it */
    double memory_exponent; /* 0 if it is not known */
    bool is_counted;        /* the first comes from counting lines, not from the clock */
    int failing_side;       /* the least at which a limit should be passed; 0 if there is none */
    HotLines hot;
} Growth;

/* Takes up to about three seconds, and may share the machine. Gives only growth that is faster than
 * the map's, or that would pass a limit. */
Growth growth_survey(Subject *subject, SizeCap cap);

/* Measures a survey's family again, on a machine that should now be quiet, and finds the hot lines.
 * If the growth holds, it says so on stderr at once. */
void growth_refine(Subject *subject, const Solution *solution, SizeCap cap, Growth *growth);

/* Counts the lines that two of the rungs run, where the language allows. */
void growth_count_lines(const Subject *subject, const Solution *solution, Growth *growth);

/* The family's map with that side, or the largest within the cap. Returns the side that it has. */
int growth_map(const Format *format, const Growth *growth, SizeCap cap, int side, Input *input);

/* A sentence, for the caller to free; NULL if nothing is known. */
char *growth_text(const Growth *growth);
