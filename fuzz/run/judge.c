#include "fuzz/run/judge.h"

#include "fuzz/problem/outputs.h"
#include "fuzz/support/child.h"
#include "fuzz/support/policy.h"
#include "grid/print.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A failed fast run is blamed on the host, not on the program, only once this many cold runs have
 * all passed. */
enum { ACQUITTALS = 4 };

static const Budget IN_FULL = {RUN_COLD, .asking = ASK_IN_FULL};

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"agree",  "wrong-answer",     "crash",        "timeout",
                                        "memory", "nondeterministic", "right-by-luck"};
    return verdict < VERDICT_UNFINISHED ? names[verdict] : "interrupted";
}

const char *verdict_words(Verdict verdict) {
    if (verdict == VERDICT_AGREE) return "no disagreement";
    if (verdict == VERDICT_LUCKY) return "right by luck";
    return verdict == VERDICT_WRONG_ANSWER ? "wrong answer" : verdict_name(verdict);
}

bool judge_is_sound(const Judge *judge, Error *error) {
    if (judge->trouble.text[0]) *error = judge->trouble;
    return !judge->trouble.text[0];
}

/* For outputs that are compared as text. `printed` is NULL if the run broke off. */
static void note_outputs(const Format *format, const char *right, const char *printed,
                         Trial *trial) {
    bool agrees = trial->verdict == VERDICT_AGREE;
    OWNED char *difference = outputs_difference(format, right, printed);
    snprintf(trial->difference, sizeof trial->difference, "%s", difference);

    trial->right_checksum = outputs_checksum(format, right);
    trial->given_checksum =
        agrees || !printed ? trial->right_checksum : outputs_checksum(format, printed);
}

static Verdict run_once(Judge *judge, const Input *input, Budget budget, const Expected *expected,
                        Trial *trial) {
    static const Verdict by_ending[] = {[ENDED_NORMALLY] = VERDICT_AGREE,
                                        [ENDED_CRASH] = VERDICT_CRASH,
                                        [ENDED_TIMEOUT] = VERDICT_TIMEOUT,
                                        [ENDED_MEMORY] = VERDICT_MEMORY,
                                        [ENDED_FLOODING] = VERDICT_WRONG_ANSWER,
                                        [ENDED_UNFINISHED] = VERDICT_UNFINISHED,
                                        [ENDED_VOID] = VERDICT_NONE,
                                        [ENDED_UNAFFORDABLE] = VERDICT_UNJUDGED};
    Outcome *outcome = &trial->outcome;
    subject_run(judge->subject, &(Run){judge_format(judge), input, budget, &judge->trouble},
                outcome);

    bool has_ended = outcome->ending == ENDED_NORMALLY;
    const char *printed = has_ended ? judge->subject->printed : NULL;
    trial->verdict = by_ending[outcome->ending];
    if (has_ended && !oracle_accepts(judge->oracle, input, expected, printed, outcome))
        trial->verdict = VERDICT_WRONG_ANSWER;
    if (expected->tokens) note_outputs(judge_format(judge), expected->tokens, printed, trial);
    return trial->verdict;
}

/* Runs the luck tests. One is far slower and larger than the program, so only its answer and its
 * crashes count. A further test runs only if the one before has read garbage. */
static void test_luck(const Judge *judge, const Input *input, Budget budget,
                      const Expected *expected, Trial *trial) {
    for (int i = 0; i < LUCK_TESTS && judge->subject->luck_tests[i]; i++) {
        Judge tester = {judge->subject->luck_tests[i], judge->oracle};
        Trial tested = *trial;
        Verdict verdict = run_once(&tester, input, budget, expected, &tested);

        if (verdict == VERDICT_WRONG_ANSWER || verdict == VERDICT_CRASH) {
            tested.verdict = VERDICT_LUCKY;
            tested.outcome.errors[0] = '\0';
            *trial = tested;
            return;
        }

        const char *complaints = tester.subject->complaints;
        if (verdict != VERDICT_AGREE || !complaints || !*complaints) return;
    }
}

static Verdict run_against(Judge *judge, const Input *input, Budget budget,
                           const Expected *expected, Trial *trial) {
    if (run_once(judge, input, budget, expected, trial) == VERDICT_AGREE && budget.tests_luck)
        test_luck(judge, input, budget, expected, trial);
    return trial->verdict;
}

