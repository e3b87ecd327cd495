/* Workers that crash or hang. */
#include "fuzz/campaign/pool.h"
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
static void search(Judge *judge, Campaign *campaign) {
    Pool pool = {
        judge,
        &(CampaignOptions){0},
        campaign,
        .feed = {{judge_format(judge), {.cells = 6}}, .is_exhaustive = true, .in_bulk = true},
        .plan = {.shard = {0, 1}, .jobs = 2, .last_start = INFINITY},
        .progress = {"test", clock_now()}};
    pool_run(&pool);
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
        OWNED_JUDGE Judge judge = the_builtin(&problem, "solver");
        Campaign campaign = {0};
        search(&judge, &campaign);
        assert_int_equal(campaign.failure_count, 1);
        assert_int_equal(campaign.failures->trial.verdict,
                         fault == HANG ? VERDICT_TIMEOUT : VERDICT_CRASH);
        assert_string_equal(shown(&problem, &campaign.failures->input), "2 3\nSD.\n...\n");
        input_free(&campaign.failures->input);
    }
}

TEST(a_death_that_does_not_repeat_is_trouble_and_no_finding) {
    Problem problem = faulty_flood();
    OWNED_JUDGE Judge judge = the_builtin(&problem, "solver");
    Campaign campaign = {0};
    fault = CRASH_ONLY_IN_BULK;
    search(&judge, &campaign);
    assert_int_equal(campaign.failure_count, 0);
    assert_contains(judge.trouble.text, "a worker died");
    input_free(&campaign.failures->input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_that_ends_or_hangs_a_worker_is_the_failure),
        cmocka_unit_test(a_death_that_does_not_repeat_is_trouble_and_no_finding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
