/* Runs a program on a few families of maps, at ever larger sizes. A size is given by its span, the
 * rows and the columns together: an exponential search needs steps finer than a square's side. */
#pragma once

#include "fuzz/generate/size.h"
#include "fuzz/run/subject.h"

enum { MOST_RUNGS = 16 };

/* The least CPU time that can be told from nothing. */
#define CLEAR_SECONDS 0.015

typedef struct {
    Size size;
    double seconds, mb; /* beyond what the smallest map takes */
    bool is_stopped;    /* then it would have taken more */
} Rung;

static inline int rung_span(const Rung *rung) {
    return rung->size.rows + rung->size.cols;
}

/* The runs of one family, smallest first. Only the last may be a stopped one. */
typedef struct {
    Rung items[MOST_RUNGS];
    int count, family;
    int low, high; /* the two of them to compare */
} Rungs;

/* Makes a run that ended the higher of the pair, if it is larger and slower than the top rung. */
bool rungs_put_on_top(Rungs *rungs, const Rung *rung);

typedef struct {
    Subject *subject;
    SizeCap cap;
    Input input;
    Rung base;
    int largest_span;
    Rung stopped; /* the latest run that was stopped, if `is_stopped` ... */
    bool ran_out; /* ... for its memory */
} Ladder;

/* Runs the smallest map, and allows later runs `seconds` more. False if it does not end. Only
 * `subject` and `cap` are set beforehand. */
bool ladder_begin(Ladder *ladder, double seconds);
void ladder_close(Ladder *ladder);

#define OWNED_LADDER __attribute__((cleanup(ladder_close)))

/* Returns the run's seconds, or INFINITY if it was stopped. */
double ladder_climb(Ladder *ladder, Rungs *rungs, int span);

/* The family that is first to be heavy, or else the heaviest. */
Rungs ladder_choose_family(Ladder *ladder);

/* Adds rungs until there are two to compare; returns whether there are. */
bool ladder_find_pair(Ladder *ladder, Rungs *rungs);

/* The family's map with that span, or the largest within the cap. Returns the span that it has. */
int ladder_map(const Format *format, int family, SizeCap cap, int span, Input *input);

/* Such as "open rooms". */
const char *ladder_family_words(int family);
