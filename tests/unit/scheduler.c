/* The time policy, by feeding the scheduler events. Every time here is made up. */
#include "fuzz/campaign/scheduler.h"
#include "tests/support/maps.h"

static Scheduler scheduler;
static double now;

/* A default campaign of ten seconds on a program: 2 cases, 8 generated batches, 3 extremes. */
static Plan usual_plan(int jobs) {
    return (Plan){{2, 2, 10, 13, ENDLESS}, {0, 1},          .jobs = jobs,
                  .last_start = 10,        .time_limit = 2, .full_cells = 1000000};
}

static Action send(Event event) {
    event.now = now;
    return scheduler_step(&scheduler, event);
}

static void assert_action(Action action, ActionKind kind) {
    assert_int_equal(action.kind, kind);
}

static void assert_takes(Action action, uint64_t batch) {
    assert_action(action, ACTION_TAKE);
    assert_int_equal(action.batch, batch);
}

/* Each worker takes the batch with its own number. */
static void begin(Plan plan) {
    now = 0;
    scheduler_begin(&scheduler, &plan);
    assert_action(send((Event){EVENT_PAUSED}), ACTION_START_WORKERS);
    for (int i = 0; i < plan.jobs; i++)
        assert_takes(send((Event){EVENT_READY, .worker = i}), (uint64_t)i);
}

static Budget budget_for(int worker, int maps, long cells) {
    Action action = send((Event){EVENT_OFFERED, .worker = worker, .size_class = SIZE_CLASSES,
                                 .maps = maps, .cells = cells});
    assert_action(action, ACTION_RUN);
    return action.budget;
}

static Action judged(int worker, Verdict verdict, double seconds) {
    now += seconds;
    return send((Event){EVENT_JUDGED, .worker = worker, .verdict = verdict});
}

static ActionKind tended(int worker) {
    return send((Event){EVENT_STILL_BUSY, .worker = worker}).kind;
}

TEST(a_runs_budget_grows_with_its_cases_and_its_share_of_the_cells) {
    begin(usual_plan(1));
    assert_float_equal(budget_for(0, 1, 4).seconds, 1, 0.01);
    assert_float_equal(budget_for(0, 11, 44).seconds, 3, 0.01);
    assert_float_equal(budget_for(0, 1, 500000).seconds, 2, 0.01);
}

TEST(with_a_time_no_run_starts_late_and_none_but_the_first_outlasts_the_end) {
    Plan plan = usual_plan(1);
    plan.end = 20;
    begin(plan);
    assert_float_equal(budget_for(0, 1, 4).deadline, 0, 0);
    assert_takes(judged(0, VERDICT_AGREE, 0.1), 1);
    assert_float_equal(budget_for(0, 1, 4).deadline, 20, 0);

    assert_action(judged(0, VERDICT_AGREE, 10), ACTION_STOP);
    assert_action(send((Event){EVENT_PAUSED}), ACTION_STOP);
    assert_int_equal(scheduler_missed(&scheduler, LANE_MAIN), 0);
    assert_int_equal(scheduler_missed(&scheduler, LANE_EXTREMES), 3);
}

TEST(without_a_time_every_planned_batch_runs_however_late) {
    begin(usual_plan(1));
    static const uint64_t order[] = {10, 1, 11, 12};
    for (int i = 0; i < COUNT_OF(order); i++) assert_takes(judged(0, VERDICT_AGREE, 60), order[i]);
    assert_action(judged(0, VERDICT_AGREE, 60), ACTION_STOP);
    assert_int_equal(scheduler_missed(&scheduler, LANE_EXTREMES), 0);
}

/* Batches 2 to 5 are tiny maps. */
static Plan plan_with_tiny_maps(void) {
    Plan plan = usual_plan(1);
    plan.batches.tiny_end = 6;
    return plan;
}

TEST(tiny_maps_come_before_the_extremes_and_the_survey) {
    Plan plan = plan_with_tiny_maps();
    plan.may_survey = plan.surveys_unasked = true;
    begin(plan);
    for (uint64_t batch = 1; batch < 6; batch++) assert_takes(judged(0, VERDICT_AGREE, 0.7), batch);
    assert_action(judged(0, VERDICT_AGREE, 0.7), ACTION_SURVEY);
    assert_takes(send((Event){EVENT_SURVEYED}), 10);
}

