/* The table of problems. The rig learns everything about a problem from its descriptor. */
#pragma once

#include "fuzz/support/error.h"
#include "reference/reference.h"
#include "solvers/solver.h"

typedef struct {
    const Format *format;
    const char *alias;
    const char *rules;  /* a short statement, in plain text */
    const char *credit; /* where the problem was first set */
    double seconds;     /* the judge's limits for C and C++ */
    long memory_mb;
    SolveFunction *solve;
    Reference *reference;
} Problem;

extern const Problem PROBLEMS[];
extern const int PROBLEM_COUNT;

/* By name or alias. NULL, listing the problems, if there is no such one. */
const Problem *problem_named(const char *name, Error *error);

/* Reads an input from a file or "-". If it is illegal, the error names file, line and cause. */
bool problem_read_input(const Problem *problem, const char *path, Input *input, Error *error);

/* The same for the text of a file that has already been read. */
bool problem_parse_input(const Problem *problem, const char *path, const char *text, size_t length,
                         Input *input, Error *error);
