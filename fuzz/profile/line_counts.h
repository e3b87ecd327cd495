/* How often each line of a solution runs: through gcov, or the language's host. */
#pragma once

#include "fuzz/program/solution.h"
#include "fuzz/support/scratch.h"

enum { MOST_BRANCHES = 32 };

typedef struct {
    int number;
    uint64_t count;
    int branch_count;                 /* the ways out of its conditions; only gcov tells them */
    uint64_t branches[MOST_BRANCHES]; /* how often each was taken */
} LineCount;

typedef struct {
    char *name, *path; /* as it is shown; absolute */
    LineCount *lines;  /* those that hold code, in order */
    size_t count, capacity;
} FileCounts;

typedef struct {
    FileCounts *files; /* a user's source, or the functions of a built-in subject that ran */
    size_t count, capacity;
} LineCounts;

/* A solution built to count its lines. Its fast runs add up. */
typedef struct {
    Subject *subject;
    Scratch scratch;
} LineCounter;

/* `counter` is zero-initialized, and is to be closed whatever the result. */
bool line_counter_open(const Problem *problem, const Solution *solution, LineCounter *counter,
                       Error *error);

/* The same for a solution that is already open as `subject`, whose build is used again. */
bool line_counter_open_beside(const Subject *subject, const Solution *solution,
                              LineCounter *counter);

/* Adds the counts of the runs that have ended since the last call. */
bool line_counter_take(LineCounter *counter, LineCounts *counts, Error *error);
void line_counter_close(LineCounter *counter);

void line_counts_free(LineCounts *counts);

#define OWNED_LINE_COUNTER __attribute__((cleanup(line_counter_close)))
