/* A subject is anything that answers an input: the optimized solver, a known mistake or a
 * user's program. Campaigns, the minimizer and the corpus see only this interface. */
#pragma once

#include "fuzz/problem/problem.h"
#include "fuzz/run/budget.h"
#include "fuzz/run/launch.h"

typedef enum {
    ENDED_NORMALLY,
    ENDED_CRASH,
    ENDED_TIMEOUT,
    ENDED_MEMORY,
    ENDED_FLOODING,    /* stopped at the output limit */
    ENDED_UNFINISHED,  /* stopped at the budget's seconds, short of a timeout */
    ENDED_VOID,        /* by the user, the deadline or trouble: it says nothing about the subject */
    ENDED_UNAFFORDABLE /* the simulator has given up on the input */
} Ending;

/* What one run did. It holds no pointers, so it can be copied between processes. */
typedef struct {
    Ending ending;
    bool was_cold;
    double seconds;        /* its CPU time plus `waited_seconds`; 0 if not measured */
    double waited_seconds; /* asleep, or for something other than a processor */
    double peak_mb;        /* 0 if not measured */
    int exit_status;       /* of a program that ended by itself */
    int line;              /* the innermost line of the source that a crash names; or 0 */
    char detail[256];      /* what went wrong, beyond the answers */

    /* Only a program has these; but any subject gives a table as text. */
    bool has_text, read_input, wrote_file;
    char output[4096];           /* if longer, its two ends */
    char errors[1536];           /* the end of stderr */
    bool errors_open_with_cause; /* their first lines tell more than their last */

    /* What the checker reads in the output, where the rules are known. A subject inside the rig
     * gives its answers directly, since printing them would cost more than solving the map. */
    Answers answers;
    bool well_formed; /* the output is nothing but answers */
    int flawed_map;   /* the first map with a flaw in its route or table, as `detail` says; or -1 */
} Outcome;

/* One run that is asked for. */
typedef struct {
    const Format *format; /* in which a program gets the input */
    const Input *input;
    Budget budget;
    Error *trouble; /* gets the cause if the subject cannot be run on this machine */
} Run;

/* See fuzz/program/language.h. */
typedef struct Language Language;

/* How many kinds of garbage test a program's luck. */
enum { LUCK_TESTS = 2 };

typedef struct Subject Subject;
struct Subject {
    const Problem *problem;
    char *name;
    char *source;             /* a program's text, for pointing at a line; may be NULL */
    char *printed;            /* the whole output of a program's latest run; else NULL */
    char *complaints;         /* the end of its stderr, if it is sanitized; else NULL */
    uint64_t identity;        /* changes whenever the subject does; 0 if that cannot be known */
    const Launch *launch;     /* NULL unless it is a program */
    const Language *language; /* of a user's program; else NULL */
    Subject *luck_tests[LUCK_TESTS]; /* its further builds; see fuzz/program/luck.h */
    bool is_fragile;                 /* a crash in a fast run would take the caller down with it */
    bool is_simulator;   /* it is the simulator or a pair's reference, for want of a tuned solver */
    bool is_always_cold; /* it is no program, but its fast runs cost as much as one's */
    void (*run)(Subject *subject, const Run *run, Outcome *outcome);
    void (*rest)(Subject *subject);    /* may be NULL */
    void (*release)(Subject *subject); /* may be NULL */
};

/* A zeroed struct of `size` bytes that opens with a Subject. */
void *subject_new(size_t size, const Problem *problem, const char *name);

void subject_run(Subject *subject, const Run *run, Outcome *outcome);

/* A run that is only measured or traced, not judged. Trouble just makes it void. */
void subject_measure(Subject *subject, const Input *input, Budget budget, Outcome *outcome);

/* For a subject's `run`: takes over the text that it printed. */
void subject_set_output(Subject *subject, char *text, Outcome *outcome);

/* Ends any helper processes; the next run starts them again. A forked child may run the subject
 * only if it was at rest. `subject` may be NULL. */
void subject_rest(Subject *subject);

/* `subject` may be NULL. */
void subject_close(Subject *subject);

static inline void subject_close_pointee(Subject **subject) {
    subject_close(*subject);
}

#define OWNED_SUBJECT __attribute__((cleanup(subject_close_pointee)))

/* The CPU limit in seconds; a timeout takes twice this. */
double subject_time_limit(const Subject *subject);
