/* Turns what the user named into a subject, building it first if need be. */
#pragma once

#include "fuzz/run/subject.h"

typedef struct {
    const char *name;    /* a source, an executable or a built-in subject; NULL is the solver */
    const char *command; /* a shell command instead */
    bool pypy, sanitize;
    bool guided; /* for a guided engine: served runs leave a trace, where the language allows */
    const char *counts;  /* NULL, or an absolute folder: served runs also count their lines there */
    const char *samples; /* NULL, or an absolute path: cold runs note there where they are */
    bool is_cold;        /* it needs no host, which saves building one */
    const char *built;   /* NULL, or the folder of its plain build, whose object is used again */
    Limits limits;       /* each field above 0 replaces the judge's */
} Solution;

/* As a report names it. */
static inline const char *solution_name(const Solution *solution) {
    if (solution->command) return solution->command;
    return solution->name ? solution->name : "solver";
}

/* NULL, with the compiler's words or the package to install, if it cannot be built. */
Subject *solution_open(const Problem *problem, const Solution *solution, Error *error);

/* What `built` may be for another build of the subject's solution; the caller frees it. */
char *solution_built_folder(const Subject *subject);

/* Whether it is a source that can be built with the sanitizers. */
bool solution_can_sanitize(const Solution *solution);

/* The words that name this solution on a command line, each after a blank; the caller frees it. */
char *solution_arguments(const Solution *solution);

/* The same for its flags alone. */
char *solution_flags(const Solution *solution);
