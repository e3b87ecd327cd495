/* The user's own reference program, standing in for the oracle. Where the rules are known, the
 * oracle still judges, and the program is checked against it. What goes wrong with the program is
 * never held against a subject. */
#pragma once

#include "fuzz/run/subject.h"

#include <stdatomic.h>

/* What the program can afford. It lies in memory that all jobs share. */
typedef struct {
    _Atomic long most_cells; /* inputs with more are left out; 0 until it has had trouble */
    _Atomic int troubles;
    char first_trouble[400];
} Reach;

typedef struct Referee {
    Subject *program;
    Reach *reach; /* NULL outside a search: then any trouble of the program is an error */
} Referee;

typedef enum {
    RULING_MADE,
    RULING_OUT_OF_REACH, /* nobody can be judged on this input */
    RULING_VOID          /* with a cause in the error, unless the user has interrupted */
} Ruling;

/* The problem has a referee. `said` gets what its program printed, unless the rules are known. */
Ruling referee_rule(Oracle *oracle, const Input *input, RunMode mode, Answers *expected,
                    char said[OUTPUT_BYTES], Error *error);

/* A whole right output, from the oracle or, where the rules are not known, from the referee, for
 * the caller to free; or NULL. */
char *referee_right_output(Oracle *oracle, const Input *input, Error *error);

/* From now on trouble only shortens the program's reach, and so does a run of more than a second.
 */
void referee_begin_search(Referee *referee, Reach *reach);
void referee_end_search(Referee *referee);
