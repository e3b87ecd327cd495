/* When a failure stands: a subject that plays back a script of endings and answers. */
#include "fuzz/run/trial.h"
#include "tests/support/maps.h"

/* A letter for each run: '1' is the right answer, other digits are wrong, T is a timeout. */
static const char *script;

static void play(Subject *subject, const Input *input, RunMode mode, Outcome *outcome) {
    (void)subject;
    (void)input;
    (void)mode;
    REQUIRE(*script, "one run too many");
    char letter = *script++;
    outcome->answers = (Answers){1, {letter - '0'}};
    if (letter == 'T') outcome->ending = ENDED_TIMEOUT;
}

/* The first run is fast, and the others cold. */
static Verdict verdict_after(const char *runs) {
    const Problem *flood = the_problem("flood");
    OWNED_SUBJECT Subject *subject = subject_new(sizeof *subject, flood, "script");
    subject->run = play;
    Trial trial;
    script = runs;
    bool fails = trial_fails(subject, parsed(flood, "1 2\nSD"), RUN_FAST, &trial);
    assert_string_equal(script, "");
    assert_int_equal(fails, trial.verdict != VERDICT_AGREE);
    return trial.verdict;
}

TEST(a_failure_needs_two_cold_runs) {
    assert_int_equal(verdict_after("1"), VERDICT_AGREE);
    assert_int_equal(verdict_after("222"), VERDICT_WRONG_ANSWER);
    assert_int_equal(verdict_after("TTT"), VERDICT_TIMEOUT);
}

TEST(a_fault_of_the_fast_runner_accuses_nobody) {
    assert_int_equal(verdict_after("21111"), VERDICT_AGREE);
}

TEST(one_slow_run_is_no_timeout) {
    assert_int_equal(verdict_after("TT1"), VERDICT_AGREE);
    assert_int_equal(verdict_after("T1T"), VERDICT_AGREE);
}

TEST(cold_runs_that_differ_are_nondeterministic) {
    assert_int_equal(verdict_after("221"), VERDICT_NONDETERMINISTIC);
    assert_int_equal(verdict_after("212"), VERDICT_NONDETERMINISTIC);
    assert_int_equal(verdict_after("223"), VERDICT_NONDETERMINISTIC);
}

static int always_two(World *world) {
    (void)world;
    return 2;
}

TEST(nobody_is_judged_when_the_two_oracles_differ) {
    Problem broken = *the_problem("flood");
    broken.binding.reference = always_two;
    OWNED_SUBJECT Subject *subject = the_builtin(&broken, "mistake:one-short");
    Trial trial;
    Error error;
    assert_false(trial_fails(subject, parsed(&broken, "1 2\nSD"), RUN_FAST, &trial));
    assert_int_equal(trial.verdict, VERDICT_NONE);
    assert_false(subject_is_sound(subject, &error));
    assert_contains(error.text, "the reference says 2 and the queue search 1 for\n1 2\nSD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_needs_two_cold_runs),
        cmocka_unit_test(a_fault_of_the_fast_runner_accuses_nobody),
        cmocka_unit_test(one_slow_run_is_no_timeout),
        cmocka_unit_test(cold_runs_that_differ_are_nondeterministic),
        cmocka_unit_test(nobody_is_judged_when_the_two_oracles_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