TEST(tiny_maps_run_however_late_or_else_are_missed) {
    Plan plan = plan_with_tiny_maps();
    plan.last_start = 0.1;
    begin(plan);
    Action action = judged(0, VERDICT_AGREE, 0.2);
    while (action.kind == ACTION_TAKE) action = judged(0, VERDICT_AGREE, 0.2);
    assert_int_equal(scheduler_done(&scheduler), 6);
    assert_int_equal(scheduler_missed_owed(&scheduler), 0);

    plan.end = 1;
    begin(plan);
    assert_action(judged(0, VERDICT_AGREE, 0.2), ACTION_STOP);
    assert_int_equal(scheduler_missed_owed(&scheduler), 4);
}

TEST(a_worker_is_stopped_at_the_end_unless_it_is_confirming_a_failure) {
    Plan plan = usual_plan(1);
    plan.end = 20;
    begin(plan);
    assert_takes(judged(0, VERDICT_AGREE, 0.1), 1);
    assert_int_equal(tended(0), ACTION_GO_ON);

    now = 21;
    assert_action(send((Event){EVENT_STILL_BUSY, .is_confirming = true}), ACTION_GO_ON);
    assert_int_equal(tended(0), ACTION_STOP);
}

TEST(a_batch_that_nobody_could_judge_is_missed) {
    begin(usual_plan(1));
    assert_takes(judged(0, VERDICT_UNJUDGED, 0), 1);
    assert_action(judged(0, VERDICT_NONE, 0), ACTION_STOP);
    assert_int_equal(scheduler_missed(&scheduler, LANE_MAIN), 2);
    assert_int_equal(scheduler_done(&scheduler), 1);
}

TEST(a_failure_stops_higher_batches_and_waits_for_lower_ones) {
    begin(usual_plan(3));
    assert_action(judged(1, VERDICT_WRONG_ANSWER, 0.01), ACTION_STOP);
    assert_int_equal(tended(0), ACTION_GO_ON);
    assert_int_equal(tended(2), ACTION_STOP);
    judged(0, VERDICT_CRASH, 0.01);
    assert_int_equal(scheduler.failed_batch, 0);
    assert_action(send((Event){EVENT_PAUSED}), ACTION_STOP);
}

TEST(the_other_earlier_findings_get_a_moment_after_one_has_failed) {
    Plan plan = usual_plan(1);
    plan.batches = (Batches){9, 9, 9, 9, 9};
    plan.tries_every_case = true;
    begin(plan);
    assert_takes(judged(0, VERDICT_CRASH, 0.1), 1);
    assert_action(judged(0, VERDICT_AGREE, 2), ACTION_STOP);
}

TEST(an_unfinished_run_is_run_in_full_alone_and_a_false_alarm_doubles_the_budgets) {
    begin(usual_plan(3));
    assert_action(judged(1, VERDICT_UNFINISHED, 1), ACTION_STOP);
    assert_int_equal(tended(2), ACTION_STOP);
    assert_int_equal(tended(0), ACTION_GO_ON);
    assert_action(judged(0, VERDICT_UNFINISHED, 0), ACTION_STOP);

    Action action = send((Event){EVENT_PAUSED});
    assert_action(action, ACTION_RUN_IN_FULL);
    assert_int_equal(action.batch, 0);
    assert_action(send((Event){EVENT_DECIDED, .worker = 0, .verdict = VERDICT_AGREE}),
                  ACTION_START_WORKERS);

    /* The batch that was run in full is done, and no other is lost. */
    assert_takes(send((Event){EVENT_READY, .worker = 0}), 10);
    assert_takes(send((Event){EVENT_READY, .worker = 1}), 1);
    assert_takes(send((Event){EVENT_READY, .worker = 2}), 2);
    assert_float_equal(budget_for(1, 1, 4).seconds, 2, 0.01);
    assert_int_equal(scheduler_missed(&scheduler, LANE_MAIN), 1);
}

