/* What the user named as a solution, and how it is to be built. */
#pragma once

#include "fuzz/run/subject.h"

/* How far a program is confined. */
typedef enum {
    TRUST_OWN,     /* the user's own: a source may read anything, where the kernel can limit it */
    TRUST_NOTHING, /* a student's: it and its build are fully confined */
    TRUST_FULLY    /* it has all the user's rights */
} Trust;

/* A further build of a source, by which the rig looks into it. Zeros give the judge's build. */
typedef struct {
    const char *built;   /* NULL, or the folder of the judge's build, whose work is used again */
    bool is_cold;        /* it needs no host, which saves building one */
    bool guided;         /* served runs leave a trace for a guided engine */
    const char *counts;  /* NULL, or an absolute folder: served runs count their lines there */
    const char *samples; /* NULL, or an absolute path: cold runs note there where they are */
    bool recovers;       /* a sanitized build goes on after a report */
    bool tests_luck;     /* it is built as fuzz/hosts/luck.c describes */
    bool warns;          /* the optimizing compiler's warnings are kept */
    const char *draft;   /* NULL, or a text that stands in for the source's ... */
    const char *draft_folder; /* ... and the folder where it is built, apart from the cache */
} BuildVariant;

typedef struct {
    const char *name;      /* a source, an executable or a built-in subject; NULL is the solver */
    const char *command;   /* a shell command instead */
    bool uses_alternative; /* the language's other implementation runs it */
    bool sanitize;
    Limits limits;      /* each field above 0 replaces the judge's */
    const char *folder; /* NULL, or a folder that holds `name` and only its author's files */
    Trust trust;
    const char *cache; /* NULL, or the folder for its builds instead of the user's cache */
    BuildVariant variant;
} Solution;

/* The option that sets `uses_alternative`, and its help. */
#define ALTERNATIVE_OPTION "pypy"
#define ALTERNATIVE_HELP "Run Python with PyPy"

/* The solution's name in a report. */
static inline const char *solution_name(const Solution *solution) {
    if (solution->command) return solution->command;
    return solution->name ? solution->name : "solver";
}
