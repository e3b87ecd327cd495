/* What happens on one map, from the oracle's timeline: a best path, or when the last route closes.
 */
#pragma once

#include "fuzz/problem/checker.h"

typedef struct {
    const Format *format;
    const Map *map;
    Timeline *timeline; /* valid until the oracle is next used; LAYER_SPENT stands for any number of
                           breaks */
    bool simulated;     /* it is the naive reference's own */
    int answer;
    int last_minute;
    int *path; /* a cell for each minute; without a route, the walk that lasts longest */
    int path_length;
    int *minutes;       /* for each cell, when the path is last on it; or NEVER */
    bool is_own_route;  /* the path is one that a program printed, up to where it goes wrong */
    int closing_minute; /* at which the hazard cuts the last route; or NEVER */
    int closing_cell;   /* one of the cells that cut it; or -1 */
    char *summary;      /* a sentence or two */
} Replay;

bool replay_make(Rules *rules, const Map *map, Replay *replay, Error *error);
/* Shows a flawed route instead. */
void replay_follow(Replay *replay, const Flaw *flaw);

/* Whether the path breaks a wall there. */
static inline bool replay_breaks(const Replay *replay, int cell) {
    return replay->minutes[cell] != NEVER && replay->map->cells[cell] == replay->format->wall;
}

void replay_free(Replay *replay);

/* Whether `layer` has got to the cell by this minute. */
static inline bool replay_reached(const Replay *replay, Layer layer, int cell, int minute) {
    int first = replay->timeline->first[layer][cell];
    return first != NEVER && first <= minute;
}