/* Asks the oracle for the right answer. Returns false, with the verdict set, if there is none. */
static bool expect(Judge *judge, const Input *input, Budget budget, Expected *expected,
                   Trial *trial) {
    static const Verdict by_reply[] = {[ORACLE_TOO_COSTLY] = VERDICT_UNJUDGED,
                                       [ORACLE_ILLEGAL] = VERDICT_ILLEGAL,
                                       [ORACLE_FAILED] = VERDICT_NONE};
    /* The oracle need not run the simulator too. */
    if (judge->subject->is_simulator && budget.asking == ASK_USUALLY) budget.asking = ASK_QUICKLY;

    OracleReply reply = ORACLE_FAILED;
    if (!judge->trouble.text[0])
        reply = oracle_ask(judge->oracle, input, budget, expected, &judge->trouble);

    if (reply == ORACLE_ANSWERED)
        trial->expected = expected->values;
    else
        trial->verdict = by_reply[reply];
    return reply == ORACLE_ANSWERED;
}

Verdict judge_run(Judge *judge, const Input *input, Budget budget, Trial *trial) {
    Expected expected;
    if (!expect(judge, input, budget, &expected, trial)) return trial->verdict;
    return run_against(judge, input, budget, &expected, trial);
}

Verdict judge_run_again(Judge *judge, const Input *input, Budget budget, Trial *trial) {
    return run_against(judge, input, budget, &(Expected){trial->expected}, trial);
}

/* Asks the oracle before a failure is confirmed. A host may distort the user's reference too, so
 * that also runs cold, twice. */
static bool expect_surely(Judge *judge, const Input *input, Expected *expected, Trial *trial) {
    if (!expect(judge, input, IN_FULL, expected, trial)) return false;
    if (problem_has_oracle(judge->oracle->rules.problem)) return true;

    OWNED char *first = text_copy(expected->tokens);
    if (!expect(judge, input, IN_FULL, expected, trial)) return false;
    if (outputs_agree(judge_format(judge), first, expected->tokens)) return true;

    trial->verdict = VERDICT_NONE;
    return error_set(&judge->trouble,
                     "the reference %s prints different things for one and the same input",
                     judge->oracle->reference->name);
}

/* Two runs that are expected to pass a limit, at the same time. Returns whether both did. */
static bool run_out_side_by_side(Judge *judge, const Input *input, const Expected *expected,
                                 Trial *trial) {
    pid_t twin = judge_fork(judge);
    run_against(judge, input, IN_FULL, expected, trial);
    if (!twin) _exit(trial->verdict);
    if (!trial_ran_out(trial)) {
        child_kill(twin);
        return false;
    }

    int status = child_wait(twin);
    Verdict other = WIFEXITED(status) ? (Verdict)WEXITSTATUS(status) : VERDICT_NONE;
    if (other == VERDICT_AGREE) trial->verdict = VERDICT_AGREE;
    return other != VERDICT_AGREE && other == trial->verdict;
}

static ShortText describe(const Format *format, const Trial *trial) {
    OWNED char *output = trial_output(format, trial);
    return text_quote(trial->outcome.ending == ENDED_NORMALLY ? output : trial->outcome.detail);
}

/* Whether two failed runs each gave answers, and different ones. */
static bool answer_differently(const Format *format, const Trial *first, const Trial *second) {
    const Outcome *a = &first->outcome;
    const Outcome *b = &second->outcome;
    if (a->ending != ENDED_NORMALLY || b->ending != ENDED_NORMALLY) return false;
    if (format->answer_kind == ANSWER_REFERENCE)
        return first->given_checksum != second->given_checksum;
    return a->well_formed && b->well_formed && !answers_agree(format, &a->answers, &b->answers);
}

