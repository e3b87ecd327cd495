/* One subject against the oracle on one input. Every engine gets its verdicts here. */
#pragma once

#include "fuzz/run/subject.h"

typedef enum {
    VERDICT_AGREE,
    VERDICT_WRONG_ANSWER,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_NONDETERMINISTIC
} Verdict;

/* As in JSON: "agree", "wrong-answer" and so on. */
const char *verdict_name(Verdict verdict);

typedef struct {
    Verdict verdict; /* an interrupted run agrees, and must not be counted */
    Answers expected;
    Outcome outcome;
} Trial;

static inline bool trial_was_interrupted(const Trial *trial) {
    return trial->outcome.ending == ENDED_INTERRUPTED;
}

void trial_run(Subject *subject, const Input *input, RunMode mode, Trial *trial);

/* The same for a trial that already holds the expected answers. */
void trial_repeat(Subject *subject, const Input *input, RunMode mode, Trial *trial);

/* Repeats a failed trial until two cold runs have failed alike, and leaves one of those in `trial`.
 * Cold runs that differ make the verdict nondeterministic, unless the difference is one of
 * resources. Returns false, with the verdict set to agree, if the failure does not stand. */
bool trial_confirm(Subject *subject, const Input *input, Trial *trial);

/* A fast run, confirmed if it fails. Returns whether a failure stands. */
bool trial_fails(Subject *subject, const Input *input, Trial *trial);

/* The same verdict, for the same sort of reason. */
bool trial_fails_alike(const Trial *a, const Trial *b);

/* What the subject printed, or would have; the caller frees it. */
char *trial_output(const Format *format, const Trial *trial);
