/* What happens on one map, from the oracle's search: a best path, or when the last route closes. */
#pragma once

#include "fuzz/problem/rules.h"
#include "reference/checker.h"
#include "reference/kit/frames.h"

/* Who reaches a cell: the hazard, the walker without any break or jump, or the walker with them. */
typedef enum { RACER_HAZARD, RACER_WALKER, RACER_SPENT, RACERS } Racer;

/* A minute is one move of the path. Where moves differ in cost, a cell is within reach from the
 * first minute at which the path has cost as much. */
typedef struct {
    const Format *format;
    const Map *map;
    int *first[RACERS]; /* for each cell, a minute or NEVER */
    bool simulated;     /* the naive reference gave the answer too */
    int answer;
    int last_minute;
    int *path; /* a cell for each minute; without a route, the walk that lasts longest */
    int path_length;
    bool has_walker;   /* else the map has no start, or all starts spread and no one path matters */
    int cost;          /* of the path */
    int *paid;         /* NULL if every move costs 1; else its cost so far, for each minute */
    bool arrives;      /* it ends on a goal, if perhaps too late */
    int *minutes;      /* for each cell, when the path is last on it; or NEVER */
    bool is_own_route; /* the path is one that a program printed, up to where it goes wrong */
    int closing_minute; /* at which the hazard cuts the last route; or NEVER */
    int closing_cell;   /* one of the cells that cut it; or -1 */
    char *summary;      /* a sentence or two */
    NaiveFrames frames; /* of a pair's reference, which stand in for all the rest */
} Replay;

bool replay_make(Rules *rules, const Map *map, Replay *replay, Error *error);

/* The cells of a flawed route, one more than its steps; the caller frees them. */
int *replay_cells_of(const Replay *replay, const Flaw *flaw);

/* Shows a flawed route instead. */
void replay_follow(Replay *replay, const Flaw *flaw);

/* Whether the question is about every cell, so that all starts spread together. */
static inline bool replay_spreads(const Replay *replay) {
    AnswerKind kind = replay->format->answer_kind;
    return kind == ANSWER_FILL || kind == ANSWER_TABLE;
}

/* Whether the path breaks a wall there. */
static inline bool replay_breaks(const Replay *replay, int cell) {
    return replay->has_walker && replay->minutes[cell] != NEVER &&
           replay->map->cells[cell] == replay->format->wall;
}

void replay_free(Replay *replay);

/* Whether the racer has got to the cell by this minute. */
static inline bool replay_reached(const Replay *replay, Racer racer, int cell, int minute) {
    int first = replay->first[racer][cell];
    return first != NEVER && first <= minute;
}