/* `trial` is a cold run that failed, and `other` another cold run. */
static bool weigh_two_runs(const Format *format, Trial *trial, const Trial *other) {
    bool has_passed = other->verdict == VERDICT_AGREE;
    bool needs_both = trial_ran_out(trial) || trial->verdict == VERDICT_LUCKY;
    if (other->verdict == VERDICT_NONE || (has_passed && needs_both)) {
        /* What was measured stays, and shows up as the slowest or largest run. */
        trial->verdict = other->verdict;
        return false;
    }

    if (trial->verdict == VERDICT_LUCKY) return true;
    if (has_passed || answer_differently(format, trial, other)) {
        snprintf(trial->outcome.detail, sizeof trial->outcome.detail,
                 "on the same input, one run gave %s and another %s", describe(format, trial).text,
                 describe(format, other).text);
        trial->verdict = VERDICT_NONDETERMINISTIC;
    }
    if (trial->verdict == VERDICT_TIMEOUT) *trial = *other; /* a timeout needs both runs */
    return true;
}

bool judge_confirm(Judge *judge, const Input *input, Trial *trial) {
    Expected expected;
    if (!expect_surely(judge, input, &expected, trial)) return false;
    if (trial->verdict == VERDICT_UNFINISHED) {
        if (run_out_side_by_side(judge, input, &expected, trial)) return true;
        if (!trial_failed(trial)) return false;
    }

    /* Get one cold run that fails. A run that was compared with a reference's fast run is none. */
    Budget in_full = IN_FULL;
    in_full.tests_luck = trial->verdict == VERDICT_LUCKY;
    Trial other = *trial;
    bool is_oracle_sure = problem_has_oracle(judge->oracle->rules.problem);
    bool has_failed = trial->outcome.was_cold && (is_oracle_sure || trial_ran_out(trial));

    int passes = 0;
    while (!has_failed && passes < ACQUITTALS) {
        if (run_against(judge, input, in_full, &expected, trial) == VERDICT_NONE) return false;
        has_failed = trial_failed(trial);
        if (has_failed) break;

        other = *trial;
        passes++;
    }
    if (!has_failed) return false;

    if (!passes) run_against(judge, input, in_full, &expected, &other);
    return weigh_two_runs(judge_format(judge), trial, &other);
}

bool judge_fails(Judge *judge, const Input *input, Budget budget, Trial *trial) {
    judge_run(judge, input, budget, trial);
    return trial_failed(trial) && judge_confirm(judge, input, trial);
}

pid_t judge_fork(Judge *judge) {
    subject_rest(judge->subject);
    subject_rest(judge->oracle->reference);
    return child_fork();
}

static bool is_slow(const Trial *trial) {
    return trial->verdict == VERDICT_TIMEOUT || trial->verdict == VERDICT_UNFINISHED;
}

Budget judge_neighbour_budget(const Judge *judge, const Trial *failure, double deadline) {
    double taken = is_slow(failure) ? 0 : failure->outcome.seconds;
    return (Budget){.mode = judge->subject->is_fragile ? RUN_COLD : RUN_FAST,
                    .seconds = NEIGHBOUR_SECONDS + NEIGHBOUR_FACTOR * taken,
                    .deadline = deadline,
                    .asking = ASK_QUICKLY,
                    .tests_luck = failure->verdict == VERDICT_LUCKY};
}

bool trial_fails_alike(const Trial *a, const Trial *b) {
    if (a->verdict != b->verdict) return is_slow(a) && is_slow(b);
    if (a->verdict != VERDICT_CRASH) return true;

    /* A crash's detail opens with its kind, such as a signal or an exception, up to any colon. */
    size_t length = strcspn(a->outcome.detail, ":");
    return strcspn(b->outcome.detail, ":") == length &&
           strncmp(a->outcome.detail, b->outcome.detail, length) == 0;
}

bool trial_is_comparable(const Trial *trial) {
    const Outcome *outcome = &trial->outcome;
    return trial->expected.count && outcome->ending == ENDED_NORMALLY && outcome->well_formed &&
           outcome->answers.count == trial->expected.count;
}

int trial_first_wrong_case(const Format *format, const Trial *trial) {
    const Outcome *outcome = &trial->outcome;
    for (int i = 0; trial_is_comparable(trial) && i < trial->expected.count; i++)
        if (outcome->flawed_map == i ||
            !format_answers_agree(format, outcome->answers.values[i], trial->expected.values[i]))
            return i;
    return 0;
}

char *trial_output(const Format *format, const Trial *trial) {
    return trial->outcome.has_text ? text_copy(trial->outcome.output)
                                   : answers_text(format, &trial->outcome.answers);
}
