/* Growth and its forecast, from made-up programs whose cost is a formula. */
#include "fuzz/profile/growth.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/campaign/slow.h"
#include "tests/support/maps.h"

#include <math.h>

static double (*cost)(Size size);
static double start_up_seconds = 0.01, scale = 1;

static void take_time(Subject *subject, const Run *run, Outcome *outcome) {
    (void)subject;
    outcome->seconds =
        start_up_seconds + scale * cost((Size){run->input->maps->rows, run->input->maps->cols});
    if (outcome->seconds <= run->budget.seconds) return;
    outcome->seconds = run->budget.seconds;
    outcome->ending = ENDED_UNFINISHED;
}

/* With a limit of 2 s. */
static Growth survey_on(const char *problem, double (*formula)(Size size)) {
    static const Launch launch = {.limits = {2, .memory_mb = 192}};
    OWNED_SUBJECT Subject *subject = subject_new(sizeof *subject, the_problem(problem), "formula");
    subject->run = take_time;
    subject->launch = &launch;
    cost = formula;
    return growth_survey(subject, (SizeCap){0}, 0);
}

static Growth survey(double (*formula)(Size size)) {
    return survey_on("wallbreak", formula);
}

static double seconds_at(int span) {
    return cost((Size){span / 2, span - span / 2});
}

static double linear(Size size) {
    return 1.5e-6 * size.rows * size.cols;
}

static double slow_but_linear(Size size) {
    return 10 * linear(size);
}

static double quadratic(Size size) {
    return 1e-9 * pow(size.rows * size.cols, 2);
}

static double exponential(Size size) {
    return 1e-9 * pow(1.8, size.rows * size.cols);
}

static double endless_when_wide(Size size) {
    return size.cols > 100 ? INFINITY : linear(size);
}

TEST(a_program_that_keeps_within_the_limit_has_no_growth) {
    Growth growth = survey(linear);
    assert_false(growth_is_known(&growth));
}

/* On small maps, compiling the program's loops takes most of the time. */
static double quadratic_after_warming_up(Size size) {
    double cells = size.rows * size.cols;
    return fmin(1.5e-5 * cells, 0.25) + 1e-10 * cells * cells;
}

TEST(a_linear_growth_is_trusted_only_where_nothing_warms_up) {
    Growth growth = survey(quadratic_after_warming_up);
    assert_true(growth_is_textbook(&growth));
    assert_false(growth_may_be_steeper(&growth));

    growth.ladder.limits.slack_mb = 100;
    assert_true(growth_may_be_steeper(&growth));
}

TEST(the_exponent_is_measured_and_the_forecast_map_fails) {
    static const struct {
        double (*formula)(Size size);
        double exponent;
    } programs[] = {{slow_but_linear, 1}, {quadratic, 2}};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        Growth growth = survey(programs[i].formula);
        assert_float_equal(growth.exponent, programs[i].exponent, 0.05);
        assert_in_range(seconds_at(growth.failing_span), 4, 60);
    }
}

TEST(linear_growth_explains_no_timeout_on_a_small_map) {
    Growth growth = survey(slow_but_linear);
    assert_true(growth_is_beside_the_point(&growth, 300));
    assert_false(growth_is_beside_the_point(&growth, MAX_CELLS));

    growth = survey(quadratic);
    assert_false(growth_is_beside_the_point(&growth, 300));
}

TEST(a_quadratic_program_is_seen_whatever_its_speed_and_start_up) {
    for (int start_up = 0; start_up <= 12; start_up++)
        for (int step = 0; step < 60; step++) {
            start_up_seconds = start_up * 0.01;
            scale = pow(1.13, step);
            Growth growth = survey(quadratic);
            REQUIRE(growth.exponent > 1.45 && growth.exponent < 2.1,
                    "exponent %g at scale %g with a start-up of %g s", growth.exponent, scale,
                    start_up_seconds);
        }
    start_up_seconds = 0.01;
    scale = 1;
}

TEST(a_leap_gives_a_lower_bound_and_a_small_map) {
    Growth growth = survey(exponential);
    OWNED char *text = growth_text(&growth, false);
    assert_non_null(text);
    assert_contains(text, "exponentially");
    assert_true(growth.exponent > 3);
    assert_in_range(growth.failing_span, 13, 20);
}

