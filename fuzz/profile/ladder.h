/* A program's runs on one family of maps, at ever larger sizes. A size is given by its span, the
 * rows and the columns together: an exponential search needs steps finer than a square's side. */
#pragma once

#include "fuzz/generate/size.h"
#include "fuzz/run/subject.h"

enum { MOST_RUNGS = 24 };

/* Of two rungs that are compared, one takes at least this many times as long. */
#define CLEAR_RATIO 2.5

typedef struct {
    Size size;
    double seconds, mb; /* beyond what the smallest map takes */
    bool is_stopped;    /* at a limit, so it would have taken more */
} Rung;

static inline int rung_span(const Rung *rung) {
    return rung->size.rows + rung->size.cols;
}

/* It holds no pointers. */
typedef struct {
    int family;
    SizeCap cap;
    int largest_span;       /* that the problem and the cap allow */
    int textbook_exponent;  /* of the time, in cells, that a textbook solution has */
    Limits limits;          /* the program's */
    Rung base;              /* the smallest map, with all its time and memory */
    Rung rungs[MOST_RUNGS]; /* smallest first; only the last may be a stopped one */
    int count;
    bool ran_out; /* that one was stopped for its memory */
} Ladder;

/* What the runs of a ladder are made with. */
typedef struct {
    Subject *subject;
    double seconds; /* beyond the base, after which a run is stopped */
    double deadline;
} Ascent;

/* Runs the smallest map. Returns false if it does not end. */
bool ladder_begin(const Ascent *ascent, SizeCap cap, Ladder *ladder);

/* Runs the family's map with that span, and adds it. Returns how long the run took. */
double ladder_climb(const Ascent *ascent, Ladder *ladder, int span);

/* Adds a run that ended normally or was stopped, in the place of any with the same span. */
void ladder_add(Ladder *ladder, const Map *map, const Outcome *outcome);

/* Fills an empty ladder with the runs of one family: the first whose runs become slow, or else the
 * slowest. */
void ladder_choose_family(const Ascent *ascent, Ladder *ladder);

/* Adds rungs until there are two to compare, as far as that can be done. */
void ladder_fill(const Ascent *ascent, Ladder *ladder);

/* Sets the two rungs to compare, and returns whether there are two. */
bool ladder_pick_pair(const Ladder *ladder, Rung *low, Rung *high);

/* The least time that can be told from nothing. */
double ladder_clear_seconds(const Ladder *ladder);

/* The family's map with that span, or the largest within the cap. */
void ladder_map(const Format *format, const Ladder *ladder, int span, Input *input);

/* The family's map with a passage that is `width` cells across and about `length` long. False if
 * the problem has no such map. */
bool ladder_strip(const Format *format, const Ladder *ladder, int width, int length, Input *input);

/* Such as "open rooms". */
const char *ladder_family_words(const Ladder *ladder);
