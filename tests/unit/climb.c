/* Which inputs the hill climber keeps, from made-up traces. */
#include "fuzz/engines/climb.h"
#include "tests/support/check.h"

#include <string.h>

enum { COMMON_BLOCK = 1, WATCHED_SITE = 2, WARM_UP_RUNS = 200, DRAWS = 50 };

static const Site BLOCK = {1, 1, 0, 0};
static Climb climb;

/* A run that reaches the common block and, unless `site` is NULL, the watched site. */
static void record(const char *text, int marks, const Site *site) {
    static Trace trace = {.used = {COMMON_BLOCK, WATCHED_SITE}};
    trace.count = site ? 2 : 1;
    trace.sites[COMMON_BLOCK] = BLOCK;
    if (site) trace.sites[WATCHED_SITE] = *site;
    climb_record(&climb, &trace, &(ClimbRun){text, strlen(text), marks, 1});
}

/* Every run has `site` too. */
static void warm_up(const Site *site) {
    memset(&climb, 0, sizeof climb);
    climb.thins_out = true;
    for (int i = 0; i < WARM_UP_RUNS; i++) record("usual", 0, site);
}

/* How often the climber offers `expected` for mutation, with that aim. */
static int times_offered(const char *expected, Aim wanted) {
    Rng rng = rng_for(1, 0);
    int times = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        char text[16] = {0};
        Aim aim = AIMS;
        climb_choose(&climb, &rng, text, sizeof text - 1, &aim);
        times += aim == wanted && strcmp(text, expected) == 0;
    }
    return times;
}

TEST(the_input_nearest_to_passing_a_threshold_is_mutated_until_it_is_passed) {
    warm_up(&(Site){1, -90, -90, 90});
    record("nearer", 0, &(Site){1, -90, -5, 5});
    record("further", 0, &(Site){1, -90, -40, 40});
    assert_int_equal(times_offered("nearer", AIM_ABOVE), DRAWS);

    record("level", 0, &(Site){1, -90, 0, 0});
    assert_true(times_offered("level", AIM_ABOVE) > 0);
    assert_int_equal(times_offered("nearer", AIM_ABOVE), 0);
    record("past", 0, &(Site){1, -90, 1, 0});
    assert_true(times_offered("past", AIM_ABOVE) < DRAWS / 2);
}

TEST(a_counter_that_meets_its_bound_is_no_threshold) {
    warm_up(&(Site){1, -90, 0, 0});
    assert_true(times_offered("usual", AIM_ABOVE) < DRAWS / 2);
}

TEST(of_the_inputs_that_reach_a_rare_block_the_leanest_is_mutated) {
    warm_up(NULL);
    record("cluttered", 30, &BLOCK);
    record("lean", 12, &BLOCK);
    record("fuller", 13, &BLOCK);
    assert_int_equal(times_offered("lean", AIM_LEAN), DRAWS);

    for (int i = 0; i < WARM_UP_RUNS; i++) record("lean", 12, &BLOCK);
    assert_int_equal(times_offered("lean", AIM_LEAN), 0);
}

TEST(of_the_inputs_that_tie_a_comparison_the_leanest_is_mutated_while_ties_are_rare) {
    warm_up(&(Site){1, -90, -90, 90});
    record("past", 5, &(Site){1, 40, 40, 40});
    record("cluttered", 30, &(Site){1, -90, 0, 0});
    record("lean", 12, &(Site){1, -90, 0, 0});
    assert_int_equal(times_offered("lean", AIM_LEAN), DRAWS);

    for (int i = 0; i < WARM_UP_RUNS; i++) record("lean", 12, &(Site){1, -90, 0, 0});
    assert_int_equal(times_offered("lean", AIM_LEAN), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_nearest_to_passing_a_threshold_is_mutated_until_it_is_passed),
        cmocka_unit_test(a_counter_that_meets_its_bound_is_no_threshold),
        cmocka_unit_test(of_the_inputs_that_reach_a_rare_block_the_leanest_is_mutated),
        cmocka_unit_test(
            of_the_inputs_that_tie_a_comparison_the_leanest_is_mutated_while_ties_are_rare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
