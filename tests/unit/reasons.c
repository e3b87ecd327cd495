/* Named mistakes, located steps and ignored parts, for made-up programs. */
#include "fuzz/explain/clues.h"
#include "fuzz/explain/diagnose.h"
#include "fuzz/explain/locate.h"
#include "fuzz/finding/sibling.h"
#include "fuzz/minimize/minimize.h"
#include "fuzz/mistakes/plain.h"
#include "reference/checker.h"
#include "tests/support/maps.h"

/* The made-up program follows its beliefs. Its quirk, if it has one, then changes each answer. */
static struct {
    Beliefs beliefs;
    int habit;
    int (*quirk)(const Map *map, int answer);
} program;

static Input input;
static Trial trial;

static void answer(Subject *subject, const Run *run, Outcome *outcome) {
    int *values = outcome->answers.values;
    if (run->format->answer_kind == ANSWER_TABLE) {
        subject_set_output(subject, plain_output(&program.beliefs, run->input), outcome);
        return;
    }

    plain_answer(&program.beliefs, program.habit, run->input, &outcome->answers);
    for (int i = 0; program.quirk && i < run->input->count; i++)
        values[i] = program.quirk(&run->input->maps[i], values[i]);
}

/* `names` is a list of its mistakes, parted by blanks. */
static Judge the_made_up(const char *problem_name, const char *names) {
    static Beliefs truth;
    const Problem *problem = the_problem(problem_name);
    beliefs_begin(&truth, problem->format);
    memset(&program, 0, sizeof program);
    beliefs_begin(&program.beliefs, problem->format);

    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED_STRINGS Strings list = {0};
    strings_add_words(&list, names);
    for (int i = 0; i < list.count; i++) {
        const Mistake *mistake = mistakes_find(&mistakes, list.items[i]);
        REQUIRE(mistake, "no %s", list.items[i]);
        assert_true(beliefs_combine(&truth, &program.beliefs, &mistake->beliefs, &program.beliefs));
    }

    Judge judge = the_judge(subject_new(sizeof(Subject), problem, "made-up"), NULL);
    judge.subject->run = answer;
    return judge;
}

static void find_failure(Judge *judge) {
    const Problem *problem = judge->subject->problem;
    int index = 0;
    do {
        REQUIRE(index < 20000, "it never fails");
        input_copy(&input, generated(problem, (SizeClass)(index % 2), index));
        index++;
    } while (!judge_fails(judge, &input, (Budget){0}, &trial));
    minimize(judge, &(MinimizeOptions){.effort = 0.002}, &input, &trial);
}

static void fail_on(Judge *judge, const char *text) {
    input_copy(&input, parsed(judge->subject->problem, text));
    assert_true(judge_fails(judge, &input, (Budget){0}, &trial));
}

static Diagnosis diagnosis_of(Judge *judge) {
    find_failure(judge);
    return diagnose(judge, &input, &trial, 0);
}

static bool mentions(const Diagnosis *diagnosis, const char *name) {
    return text_equal(diagnosis->named[0].name, name) ||
           text_equal(diagnosis->named[1].name, name) || text_equal(diagnosis->alike.name, name);
}

