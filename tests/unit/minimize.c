#include "fuzz/minimize/minimize.h"
#include "fuzz/generate/enumerate.h"
#include "fuzz/mistakes/catalogue.h"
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
    int shrunk = 0, proven = 0;
    FOR_RANKED_PROBLEM(problem) {
        Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++) {
            const char *name = mistakes.items[i]->name;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_failure_is_kept_and_every_claim_is_true),
        cmocka_unit_test(shared_visited_shrinks_to_eight_cells_from_full_size),
        cmocka_unit_test(a_failure_across_cases_keeps_two),
        cmocka_unit_test(a_failure_that_needs_a_full_width_row_keeps_just_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
