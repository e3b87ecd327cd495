/* A subject is anything that answers an input: the optimized solver, a catalogued mistake or a
 * user's program. Campaigns, the minimizer and the corpus see only this interface. */
#pragma once

#include "fuzz/problem/oracle.h"
#include "fuzz/run/launch.h"

#include <sys/types.h>

typedef enum {
    RUN_FAST, /* by the quickest means, which may differ subtly from a judge's */
    RUN_COLD  /* as a judge would: a fresh process, measured */
} RunMode;

typedef enum {
    ENDED_NORMALLY,
    ENDED_CRASH,
    ENDED_TIMEOUT,
    ENDED_MEMORY,
    ENDED_FLOODING, /* stopped at the output limit */
    ENDED_VOID      /* by the user, the deadline or trouble: it says nothing about the subject */
} Ending;

enum { OUTPUT_BYTES = 4096 };

/* What one run did. It holds no pointers, so it can be copied between processes. */
typedef struct {
    Ending ending;
    bool was_cold;
    bool has_text;    /* `output`, `errors`, `read_input` and `wrote_file` are filled in */
    bool well_formed; /* the output is nothing but answers, and `answers` holds them */
    bool is_flawed;   /* a route in it breaks the rules, as `detail` says ... */
    int flawed_map;   /* ... for this map */
    bool read_input, wrote_file;
    double cpu_seconds, peak_mb; /* 0 if not measured */
    int line;                    /* the innermost of the source that a crash names; or 0 */
    char detail[256];            /* what went wrong, beyond the answers */
    Answers answers;
    char output[OUTPUT_BYTES]; /* if longer, its two ends */
    char errors[1536];         /* the end of stderr */
} Outcome;

typedef struct Subject Subject;
struct Subject {
    const Problem *problem;
    Oracle oracle; /* that judges it */
    char *name;
    char *source;         /* a program's text, for pointing at a line; may be NULL */
    uint64_t identity;    /* changes whenever the subject does; 0 if that cannot be known */
    const Launch *launch; /* NULL unless it is a program */
    bool is_fragile;      /* a crash in a fast run would take the caller down with it */
    bool is_always_cold;  /* it is no program, but its fast runs cost as much as one's */
    double patience;      /* scales how long a run may take before it is a timeout; normally 1 */
    double deadline;      /* if above 0, a program's run that is not over by then is void */
    /* Called now and then during long work, unless it is NULL; true stops that like a deadline. */
    bool (*on_wait)(void *context);
    void *context;
    Error trouble; /* once set, it cannot be judged on this machine, and every run is void */
    void (*run)(Subject *subject, const Input *input, RunMode mode, Outcome *outcome);
    char *(*whole_output)(const Subject *subject); /* may be NULL */
    void (*rest)(Subject *subject);                /* may be NULL */
    void (*release)(Subject *subject);             /* may be NULL */
};

/* A zeroed struct of `size` bytes that opens with a Subject. */
void *subject_new(size_t size, const Problem *problem, const char *name);

void subject_run(Subject *subject, const Input *input, RunMode mode, Outcome *outcome);

/* All that a program printed in its latest run, for the caller to free; NULL for any other subject.
 */
char *subject_whole_output(const Subject *subject);

/* Returns false, with the cause, once the subject is in trouble. */
bool subject_is_sound(const Subject *subject, Error *error);

/* Whether a run would now be void, because of the user, the deadline, trouble, or `on_wait`.
 */
bool subject_must_stop(const Subject *subject);

/* Ends any helper processes, those of the problem's referee too; the next run starts them again.
 * Call it before a fork. */
void subject_rest(Subject *subject);

/* Sets its patience so that a program's runs are stopped after so many seconds, if that is sooner.
 */
void subject_limit_runs(Subject *subject, double seconds);

/* As fork. The child may run the subject too, and does not outlive its parent. */
pid_t subject_fork(Subject *subject);

/* `subject` may be NULL. */
void subject_close(Subject *subject);

static inline void subject_close_pointee(Subject **subject) {
    subject_close(*subject);
}

#define OWNED_SUBJECT __attribute__((cleanup(subject_close_pointee)))

/* The CPU limit in seconds; a timeout takes twice this. */
double subject_time_limit(const Subject *subject);
