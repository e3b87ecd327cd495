/* A problem's rules as some program has them, and the slips in its search. The plain solver follows
 * whatever it is given here. */
#pragma once

#include "fuzz/mistakes/slip.h"
#include "grid/format.h"
#include "solvers/kit/task.h"

/* How much of one part of the walker's state a visited mark holds. */
typedef enum {
    HOLDS_ALL,
    HOLDS_GIST, /* whether anything is spent, how many keys are carried, or a heading's axis */
    HOLDS_NOTHING
} Holding;

typedef struct {
    Holding spent, keys, heading, phase;
    bool lacks_key[MAX_KEYS];
} Marking;

/* Which of several starts or goals count, in reading order. */
typedef enum { CHOOSES_ALL, CHOOSES_FIRST, CHOOSES_LAST } Choice;

/* The number that is printed where there is a route. */
typedef enum {
    PRINTS_ANSWER,
    PRINTS_CELLS_TAKEN,   /* from the queue, up to the goal */
    PRINTS_CELLS_REACHED, /* by a search that does not stop at the goal */
    PRINTS_FURTHEST       /* the greatest cost that such a search meets */
} Printing;

/* It holds no pointers. With `format` set and all else zero, it is the truth. */
typedef struct {
    Format format;
    bool pitfalls[MAX_PITFALLS]; /* of a pair's solver, which follows nothing else here */
    bool slips[SLIPS];

    /* Of a slip: its infinity, the room in its queue or list, or its answer for no route. */
    int amount;

    /* The map. */
    bool misreads_cells;
    char read_as[128];                        /* by code; 0 for the code itself */
    bool shuns_start;                         /* once the walker has left it */
    bool skips_first[AXES], skips_last[AXES]; /* line of any map */
    bool lacks_room[AXES];                    /* for the last line of the largest map */

    /* The moves, by their numbers. */
    bool lacks_move[MAX_MOVES], lacks_spread[MAX_MOVES], lacks_exit[MAX_MOVES];

    /* The limits. */
    int extra_allowance;
    int allowance_bound; /* the breaks or jumps stay below it; 0 for no such bound */
    int extra_deadline;
    int first_phase;

    /* The hazard. */
    int hazard_delay; /* in ticks */
    bool hazard_passes_walls, hazard_stops_at_doors;

    Marking marking;
    Choice starts, goals;
    Printing printing;
    int extra_answer;
} Beliefs;

/* Sets the beliefs to the problem's true rules, without any slip. */
void beliefs_begin(Beliefs *beliefs, const Format *format);

bool beliefs_equal(const Beliefs *a, const Beliefs *b);

/* Sets `both` to the truth with all that `a` and `b` each change of it. Returns false if they
 * change one thing in two ways. */
bool beliefs_combine(const Beliefs *truth, const Beliefs *a, const Beliefs *b, Beliefs *both);
