/* One subject against the oracle on one input. Every verdict of the rig is decided here. */
#pragma once

#include "fuzz/run/oracle.h"

#include <sys/types.h>

typedef enum {
    VERDICT_AGREE,

    /* Failures. */
    VERDICT_WRONG_ANSWER,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_NONDETERMINISTIC,
    VERDICT_LUCKY, /* it passes, but one of its luck tests gives another answer or crashes */

    /* Nothing was compared. */
    VERDICT_UNFINISHED, /* the run passed its budget; only a run in full can tell more */
    VERDICT_UNJUDGED,   /* the oracle cannot afford the input */
    VERDICT_ILLEGAL,    /* the problem does not allow the input */
    VERDICT_NONE        /* time is up, or the judge is in trouble */
} Verdict;

/* As in JSON: "agree", "wrong-answer" and so on. */
const char *verdict_name(Verdict verdict);

/* As in a report: "wrong answer" and so on. */
const char *verdict_words(Verdict verdict);

/* A verdict, its grounds and its cost. It holds no pointers, so a worker can hand it over. */
typedef struct {
    Verdict verdict;
    Answers expected;                   /* where the rules are known */
    char difference[160];               /* where they are not: such as `expected "5", got "4"` */
    int right_checksum, given_checksum; /* of the two outputs, likewise */
    Outcome outcome;
} Trial;

static inline bool trial_failed(const Trial *trial) {
    return trial->verdict > VERDICT_AGREE && trial->verdict < VERDICT_UNFINISHED;
}

static inline bool trial_ran_out(const Trial *trial) {
    return trial->verdict == VERDICT_TIMEOUT || trial->verdict == VERDICT_MEMORY;
}

typedef struct {
    Subject *subject;
    Oracle *oracle;
    Error trouble; /* once set, nobody can be judged on this machine, and every verdict is "none" */
} Judge;

static inline const Format *judge_format(const Judge *judge) {
    return judge->oracle->rules.problem->format;
}

static inline bool judge_must_stop(const Judge *judge, double deadline) {
    return judge->trouble.text[0] || time_is_up(deadline);
}

/* Returns false, with the cause, once the judge is in trouble. */
bool judge_is_sound(const Judge *judge, Error *error);

/* One run. A failure does not stand until it is confirmed. */
Verdict judge_run(Judge *judge, const Input *input, Budget budget, Trial *trial);

/* The same for a trial that already holds the answers that the rules give. */
Verdict judge_run_again(Judge *judge, const Input *input, Budget budget, Trial *trial);

/* Decides about a trial that failed or is unfinished, by cold runs in full, and returns whether a
 * failure stands. That takes two cold runs that fail alike, and one of them is left in `trial`.
 * Cold runs that differ make the verdict nondeterministic, unless the difference is in resources.
 */
bool judge_confirm(Judge *judge, const Input *input, Trial *trial);

/* A run, confirmed if it fails. Returns whether a failure stands. */
bool judge_fails(Judge *judge, const Input *input, Budget budget, Trial *trial);

/* As fork. The child may use the judge too, and does not outlive its parent. */
pid_t judge_fork(Judge *judge);

/* For a quick run on an input near one that failed in `failure`. A run that takes far longer has
 * another fault, such as an endless loop, and is not waited for. */
Budget judge_neighbour_budget(const Judge *judge, const Trial *failure, double deadline);

/* The same verdict, for the same sort of reason. An unfinished run counts as a timeout. */
bool trial_fails_alike(const Trial *a, const Trial *b);

/* Whether the rules are known, and the output is one answer for each map. */
bool trial_is_comparable(const Trial *trial);

/* The index of the first map that got a wrong answer, or 0 if that cannot be told. */
int trial_first_wrong_case(const Format *format, const Trial *trial);

/* What the subject printed, or would have; the caller frees it. */
char *trial_output(const Format *format, const Trial *trial);