TEST(a_program_that_follows_other_rules_is_told_which) {
    static const char *const cases[][2] = {{"pathway", "walls-open"},
                                           {"pathway", "counts-visits"},
                                           {"flood", "ends-in-corner"},
                                           {"breakthrough", "most-breaks"},
                                           {"boj-1194", "keys-ignored"},
                                           {"boj-1194", "keys-counted"},
                                           {"boj-1600", "move-typo.no-2up-left"},
                                           {"boj-7562", "start-is-no-goal"},
                                           {"monsters", "depth-first"},
                                           {"leetcode-2258", "tie-loses"},
                                           {"leetcode-1293", "cached-recursion"},
                                           {"leetcode-542", "cached-recursion"},
                                           {"boj-2589", "two-sweeps"},
                                           {"boj-14940", "start-unmarked"},
                                           {"boj-1194", "key-toggled"},
                                           {"boj-4485", "forward-only"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED_JUDGE Judge judge = the_made_up(cases[i][0], cases[i][1]);
        program.habit = 5;
        Diagnosis diagnosis = diagnosis_of(&judge);
        REQUIRE(diagnosis.count == 1 && mentions(&diagnosis, cases[i][1]), "%s is called '%s'",
                cases[i][1], diagnosis.named->name);
        assert_true(diagnosis.wrong_maps > 3 && !diagnosis.is_partial);
    }
}

TEST(two_mistakes_are_both_named) {
    static const char *const cases[][3] = {{"wallbreak", "shared-visited", "single-cell"},
                                           {"flood", "hazard-late", "goal-floods"},
                                           {"boj-1600", "jumps-unmarked", "one-over"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED char *names = text_format("%s %s", cases[i][1], cases[i][2]);
        OWNED_JUDGE Judge judge = the_made_up(cases[i][0], names);
        Diagnosis diagnosis = diagnosis_of(&judge);
        REQUIRE(mentions(&diagnosis, cases[i][1]) && mentions(&diagnosis, cases[i][2]),
                "%s is called '%s %s'", names, diagnosis.named[0].name, diagnosis.named[1].name);
    }
}

static int infinity_of_25(const Map *map, int right) {
    (void)map;
    return right >= 25 ? NO_ROUTE : right;
}

TEST(a_small_infinity_is_named_with_its_number) {
    OWNED_JUDGE Judge judge = the_made_up("programmers-1844", "");
    program.quirk = infinity_of_25;
    Diagnosis diagnosis = diagnosis_of(&judge);
    assert_string_equal(diagnosis.named->name, "small-infinity");
    assert_contains(diagnosis.named->wrong, "25");
}

static int wrong_on_even_widths(const Map *map, int right) {
    return right + (right != NO_ROUTE && map->cols % 2 == 0);
}

static int sevenfold_when_long(const Map *map, int own) {
    (void)map;
    return own > 5 ? 7 * own : own;
}

TEST(a_mistake_that_gives_only_some_of_its_answers_is_not_named) {
    OWNED_JUDGE Judge resembles = the_made_up("pathway", "");
    program.quirk = wrong_on_even_widths;
    assert_int_equal(diagnosis_of(&resembles).count, 0);

    OWNED_JUDGE Judge has_more = the_made_up("flood", "hazard-late");
    program.quirk = sevenfold_when_long;
    fail_on(&has_more, "2 3\nS.D\nX*X");
    assert_int_equal(diagnose(&has_more, &input, &trial, 0).count, 0);
}

TEST(advice_on_a_tie_follows_the_problems_own_rule) {
    OWNED_MISTAKES Mistakes allowing = mistakes_for(the_problem("leetcode-2258")->format);
    OWNED_MISTAKES Mistakes forbidding = mistakes_for(the_problem("flood")->format);
    assert_contains(mistakes_find(&allowing, "hazard-late")->words.fix,
                    "may reach the goal in the same tick");
    assert_lacks(mistakes_find(&forbidding, "hazard-late")->words.fix, "same tick");
}

TEST(moving_the_goal_locates_the_first_step_that_is_missed) {
    OWNED_JUDGE Judge judge = the_made_up("flood", "move-typo.no-up move-typo.no-left");
    fail_on(&judge, "2 5\nXX..D\nS..XX");
    Location location = locate(&judge, &input, &trial, 0);
    assert_int_equal(location.from, 7);
    assert_int_equal(location.cell, 2);
    assert_contains(location.text, "the move up from row 2, column 3 to row 1, column 3");
    free(location.text);
}

TEST(moving_the_goal_locates_the_first_cell_that_is_reached_too_soon) {
    OWNED_JUDGE Judge judge = the_made_up("flood", "walls-open");
    fail_on(&judge, "1 6\nS.X..D");
    Location location = locate(&judge, &input, &trial, 0);
    assert_int_equal(location.from, -1);
    assert_int_equal(location.cell, 3);
    free(location.text);
}

TEST(where_the_goal_is_a_corner_a_wall_locates_the_cell_that_misleads) {
    OWNED_JUDGE Judge judge = the_made_up("pathway", "depth-first");
    find_failure(&judge);
    Location location = locate(&judge, &input, &trial, 0);
    assert_contains(location.text, "with a wall");

    int right = trial.expected.values[0];
    input.maps->cells[location.cell] = judge_format(&judge)->wall;
    assert_int_equal(judge_run(&judge, &input, (Budget){0}, &trial), VERDICT_AGREE);
    assert_int_equal(trial.expected.values[0], right);
    free(location.text);
}

static int blind_beside_a_wall(const Map *map, int right) {
    return map_find(map, '1') >= 0 ? NO_ROUTE : right;
}

TEST(open_ground_locates_the_mark_that_misleads) {
    OWNED_JUDGE Judge judge = the_made_up("wallbreak", "");
    program.quirk = blind_beside_a_wall;
    fail_on(&judge, "2 2\n01\n00");
    Location location = locate(&judge, &input, &trial, 0);
    assert_int_equal(location.cell, 1);
    assert_contains(location.text, "with open ground there the right answer stays 3");
    free(location.text);
}

TEST(a_number_that_misleads_is_named_without_a_cell) {
    OWNED_JUDGE Judge judge = the_made_up("boj-17836", "deadline-excluded");
    fail_on(&judge, "3 3 4\n0 0 2\n0 0 0\n0 0 0");
    Location location = locate(&judge, &input, &trial, 0);
    assert_int_equal(location.cell, -1);
    assert_contains(location.text, "= 5 the right answer stays 4, but its own goes from Fail to 4");
    free(location.text);
}

TEST(a_route_of_one_move_goes_wrong_at_that_move) {
    OWNED_JUDGE Judge judge = the_made_up("flood", "one-over");
    fail_on(&judge, "1 2\nDS");
    Location location = locate(&judge, &input, &trial, 0);
    assert_int_equal(location.from, 1);
    assert_int_equal(location.cell, 0);
    free(location.text);
}

static int two_on_one_cell(const Map *map, int right) {
    return map_size(map) == 1 ? 2 : right;
}

TEST(a_program_that_fails_only_on_one_kind_of_route_is_told_the_kind_and_its_step) {
    OWNED_JUDGE Judge on_one_cell = the_made_up("boj-16933", "");
    program.quirk = two_on_one_cell;
    fail_on(&on_one_cell, "1 1 1\n0");
    OWNED char *unmoved = locate(&on_one_cell, &input, &trial, 0).text;
    assert_contains(unmoved, "has no move");

    OWNED_JUDGE Judge unbreaking = the_made_up("wallbreak", "never-breaks");
    fail_on(&unbreaking, "1 4\n0010");
    OWNED char *walled = locate(&unbreaking, &input, &trial, 0).text;
    assert_contains(walled, "at row 1, column 3, where the best route enters a '1'");
}

TEST(a_program_that_is_wrong_everywhere_is_wrong_in_no_one_place) {
    OWNED_JUDGE Judge judge = the_made_up("flood", "one-over");
    fail_on(&judge, "1 4\nS..D");
    assert_null(locate(&judge, &input, &trial, 0).text);
}

TEST(of_a_tables_wrong_cells_the_nearest_is_named) {
    const Problem *problem = the_problem("boj-14940");
    OWNED_SEARCH Search search = {0};
    Flaw flaw;
    checker_read(&search, problem->format, parsed(problem, "2 3\n1 1 1\n1 1 2"), "5 4 1\n2 1 0",
                 &(Answers){0}, &flaw);
    assert_int_equal(flaw.cell, 1);
    assert_string_equal(flaw.why, "expected 2, got 4 at row 1, column 2");
}

TEST(the_parts_of_the_input_that_never_change_its_answer_are_named) {
    static const char *const cases[][3] = {
        {"breakthrough", "most-breaks", "never changes with k,"},
        {"pathway", "walls-open", "never changes with the cells '0',"},
        {"boj-1194", "keys-ignored", "the cells 'a'"},
        {"wallbreak", "shared-visited", NULL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED_JUDGE Judge judge = the_made_up(cases[i][0], cases[i][1]);
        find_failure(&judge);
        Clues clues = clues_find(&judge, &input, &trial, 0);
        assert_true(clues.count || !cases[i][2]);
        if (cases[i][2]) assert_contains(clues.items->text, cases[i][2]);
        if (!cases[i][2] && clues.count) assert_lacks(clues.items->text, "never changes");
        clues_free(&clues);
    }
}

static void crash_when_tall(Subject *subject, const Run *run, Outcome *outcome) {
    outcome->answers = right_answers(subject->problem, run->input);
    if (run->input->maps->rows > 50) outcome->ending = ENDED_CRASH;
}

/* Its problem ships no sample, and the samples of 14442 have the same answers by its rules. */
TEST(a_program_that_passes_small_maps_of_its_own_problem_is_meant_for_no_other) {
    static const Launch launch;
    OWNED_SUBJECT Subject *subject = subject_new(sizeof(Subject), the_problem("boj-16933"), "tall");
    subject->launch = &launch;
    subject->run = crash_when_tall;
    assert_null(sibling_solved_by(subject, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_passes_small_maps_of_its_own_problem_is_meant_for_no_other),
        cmocka_unit_test(a_program_that_follows_other_rules_is_told_which),
        cmocka_unit_test(two_mistakes_are_both_named),
        cmocka_unit_test(a_small_infinity_is_named_with_its_number),
        cmocka_unit_test(a_mistake_that_gives_only_some_of_its_answers_is_not_named),
        cmocka_unit_test(advice_on_a_tie_follows_the_problems_own_rule),
        cmocka_unit_test(moving_the_goal_locates_the_first_step_that_is_missed),
        cmocka_unit_test(moving_the_goal_locates_the_first_cell_that_is_reached_too_soon),
        cmocka_unit_test(where_the_goal_is_a_corner_a_wall_locates_the_cell_that_misleads),
        cmocka_unit_test(
            a_program_that_fails_only_on_one_kind_of_route_is_told_the_kind_and_its_step),
        cmocka_unit_test(open_ground_locates_the_mark_that_misleads),
        cmocka_unit_test(a_number_that_misleads_is_named_without_a_cell),
        cmocka_unit_test(a_route_of_one_move_goes_wrong_at_that_move),
        cmocka_unit_test(a_program_that_is_wrong_everywhere_is_wrong_in_no_one_place),
        cmocka_unit_test(of_a_tables_wrong_cells_the_nearest_is_named),
        cmocka_unit_test(the_parts_of_the_input_that_never_change_its_answer_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
