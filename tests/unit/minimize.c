#include "fuzz/minimize/minimize.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/mistakes/mistakes.h"
#include "grid/legal.h"
#include "tests/support/maps.h"

/* There is no deadline, so only the effort, which is counted in runs, ends a search. */
static Minimality shrink(Judge *judge, Input *input, double effort) {
    Trial trial;
    assert_true(judge_fails(judge, input, (Budget){0}, &trial));
    long cells = input_cells(input);
    Minimality result =
        minimize(judge, &(MinimizeOptions){.effort = effort, .seed = 1}, input, &trial);
    assert_true(input_is_legal(judge_format(judge), input));
    assert_true(judge_fails(judge, input, (Budget){0}, &trial));
    assert_true(input_cells(input) <= cells);
    return result;
}

/* Runs, apart from the minimizer, all the maps that its claim covers. */
static void assert_claim_holds(Judge *judge, const Input *input, Minimality claim) {
    static Input other = {.count = 1};
    const Format *format = judge_format(judge);
    int cells = claim.proven ? (int)input_cells(input) : claim.cleared_cells;
    Enumeration all;
    enumeration_begin(&all, format, (SizeCap){.cells = cells});
    for (uint64_t i = 0; cells && i < enumeration_total(&all); i++) {
        Trial trial;
        enumeration_map(&all, i, other.maps);
        if (claim.proven && !input_is_smaller(format, &other, input)) continue;
        REQUIRE(!judge_fails(judge, &other, (Budget){0}, &trial), "%s also fails on:\n%s",
                judge->subject->name, shown(judge->subject->problem, &other));
    }
}

TEST(the_failure_is_kept_and_every_claim_is_true) {
    int shrunk = 0;
    int proven = 0;
    FOR_RANKED_PROBLEM(problem) {
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++) {
            const char *name = mistakes.items[i].words.name;
            OWNED_JUDGE Judge judge = the_builtin(problem, "mistake:%s", name);
            for (int start = 0; start < 500; start++) {
                Trial trial;
                Input *input = generated(problem, SIZE_SMALL, start);
                if (!judge_fails(&judge, input, (Budget){0}, &trial)) continue;
                Minimality claim = shrink(&judge, input, 0.01);
                assert_claim_holds(&judge, input, claim);
                shrunk++;
                proven += claim.proven;
                break;
            }
        }
    }
    assert_true(shrunk >= 60 && proven >= 25 && proven < shrunk);
}

TEST(shared_visited_shrinks_to_eight_cells_from_full_size) {
    static Input input;
    const Problem *wallbreak = the_problem("wallbreak");
    OWNED_JUDGE Judge judge = the_builtin(wallbreak, "mistake:shared-visited");
    Recipe recipe = {1000, 1000, .wall_percent = 12, .goal_barriers = 1};
    recipe_build(wallbreak->format, &recipe, &(Rng){1}, input_append(&input));
    assert_true(shrink(&judge, &input, 1).proven);
    assert_int_equal(input_cells(&input), 8);
}

TEST(a_failure_across_cases_keeps_two) {
    const Problem *fire = the_problem("fire");
    OWNED_JUDGE Judge judge = the_builtin(fire, "mistake:stale-answer");
    Input *input = parsed(fire, "4\n2 1\n@.\n3 1\n.@*\n4 3\n####\n#@.#\n####\n1 1\n@\n");
    assert_false(shrink(&judge, input, 0.01).proven);
    assert_int_equal(input->count, 2);
    assert_int_equal(input_cells(input), 1 + 9);
}

TEST(a_failure_that_needs_a_full_width_row_keeps_just_that) {
    static Input input = {.count = 1};
    OWNED_JUDGE Judge judge = the_builtin(the_problem("wallbreak"), "mistake:last-column-lost");
    map_reset(input.maps, 30, 1000, '0');
    assert_false(shrink(&judge, &input, 0.01).proven);
    assert_int_equal(input_cells(&input), 1000);
}

/* The water never enters column 50, as if that were the den. */
static void answer_with_dry_last_column(Subject *subject, const Run *run, Outcome *outcome) {
    (void)subject;
    const Map *map = run->input->maps;
    int water[50 * 50] = {0};
    int walker[50 * 50] = {0};
    for (int cell = 0; cell < map_size(map); cell++) {
        water[cell] = map->cells[cell] == '*' ? 0 : NEVER;
        walker[cell] = map->cells[cell] == 'S' ? 0 : NEVER;
    }
    for (int minute = 0, has_moved = true; has_moved; minute++) {
        has_moved = false;
        for (int turn = 0; turn < 2 * 4 * map_size(map); turn++) {
            int *times = turn < 4 * map_size(map) ? water : walker;
            int cell = turn / 4 % map_size(map);
            int next = times[cell] == minute ? map_neighbour(map, cell, turn % 4) : -1;
            if (next < 0 || times[next] != NEVER || water[next] != NEVER || map->cells[next] == 'X')
                continue;
            if (times == water && (map->cells[next] == 'D' || next % map->cols == 49)) continue;
            times[next] = minute + 1;
            has_moved |= times == walker;
        }
    }
    outcome->answers = (Answers){1, {walker[map_find(map, 'D')]}};
}

TEST(a_fault_that_needs_one_side_at_its_limit_shrinks_along_the_other) {
    const Problem *flood = the_problem("flood");
    OWNED_JUDGE Judge judge = the_judge(subject_new(sizeof(Subject), flood, "dry"), NULL);
    judge.subject->run = answer_with_dry_last_column;
    OWNED_INPUT Input input = {0};
    int failing = 0;
    for (int i = 0; i < extremes_count(flood->format); i++) {
        extremes_build(flood->format, (SizeCap){0}, i, &input);
        if (!judge_fails(&judge, &input, (Budget){0}, &(Trial){0})) continue;
        /* The effort is as many runs as a Python program gets in a second. */
        shrink(&judge, &input, 0.002);
        assert_in_range(input_cells(&input), 50, 150);
        failing++;
    }
    assert_true(failing > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_failure_is_kept_and_every_claim_is_true),
        cmocka_unit_test(shared_visited_shrinks_to_eight_cells_from_full_size),
        cmocka_unit_test(a_failure_across_cases_keeps_two),
        cmocka_unit_test(a_failure_that_needs_a_full_width_row_keeps_just_that),
        cmocka_unit_test(a_fault_that_needs_one_side_at_its_limit_shrinks_along_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
