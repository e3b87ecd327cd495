/* Workers that crash or hang, and a subject that is slow. */
#include "fuzz/campaign/pool.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"
#include "tests/support/maps.h"

#include <math.h>
#include <signal.h>

static enum { CRASH, HANG, CRASH_ONLY_IN_BULK } fault;

static int faulty_solve(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    static int calls;
    if (grid->rows == 2 && grid->cols == 3) {
        for (volatile bool forever = fault == HANG; forever;) {
        }
        if (fault == CRASH || ++calls > 100) raise(SIGKILL);
    }
    return gridfuzz_solve_flood(solver, grid);
}

/* The enumeration comes to maps of 2x3 after some thousands. */
static PoolResult search(Subject *subject, Failure *failure) {
    OWNED Feed *feed = feed_exhaustive(subject->problem->format, (SizeCap){.cells = 6}, true);
    Progress progress = {"test", clock_now()};
    PoolPlan plan = {subject, {feed, {0, 1}, .deadline = INFINITY}, 2, &progress};
    return pool_run(&plan, &(Tally){0}, failure);
}

static Problem faulty_flood(void) {
    Problem problem = *the_problem("flood");
    problem.binding.solve = faulty_solve;
    problem.seconds = 0.1;
    return problem;
}

TEST(the_input_that_ends_or_hangs_a_worker_is_the_failure) {
    Problem problem = faulty_flood();
    for (fault = CRASH; fault <= HANG; fault++) {
        OWNED_SUBJECT Subject *subject = the_builtin(&problem, "solver");
        Failure failure = {0};
        assert_true(search(subject, &failure).failed);
        assert_int_equal(failure.trial.verdict, fault == HANG ? VERDICT_TIMEOUT : VERDICT_CRASH);
        assert_string_equal(shown(&problem, &failure.input), "2 3\nSD.\n...\n");
        input_free(&failure.input);
    }
}

TEST(a_death_that_does_not_repeat_is_trouble_and_no_finding) {
    Problem problem = faulty_flood();
    OWNED_SUBJECT Subject *subject = the_builtin(&problem, "solver");
    Failure failure = {0};
    fault = CRASH_ONLY_IN_BULK;
    assert_false(search(subject, &failure).failed);
    assert_contains(subject->trouble.text, "a worker died");
    input_free(&failure.input);
}

static _Atomic bool *is_measuring;

static int wrong_once_measured(GridfuzzSolver *solver, const GridfuzzGrid *grid) {
    while (!*is_measuring) clock_sleep(0.001);
    return gridfuzz_solve_flood(solver, grid) + 1;
}

static bool measure_until_stopped(void *subject) {
    *is_measuring = true;
    for (int wait = 0; wait < 6000 && !subject_must_stop(subject); wait++) clock_sleep(0.01);
    assert_true(subject_must_stop(subject));
    return false;
}

static bool judge_nothing(void *subject, const Input *input) {
    (void)subject;
    (void)input;
    return false;
}

TEST(a_failure_does_not_wait_for_the_ladder) {
    Problem problem = *the_problem("flood");
    problem.binding.solve = wrong_once_measured;
    is_measuring = memory_shared(sizeof *is_measuring);
    OWNED_SUBJECT Subject *subject = the_builtin(&problem, "solver");
    OWNED Feed *feed = feed_exhaustive(problem.format, (SizeCap){.cells = 3}, true);
    Progress progress = {"test", clock_now()};
    PoolPlan plan = {subject,
                     {feed, {0, 1}, .deadline = INFINITY},
                     1,
                     &progress,
                     .overseer = &(Overseer){measure_until_stopped, .judge = judge_nothing},
                     .ladder_time = clock_now(),
                     .context = subject};
    Failure failure = {0};
    assert_true(pool_run(&plan, &(Tally){0}, &failure).failed);
    assert_false(subject_must_stop(subject));
    input_free(&failure.input);
}

/* The times are made up, so nothing here depends on this machine's speed. */
TEST(a_slow_subject_gets_the_extremes_in_turn_and_few_costly_inputs) {
    Schedule schedule = {.generator = {the_problem("fire")->format, {.side = 30}},
                         .with_extremes = true,
                         .with_generated = true};
    OWNED Feed *feed = feed_scheduled(&schedule);
    OWNED_INPUT Input input = {0};
    Rota rota = {0};
    rota_begin(&rota, &(RotaPlan){feed, {0, 1}, .deadline = INFINITY}, 1);
    int extremes = 0, passed_over = 0;
    while (rota.spent[LANE_MAIN] + rota.spent[LANE_EXTREMES] < 10) {
        uint64_t batch = rota_take(&rota);
        assert_true(feed->next(feed, batch, 0, &input));
        bool is_run = rota_affords(&rota, &input);
        extremes += feed->stage == STAGE_EXTREMES;
        passed_over += !is_run;
        rota_finish(&rota, batch, is_run ? &input : NULL, is_run ? 0.03 * input.count : 0);
    }
    assert_true(extremes >= 8 && passed_over >= 20);
    assert_true(rota.spent_on_costly < rota.spent[LANE_MAIN] / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_that_ends_or_hangs_a_worker_is_the_failure),
        cmocka_unit_test(a_death_that_does_not_repeat_is_trouble_and_no_finding),
        cmocka_unit_test(a_failure_does_not_wait_for_the_ladder),
        cmocka_unit_test(a_slow_subject_gets_the_extremes_in_turn_and_few_costly_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
