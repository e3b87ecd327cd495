#include "fuzz/run/trial.h"

#include "fuzz/problem/oracle.h"
#include "fuzz/support/text.h"
#include "grid/print.h"

#include <string.h>

/* Cold runs that must all pass before a failed fast run is put down to the fast runner. */
enum { ACQUITTALS = 4 };

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"agree",   "wrong-answer", "crash",
                                        "timeout", "memory",       "nondeterministic"};
    return names[verdict];
}

static Verdict decide(const Answers *expected, const Outcome *outcome) {
    switch (outcome->ending) {
    case ENDED_CRASH: return VERDICT_CRASH;
    case ENDED_TIMEOUT: return VERDICT_TIMEOUT;
    case ENDED_MEMORY: return VERDICT_MEMORY;
    case ENDED_FLOODING: return VERDICT_WRONG_ANSWER;
    case ENDED_INTERRUPTED: return VERDICT_AGREE;
    case ENDED_NORMALLY: break;
    }
    return outcome->well_formed && answers_equal(expected, &outcome->answers)
               ? VERDICT_AGREE
               : VERDICT_WRONG_ANSWER;
}

void trial_repeat(Subject *subject, const Input *input, RunMode mode, Trial *trial) {
    subject_run(subject, input, mode, &trial->outcome);
    trial->verdict = decide(&trial->expected, &trial->outcome);
}

void trial_run(Subject *subject, const Input *input, RunMode mode, Trial *trial) {
    oracle_input(subject->problem, input, &trial->expected);
    trial_repeat(subject, input, mode, trial);
}

static bool ran_out(const Trial *trial) {
    return trial->verdict == VERDICT_TIMEOUT || trial->verdict == VERDICT_MEMORY;
}

static void describe(const Format *format, const Trial *trial, char *text, size_t size) {
    OWNED char *output = trial_output(format, trial);
    for (char *end = output; (end = strchr(end, '\n'));) *end = end[1] ? ' ' : '\0';
    snprintf(text, size, trial->outcome.ending == ENDED_NORMALLY ? "\"%.60s\"" : "%.60s",
             trial->outcome.ending == ENDED_NORMALLY ? output : trial->outcome.detail);
}

/* `trial` is the one of the two that failed. */
static bool call_nondeterministic(const Format *format, Trial *trial, const Trial *other) {
    char first[80], second[80];
    describe(format, trial, first, sizeof first);
    describe(format, other, second, sizeof second);
    snprintf(trial->outcome.detail, sizeof trial->outcome.detail,
             "on the same input, one run gave %s and another %s", first, second);
    trial->verdict = VERDICT_NONDETERMINISTIC;
    return true;
}

bool trial_confirm(Subject *subject, const Input *input, Trial *trial) {
    const Format *format = subject->problem->format;
    Trial other = *trial;
    bool has_passed = false;
    for (int run = 0; !trial->outcome.was_cold || trial->verdict == VERDICT_AGREE; run++) {
        if (run == ACQUITTALS) {
            subject->cold_only = true;
            return false;
        }
        trial_repeat(subject, input, RUN_COLD, trial);
        if (trial_was_interrupted(trial)) return false;
        if (trial->verdict != VERDICT_AGREE) break;
        other = *trial;
        has_passed = true;
    }
    if (!has_passed) trial_repeat(subject, input, RUN_COLD, &other);

    if (trial_was_interrupted(&other) || (other.verdict == VERDICT_AGREE && ran_out(trial))) {
        /* What was measured stays, and shows up as the slowest or largest run. */
        trial->verdict = VERDICT_AGREE;
        if (trial_was_interrupted(&other)) trial->outcome.ending = ENDED_INTERRUPTED;
        return false;
    }
    if (other.verdict == VERDICT_AGREE) return call_nondeterministic(format, trial, &other);
    if (trial->verdict == VERDICT_TIMEOUT) *trial = other; /* a timeout needs both runs */
    if (trial->outcome.well_formed && other.outcome.well_formed &&
        trial->outcome.ending == ENDED_NORMALLY && other.outcome.ending == ENDED_NORMALLY &&
        !answers_equal(&trial->outcome.answers, &other.outcome.answers))
        return call_nondeterministic(format, trial, &other);
    return true;
}

bool trial_fails(Subject *subject, const Input *input, Trial *trial) {
    trial_run(subject, input, RUN_FAST, trial);
    return trial->verdict != VERDICT_AGREE && trial_confirm(subject, input, trial);
}

/* A crash's detail opens with its kind, such as a signal or an exception, up to any colon. */
bool trial_fails_alike(const Trial *a, const Trial *b) {
    if (a->verdict != b->verdict) return false;
    size_t length = strcspn(a->outcome.detail, ":");
    return a->verdict != VERDICT_CRASH ||
           (strcspn(b->outcome.detail, ":") == length &&
            strncmp(a->outcome.detail, b->outcome.detail, length) == 0);
}

char *trial_output(const Format *format, const Trial *trial) {
    return trial->outcome.has_text ? text_copy(trial->outcome.output)
                                   : answers_text(format, &trial->outcome.answers);
}
