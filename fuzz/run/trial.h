/* One subject against the oracle on one input. Every engine gets its verdicts here. */
#pragma once

#include "fuzz/run/subject.h"

typedef enum {
    VERDICT_AGREE,
    VERDICT_WRONG_ANSWER,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_NONDETERMINISTIC,
    VERDICT_UNJUDGED, /* the user's reference cannot afford the input */
    VERDICT_NONE      /* the run was void, and must not be counted */
} Verdict;

/* As in JSON: "agree", "wrong-answer" and so on. */
const char *verdict_name(Verdict verdict);

typedef struct {
    Verdict verdict;
    Answers expected;
    char said[OUTPUT_BYTES]; /* by the reference, where the rules are not known */
    Outcome outcome;
} Trial;

static inline bool trial_failed(const Trial *trial) {
    return trial->verdict != VERDICT_AGREE && trial->verdict < VERDICT_UNJUDGED;
}

static inline bool trial_ran_out(const Trial *trial) {
    return trial->verdict == VERDICT_TIMEOUT || trial->verdict == VERDICT_MEMORY;
}

void trial_run(Subject *subject, const Input *input, RunMode mode, Trial *trial);

/* The same for a trial that already holds the expected answers. */
void trial_repeat(Subject *subject, const Input *input, RunMode mode, Trial *trial);

/* Repeats a failed trial until two cold runs have failed alike, and leaves one of those in `trial`.
 * Cold runs that differ make the verdict nondeterministic, unless the difference is one of
 * resources. Returns false, with the verdict set to agree or none, if the failure does not stand.
 */
bool trial_confirm(Subject *subject, const Input *input, Trial *trial);

/* A run, confirmed if it fails. Returns whether a failure stands. */
bool trial_fails(Subject *subject, const Input *input, RunMode mode, Trial *trial);

/* The same, cold, for an input that is expected to pass a limit: the two runs go side by side. */
bool trial_fails_slowly(Subject *subject, const Input *input, Trial *trial);

/* The same verdict, for the same sort of reason. */
bool trial_fails_alike(const Trial *a, const Trial *b);

/* The index of the first map that got a wrong answer, or 0 if that cannot be told. */
int trial_first_wrong_case(const Format *format, const Trial *trial);

/* Whether the output is one answer for each map. */
bool trial_is_comparable(const Trial *trial);

/* "wrong answer", and so on. */
const char *verdict_words(Verdict verdict);

/* A whole right output; the caller frees it. */
char *trial_expected(const Problem *problem, const Input *input, const Trial *trial);

/* What the subject printed, or would have; the caller frees it. */
char *trial_output(const Format *format, const Trial *trial);