TEST(the_batch_that_killed_a_worker_is_run_in_full) {
    begin(usual_plan(1));
    send((Event){EVENT_DIED});
    assert_action(send((Event){EVENT_PAUSED}), ACTION_RUN_IN_FULL);
    assert_action(send((Event){EVENT_DECIDED, .verdict = VERDICT_CRASH}), ACTION_STOP);
}

static void begin_survey(void) {
    Plan plan = usual_plan(2);
    plan.may_survey = true;
    plan.end = 21;
    begin(plan);
    Action action = judged(0, VERDICT_UNFINISHED, 1);
    assert_action(action, ACTION_SURVEY);
    assert_float_equal(action.budget.deadline, 11, 0.01);
}

TEST(the_search_goes_on_during_a_survey_and_growth_is_followed_before_the_suspect) {
    begin_survey();
    assert_int_equal(tended(1), ACTION_GO_ON);
    assert_action(judged(1, VERDICT_AGREE, 0), ACTION_TAKE);

    assert_action(send((Event){EVENT_SURVEYED, .is_notable = true}), ACTION_STOP);
    assert_int_equal(tended(1), ACTION_STOP);
    assert_action(send((Event){EVENT_PAUSED}), ACTION_FOLLOW_GROWTH);
    assert_action(send((Event){EVENT_PAUSED}), ACTION_RUN_IN_FULL);
}

TEST(a_failure_does_not_wait_for_the_survey) {
    begin_survey();
    assert_int_equal(tended(0), ACTION_GO_ON);
    judged(1, VERDICT_WRONG_ANSWER, 0);
    assert_int_equal(tended(0), ACTION_STOP);
    assert_action(send((Event){EVENT_PAUSED}), ACTION_STOP);
}

TEST(a_long_search_surveys_once_unasked_and_loses_nothing_to_it) {
    Plan plan = usual_plan(1);
    plan.may_survey = plan.surveys_unasked = true;
    begin(plan);
    assert_takes(judged(0, VERDICT_AGREE, 0.1), 1);
    assert_action(judged(0, VERDICT_AGREE, 0.39), ACTION_TAKE);
    assert_action(judged(0, VERDICT_AGREE, 0.02), ACTION_SURVEY);
    assert_action(send((Event){EVENT_SURVEYED}), ACTION_TAKE);
    assert_action(judged(0, VERDICT_AGREE, 0.1), ACTION_TAKE);
}

TEST(the_shards_share_every_batch_once) {
    int times_run[30] = {0};
    for (int index = 0; index < 4; index++) {
        Plan plan = usual_plan(1);
        plan.shard = (Shard){index, 4};
        plan.batches.end = COUNT_OF(times_run);
        scheduler_begin(&scheduler, &plan);
        now = 0;
        for (Action action = send((Event){EVENT_READY}); action.kind == ACTION_TAKE;
             action = judged(0, VERDICT_AGREE, 0.3))
            times_run[action.batch]++;
        assert_int_equal(scheduler_done(&scheduler), COUNT_OF(times_run));
    }
    for (int i = 0; i < COUNT_OF(times_run); i++) assert_int_equal(times_run[i], 1);
}

/* Each map takes 0.03 s. */
TEST(a_slow_subject_gets_the_extremes_in_turn_and_few_costly_inputs) {
    Feed feed = {
        {the_problem("fire")->format, {.side = 30}}, .with_extremes = true, .with_generated = true};
    feed_begin(&feed);
    Plan plan = usual_plan(1);
    plan.batches = feed.batches;
    plan.end = 20;
    scheduler_begin(&scheduler, &plan);
    now = 0;

    OWNED_INPUT Input input = {0};
    int extremes = 0;
    int passed_over = 0;
    for (Action action = send((Event){EVENT_READY}); action.kind == ACTION_TAKE;) {
        assert_true(feed_next(&feed, action.batch, 0, &input));
        action = send((Event){EVENT_OFFERED, .size_class = feed.size_class, .maps = input.count,
                              .cells = input_cells(&input)});
        extremes += feed.stage == STAGE_EXTREMES;
        passed_over += action.kind != ACTION_RUN;
        if (action.kind == ACTION_RUN) action = judged(0, VERDICT_AGREE, 0.03 * input.count);
    }
    assert_true(extremes >= 8 && passed_over >= 20);
    assert_true(scheduler.spent_on_costly < scheduler.spent[LANE_MAIN] / 2);
}

