/* What the solvers in solvers/problems are written with. A solver answers one map of any legal size
 * by a textbook method. On request it also falls into a pitfall, which is one of the classic
 * mistakes in its problem. */
#pragma once

#include "grid/arena.h"
#include "grid/list.h"
#include "grid/memory.h"

#include <stdio.h>

typedef struct {
    const char *name;
    const char *wrong; /* what a program with this mistake does, in a sentence */
    const char *fix;   /* what must hold instead */
} Pitfall;

enum { MAX_PITFALLS = 16 };

typedef struct {
    const Format *format;
    const Map *first_map; /* of the input; the others follow it */
    const Map *map;
    int rows, cols, size;
    int *cells; /* a cell's number if it is written as one, else its character; free to change */
    FILE *out;  /* gets the answer, as the judge expects it */
    bool breaks_promise; /* the solver sets it, and need not answer then */

    const Pitfall *pitfalls[MAX_PITFALLS];
    int pitfall_count;
    Arena arena;
} Task;

typedef struct {
    void (*solve)(Task *task);
    const Pitfall *pitfalls[MAX_PITFALLS];
    /* What the statement promises about inputs, if only solving one can check it; else NULL. */
    const char *promise;
} PairSolver;

/* Answers map `index`, and returns whether it keeps the solver's promise. `falls_into` has a flag
 * for each of the solver's pitfalls, or is NULL. */
bool task_run(const PairSolver *solver, const Format *format, const Map *maps, int index,
              const bool *falls_into, FILE *out);

static inline bool task_falls_into(const Task *task, const Pitfall *pitfall) {
    for (int i = 0; i < task->pitfall_count; i++)
        if (task->pitfalls[i] == pitfall) return true;
    return false;
}

/* Zeros, which last until the solver returns. */
int *task_ints(Task *task, int count);
long *task_longs(Task *task, int count);

/* For each cell, whether it holds `value`. */
int *task_where(Task *task, int value);

/* Without a line end. */
void task_print_numbers(const Task *task, const int *numbers, int count, const char *separator);
