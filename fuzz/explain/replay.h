/* What happens on one map, from the oracle's timeline: a best path, or when the last route closes.
 */
#pragma once

#include "fuzz/problem/oracle.h"

typedef struct {
    const Format *format;
    const Map *map;
    const Timeline *timeline; /* valid until the oracle is next used */
    bool simulated;           /* it is the naive reference's own */
    int answer;
    int last_minute;
    int *path; /* a cell for each minute; without a route, the walk that lasts longest */
    int path_length;
    int broken_cell;    /* or -1 */
    int closing_minute; /* at which the hazard cuts the last route; or NEVER */
    int closing_cell;   /* one of the cells that cut it; or -1 */
    char *summary;      /* a sentence or two */
} Replay;

bool replay_make(Oracle *oracle, const Map *map, Replay *replay, Error *error);
void replay_free(Replay *replay);

/* Whether `layer` has got to the cell by this minute. */
static inline bool replay_reached(const Replay *replay, Layer layer, int cell, int minute) {
    int first = replay->timeline->first[layer][cell];
    return first != NEVER && first <= minute;
}
