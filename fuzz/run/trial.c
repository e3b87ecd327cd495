#include "fuzz/run/trial.h"

#include "fuzz/run/referee.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Cold runs that must all pass before a failed fast run is put down to the fast runner. */
enum { ACQUITTALS = 4 };

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"agree",  "wrong-answer",     "crash",    "timeout",
                                        "memory", "nondeterministic", "unjudged", "interrupted"};
    return names[verdict];
}

static Verdict decide(const Format *format, const Answers *expected, const Outcome *outcome) {
    switch (outcome->ending) {
    case ENDED_CRASH: return VERDICT_CRASH;
    case ENDED_TIMEOUT: return VERDICT_TIMEOUT;
    case ENDED_MEMORY: return VERDICT_MEMORY;
    case ENDED_FLOODING: return VERDICT_WRONG_ANSWER;
    case ENDED_VOID: return VERDICT_NONE;
    case ENDED_NORMALLY: break;
    }
    return outcome->well_formed && !outcome->is_flawed &&
                   answers_agree(format, expected, &outcome->answers)
               ? VERDICT_AGREE
               : VERDICT_WRONG_ANSWER;
}

void trial_repeat(Subject *subject, const Input *input, RunMode mode, Trial *trial) {
    subject_run(subject, input, mode, &trial->outcome);
    trial->verdict = decide(subject->problem->format, &trial->expected, &trial->outcome);
}

/* Returns false, with the verdict set, if nobody can be judged. */
static bool expect(Subject *subject, const Input *input, RunMode mode, Trial *trial) {
    Ruling ruling = RULING_VOID;
    if (subject->problem->referee)
        ruling = referee_rule(&subject->oracle, input, mode, &trial->expected, trial->said,
                              &subject->trouble);
    else if (oracle_input(&subject->oracle, input, &trial->expected, &subject->trouble))
        return true;
    trial->verdict = ruling == RULING_MADE   ? trial->verdict
                     : ruling == RULING_VOID ? VERDICT_NONE
                                             : VERDICT_UNJUDGED;
    return ruling == RULING_MADE;
}

void trial_run(Subject *subject, const Input *input, RunMode mode, Trial *trial) {
    if (expect(subject, input, mode, trial)) trial_repeat(subject, input, mode, trial);
}

static void describe(const Format *format, const Trial *trial, char *text, size_t size) {
    OWNED char *output = text_join_lines(trial_output(format, trial));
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

/* The reference's host is no more to be trusted than the subject's. */
static bool confirm_reference(Subject *subject, const Input *input, Trial *trial) {
    if (!expect(subject, input, RUN_COLD, trial)) return false;
    Answers first = trial->expected;
    if (!expect(subject, input, RUN_COLD, trial)) return false;
    bool is_steady = answers_equal(&first, &trial->expected);
    if (!is_steady)
        error_write(&subject->trouble,
                    "the reference %s prints different things for one and the same input",
                    subject->problem->referee->program->name);
    trial->verdict = is_steady ? decide(subject->problem->format, &trial->expected, &trial->outcome)
                               : VERDICT_NONE;
    return is_steady;
}

bool trial_confirm(Subject *subject, const Input *input, Trial *trial) {
    const Format *format = subject->problem->format;
    if (!problem_has_rules(subject->problem) && subject->problem->referee &&
        !confirm_reference(subject, input, trial))
        return false;
    Trial other = *trial;
    bool has_passed = false;
    for (int run = 0; !trial->outcome.was_cold || trial->verdict == VERDICT_AGREE; run++) {
        if (run == ACQUITTALS) return false;
        trial_repeat(subject, input, RUN_COLD, trial);
        if (trial->verdict == VERDICT_NONE) return false;
        if (trial->verdict != VERDICT_AGREE) break;
        other = *trial;
        has_passed = true;
    }
    if (!has_passed) trial_repeat(subject, input, RUN_COLD, &other);

    if (other.verdict == VERDICT_NONE || (other.verdict == VERDICT_AGREE && trial_ran_out(trial))) {
        /* What was measured stays, and shows up as the slowest or largest run. */
        trial->verdict = other.verdict;
        return false;
    }
    if (other.verdict == VERDICT_AGREE) return call_nondeterministic(format, trial, &other);
    if (trial->verdict == VERDICT_TIMEOUT) *trial = other; /* a timeout needs both runs */
    if (trial->outcome.well_formed && other.outcome.well_formed &&
        trial->outcome.ending == ENDED_NORMALLY && other.outcome.ending == ENDED_NORMALLY &&
        !answers_agree(format, &trial->outcome.answers, &other.outcome.answers))
        return call_nondeterministic(format, trial, &other);
    return true;
}

bool trial_fails(Subject *subject, const Input *input, RunMode mode, Trial *trial) {
    trial_run(subject, input, mode, trial);
    return trial_failed(trial) && trial_confirm(subject, input, trial);
}

bool trial_fails_slowly(Subject *subject, const Input *input, Trial *trial) {
    if (!expect(subject, input, RUN_COLD, trial)) return false;
    Trial *twin = memory_shared(sizeof *twin);
    *twin = *trial;
    twin->verdict = VERDICT_NONE;
    pid_t child = subject_fork(subject);
    trial_repeat(subject, input, RUN_COLD, child ? trial : twin);
    if (!child) _exit(0);
    if (child > 0 && !trial_ran_out(trial)) kill(child, SIGKILL);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) kill(child, SIGKILL);
    bool is_confirmed = trial_ran_out(trial) && twin->verdict == trial->verdict;
    if (trial_ran_out(trial) && twin->verdict == VERDICT_AGREE) *trial = *twin;
    memory_unshare(twin, sizeof *twin);
    return is_confirmed || (trial_failed(trial) && trial_confirm(subject, input, trial));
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

bool trial_is_comparable(const Trial *trial) {
    return trial->outcome.ending == ENDED_NORMALLY && trial->outcome.well_formed &&
           trial->outcome.answers.count == trial->expected.count;
}

int trial_first_wrong_case(const Format *format, const Trial *trial) {
    if (format->answer_kind == ANSWER_REFERENCE) return 0;
    for (int i = 0; trial_is_comparable(trial) && i < trial->expected.count; i++)
        if (!format_answers_agree(format, trial->outcome.answers.values[i],
                                  trial->expected.values[i]) ||
            (trial->outcome.is_flawed && trial->outcome.flawed_map == i))
            return i;
    return 0;
}

char *trial_expected(const Problem *problem, const Input *input, const Trial *trial) {
    if (problem->format->answer_kind == ANSWER_NUMBER)
        return answers_text(problem->format, &trial->expected);
    OWNED_ORACLE Oracle oracle = oracle_for(problem);
    bool is_whole = !problem_has_rules(problem) && !strstr(trial->said, "\n...\n");
    char *text = is_whole                     ? NULL
                 : problem_has_rules(problem) ? oracle_text(&oracle, input, &(Error){0})
                                              : referee_right_output(&oracle, input, &(Error){0});
    return text ? text : text_copy(problem_has_rules(problem) ? "" : trial->said);
}

const char *verdict_words(Verdict verdict) {
    if (verdict == VERDICT_AGREE) return "no disagreement";
    return verdict == VERDICT_WRONG_ANSWER ? "wrong answer" : verdict_name(verdict);
}
