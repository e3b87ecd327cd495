/* What the ways of locating a failure share. Each runs the subject on changed copies of one map. */
#pragma once

#include "fuzz/explain/location.h"
#include "fuzz/run/judge.h"
#include "reference/search.h"

/* The right answer and the subject's, on the failing map or on a changed copy. */
typedef struct {
    bool is_known;
    int right, given; /* without rules, the checksums of the outputs */
    ShortText right_words, given_words;
} Reply;

typedef struct {
    Judge *judge;
    Budget budget;
    const Format *format;
    const Map *map;
    Reply failure;
    Input changed;
    Search search;
} Locating;

static inline bool locating_has_rules(const Locating *self) {
    return problem_has_rules(self->judge->oracle->rules.problem);
}

/* Sets the changed map back to the failing one, and returns it. */
Map *locating_copy(Locating *self);

/* Runs the subject on the changed map. */
Reply locating_ask(Locating *self);

bool locating_is_wrong(const Locating *self, Reply reply);

/* The cells of a best route on the changed map, for the caller to free. */
int *locating_route(Locating *self, int *length);

/* Such as "the move down from row 1, column 2 to row 2, column 2", after locating_route. The caller
 * frees it. */
char *locating_step_words(const Locating *self, int from, int to);

/* An answer as a number that grows with the distance. */
static inline int answer_as_distance(int answer) {
    return answer == NO_ROUTE ? INT32_MAX : answer;
}

static inline bool reply_misses_route(Reply reply) {
    return answer_as_distance(reply.given) > answer_as_distance(reply.right);
}

/* The ways of locating a failure. Each returns a location without text if it finds none. */
Location locate_by_moving_end(Locating *self);
Location locate_misused_part(Locating *self);
Location locate_unused_cell(Locating *self);
Location locate_unheeded_cell(Locating *self);
