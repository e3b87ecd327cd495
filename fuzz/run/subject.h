/* A subject is anything that answers an input: the optimized solver, a catalogued mistake or a
 * user's program. Campaigns, the minimizer and the corpus see only this interface. */
#pragma once

#include "fuzz/problem/problem.h"
#include "fuzz/run/launch.h"

typedef enum {
    RUN_FAST, /* by the quickest means, which may differ subtly from a judge's */
    RUN_COLD  /* as a judge would: a fresh process, measured */
} RunMode;

typedef enum {
    ENDED_NORMALLY,
    ENDED_CRASH,
    ENDED_TIMEOUT,
    ENDED_MEMORY,
    ENDED_FLOODING,   /* stopped at the output limit */
    ENDED_INTERRUPTED /* by the user: says nothing about the subject */
} Ending;

/* What one run did. It holds no pointers, so it can be copied between processes. */
typedef struct {
    Ending ending;
    bool was_cold;
    bool has_text;    /* `output`, `errors` and `read_input` are filled in */
    bool well_formed; /* the output is nothing but answers, and `answers` holds them */
    bool read_input;
    double cpu_seconds, peak_mb; /* 0 if not measured */
    char detail[256];            /* why it did not end normally */
    Answers answers;
    char output[4096]; /* if longer, its two ends */
    char errors[1536]; /* the end of stderr */
} Outcome;

typedef struct Subject Subject;
struct Subject {
    const Problem *problem;
    char *name;
    char *source;         /* a program's text, for pointing at a line; may be NULL */
    uint64_t identity;    /* changes whenever the subject does; 0 if that cannot be known */
    int pace;             /* nominal runs a second on tiny maps: sizes work without a clock */
    bool is_fragile;      /* a crash in a fast run would take the caller down with it */
    bool cold_only;       /* set once fast runs have proved misleading */
    double patience;      /* scales how long a run may take before it is a timeout; normally 1 */
    const Launch *launch; /* NULL unless it is a program */
    void (*run)(Subject *subject, const Input *input, RunMode mode, Outcome *outcome);
    void (*rest)(Subject *subject); /* may be NULL */
};

void subject_run(Subject *subject, const Input *input, RunMode mode, Outcome *outcome);

/* Ends any helper processes; the next run starts them again. Call it before a fork. */
void subject_rest(Subject *subject);

void subject_close(Subject *subject);

/* The CPU limit in seconds; a timeout takes twice this. */
double subject_time_limit(const Subject *subject);

/* True for "solver", "solver:PATH", "solver:all" and "mistake:NAME", known or not. */
bool subject_is_builtin(const char *name);

/* Ends the rig if the problem has no such subject. */
Subject *subject_open_builtin(const Problem *problem, const char *name);

/* The same for "mistake:NAME", given NAME. */
Subject *subject_open_mistake(const Problem *problem, const char *name);