TEST(an_endless_loop_is_no_growth) {
    Growth growth = survey(endless_when_wide);
    assert_false(growth_is_known(&growth));
}

TEST(a_forecast_map_that_passes_leads_to_a_larger_one_and_ends_at_the_largest) {
    Growth growth = survey(quadratic);
    int span = growth.failing_span;
    growth_revise(&growth, &(Map){span / 2, span - span / 2}, &(Outcome){.seconds = 3.5});
    assert_true(growth.failing_span > span);
    growth_revise(&growth, &(Map){1000, 1000}, &(Outcome){.seconds = 3.9});
    assert_int_equal(growth.failing_span, 0);
}

static double slow_and_quadratic(Size size) {
    return 2000 * quadratic(size);
}

TEST(a_quadratic_time_is_textbook_only_where_every_cell_starts_a_search) {
    Growth growth = survey_on("boj-2589", slow_and_quadratic);
    assert_true(growth_is_textbook(&growth));
    growth = survey(slow_and_quadratic);
    assert_true(growth_is_known(&growth) && !growth_is_textbook(&growth));
}

/* The first pair is of a textbook search on a busy machine, and looks like cells^1.6. */
TEST(a_count_of_lines_overrules_only_times_that_noise_can_explain) {
    Growth growth = {.low = {{168, 168}, 0.03}, .high = {{255, 255}, 0.11}};
    assert_true(growth_admits(&growth, 1));
    growth = (Growth){.low = {{150, 150}, 0.075}, .high = {{252, 252}, 0.6}};
    assert_false(growth_admits(&growth, 1));
    assert_true(growth_admits(&growth, 2));
}

static int runs_in_full;

/* It is right, and always ends just short of a timeout, however steeply its time grows at first. */
static void take_almost_too_long(Subject *subject, const Run *run, Outcome *outcome) {
    const Map *map = run->input->maps;
    outcome->answers = right_answers(subject->problem, run->input);
    outcome->seconds = start_up_seconds + MIN_OF(quadratic((Size){map->rows, map->cols}), 3.9);

    bool is_in_full = run->budget.seconds <= 0;
    runs_in_full += is_in_full;
    if (is_in_full || outcome->seconds <= run->budget.seconds) return;
    outcome->seconds = run->budget.seconds;
    outcome->ending = ENDED_UNFINISHED;
}

TEST(a_program_close_to_twice_the_limit_is_run_in_full_only_a_few_times) {
    static const Launch launch = {.limits = {2, .memory_mb = 192}};
    static Campaign campaign;
    OWNED_JUDGE Judge judge =
        the_judge(subject_new(sizeof(Subject), the_problem("wallbreak"), "slow"), NULL);
    judge.subject->run = take_almost_too_long;
    judge.subject->launch = &launch;

    campaign.growth = growth_survey(judge.subject, (SizeCap){0}, 0);
    assert_true(campaign.growth.failing_span);
    assert_false(slow_follow_growth(&judge, &(CampaignOptions){.solution = &(Solution){"slow"}},
                                    &campaign, 0));
    assert_in_range(campaign.tally.runs[STAGE_LADDER], 1, 3);
    assert_in_range(runs_in_full, 1, 3);
    campaign_free(&campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_close_to_twice_the_limit_is_run_in_full_only_a_few_times),
        cmocka_unit_test(a_program_that_keeps_within_the_limit_has_no_growth),
        cmocka_unit_test(a_linear_growth_is_trusted_only_where_nothing_warms_up),
        cmocka_unit_test(the_exponent_is_measured_and_the_forecast_map_fails),
        cmocka_unit_test(linear_growth_explains_no_timeout_on_a_small_map),
        cmocka_unit_test(a_quadratic_program_is_seen_whatever_its_speed_and_start_up),
        cmocka_unit_test(a_leap_gives_a_lower_bound_and_a_small_map),
        cmocka_unit_test(an_endless_loop_is_no_growth),
        cmocka_unit_test(a_forecast_map_that_passes_leads_to_a_larger_one_and_ends_at_the_largest),
        cmocka_unit_test(a_count_of_lines_overrules_only_times_that_noise_can_explain),
        cmocka_unit_test(a_quadratic_time_is_textbook_only_where_every_cell_starts_a_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
