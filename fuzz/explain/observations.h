/* What a subject has answered on the inputs that a diagnosis put to it. */
#pragma once

#include "fuzz/mistakes/plain.h"
#include "fuzz/run/judge.h"

typedef struct {
    Input input;
    Answers given, right;
    bool is_wrong;
} Observation;

typedef struct {
    Judge *judge;
    Budget budget;       /* for each run */
    Observation **items; /* those that have lately refuted something come first */
    int count;
    size_t capacity;
    int unanswered, unfinished; /* runs that gave no answers, and those of them that were stopped */
} Observations;

void observations_free(Observations *observations);

/* Whether time is up, or the subject has had to be stopped too often to go on. */
bool observations_are_over(const Observations *observations);

/* Whether the run gave answers that can be compared with those of a mistake. */
bool observations_can_read(const Format *format, const Trial *trial);

/* Keeps a run that has been made. */
void observations_add(Observations *observations, const Input *input, const Trial *trial);

/* Runs the subject. Returns NULL if the input is not new or not legal, or gets no answers. */
const Observation *observations_ask(Observations *observations, const Input *input);

/* Those of `habits` with which a program of these beliefs gives the observed answers. */
Habits observation_fit(const Observation *observation, const Beliefs *beliefs, Habits habits);

/* The same for all observations at once. */
Habits observations_fit(Observations *observations, const Beliefs *beliefs, Habits habits);