TEST(owed_batches_outlast_the_search_but_not_their_own_time) {
    Plan plan = usual_plan(1);
    plan.last_start = 1;
    plan.owed_batches = 5;
    for (int is_slow = 0; is_slow < 2; is_slow++) {
        begin(plan);
        int runs = 1;
        while (judged(0, VERDICT_AGREE, is_slow ? 1.5 : 0.5).kind == ACTION_TAKE) runs++;
        assert_int_equal(runs, is_slow ? 7 + 3 : 18);
        assert_int_equal(scheduler_missed_owed(&scheduler), 18 - runs);
    }
}

TEST(of_the_owed_batches_after_the_extremes_only_small_ones_outlast_the_search) {
    Plan plan = usual_plan(1);
    plan.last_start = 1;
    plan.owed_batches = 5;
    begin(plan);
    Action action = judged(0, VERDICT_AGREE, 2);
    while (action.batch != 9) action = judged(0, VERDICT_AGREE, 0);
    assert_action(send((Event){EVENT_OFFERED, .size_class = SIZE_MEDIUM, .maps = 1}), ACTION_RUN);

    while (action.batch != 13) action = judged(0, VERDICT_AGREE, 0);
    assert_takes(send((Event){EVENT_OFFERED, .size_class = SIZE_MEDIUM, .maps = 1}), 14);
    assert_action(send((Event){EVENT_OFFERED, .size_class = SIZE_SMALL, .maps = 9}), ACTION_RUN);
}

TEST(one_of_two_jobs_stays_with_the_small_maps_while_an_extreme_runs) {
    begin(usual_plan(2));
    assert_takes(judged(0, VERDICT_AGREE, 2), 10);
    for (uint64_t batch = 2; batch < 10; batch++)
        assert_takes(judged(1, VERDICT_AGREE, 0.1), batch);
    assert_takes(judged(1, VERDICT_AGREE, 0.1), 11);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runs_budget_grows_with_its_cases_and_its_share_of_the_cells),
        cmocka_unit_test(with_a_time_no_run_starts_late_and_none_but_the_first_outlasts_the_end),
        cmocka_unit_test(without_a_time_every_planned_batch_runs_however_late),
        cmocka_unit_test(tiny_maps_come_before_the_extremes_and_the_survey),
        cmocka_unit_test(tiny_maps_run_however_late_or_else_are_missed),
        cmocka_unit_test(a_worker_is_stopped_at_the_end_unless_it_is_confirming_a_failure),
        cmocka_unit_test(a_batch_that_nobody_could_judge_is_missed),
        cmocka_unit_test(a_failure_stops_higher_batches_and_waits_for_lower_ones),
        cmocka_unit_test(the_other_earlier_findings_get_a_moment_after_one_has_failed),
        cmocka_unit_test(
            an_unfinished_run_is_run_in_full_alone_and_a_false_alarm_doubles_the_budgets),
        cmocka_unit_test(the_batch_that_killed_a_worker_is_run_in_full),
        cmocka_unit_test(
            the_search_goes_on_during_a_survey_and_growth_is_followed_before_the_suspect),
        cmocka_unit_test(a_failure_does_not_wait_for_the_survey),
        cmocka_unit_test(a_long_search_surveys_once_unasked_and_loses_nothing_to_it),
        cmocka_unit_test(the_shards_share_every_batch_once),
        cmocka_unit_test(a_slow_subject_gets_the_extremes_in_turn_and_few_costly_inputs),
        cmocka_unit_test(owed_batches_outlast_the_search_but_not_their_own_time),
        cmocka_unit_test(of_the_owed_batches_after_the_extremes_only_small_ones_outlast_the_search),
        cmocka_unit_test(one_of_two_jobs_stays_with_the_small_maps_while_an_extreme_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
