/* The oracle and the generator on descriptors that users could write. */
#include "fuzz/generate/edit.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/mistakes/mistakes.h"
#include "fuzz/mistakes/plain.h"
#include "grid/memory.h"
#include "reference/checker.h"
#include "tests/support/rules.h"

#define SIZED "'sides': [1, 9], 'header': '{rows} {cols}', "
#define WITH_COORDINATES                                                                           \
    "'sides': [1, 9], "                                                                            \
    "'header': '{rows} {cols}\\n{map}\\n{start_row} {start_col} {goal_row} {goal_col}', "
#define CELLS(more) "'cells': {'open': '.', 'wall': '#'" more "}, "
#define START ", 'start': 'S'"
#define GOAL ", 'goal': 'G'"
#define SOURCE ", 'source': '*'"

static Input input;

/* Each row has keys, an input and the output that the manual gives for it. */
static const char *const WORKED_OUT[][3] = {
    {WITH_COORDINATES "'cells': {'open': '0'}, 'costs': {'0': 5}, 'answer': 'cost'",
     "1 3\n000\n0 0 0 2", "10\n"},
    {SIZED CELLS(START) "'breaks': 1, 'answer': 'fill'", "1 3\nS.#", "1\n"},
    {SIZED CELLS(START) "'breaks': 1, 'answer': 'distances'", "1 3\nS#.", "0 -1 2\n"},
    {SIZED CELLS("") "'breaks': 1, 'answer': 'diameter'", "1 3\n..#", "1\n"},
    {SIZED CELLS(START) "'keys': {'a': 'A'}, 'answer': 'fill'", "1 3\nSaA", "1\n"},
    {SIZED CELLS(START) "'answer': 'distances', 'wall_distance': -1, 'no_route': '-2'", "1 3\nS#.",
     "0 -1 -2\n"},
    {SIZED CELLS(START) "'answer': 'fill', 'nothing_to_fill': -1, 'no_route': 'never'", "1 2\nS#",
     "-1\n"},
    {SIZED CELLS(START SOURCE) "'goal': 'anywhere', 'keys': {'a': null}, 'tie_on_goal': true, "
                               "'answer': 'moves'",
     "2 5\n#*###\nS...a", "-1\n"},
    {SIZED CELLS(START GOAL SOURCE) "'tie_on_goal': true, 'answer': 'moves'", "1 5\nS..G*", "-1\n"},
    {SIZED CELLS(START GOAL SOURCE) "'tie_on_goal': true, 'answer': 'moves'", "1 5\nS.G.*", "2\n"},
    {SIZED CELLS("") "'goal': 'last-cell', 'walled_ends': true, 'breaks': 1, 'answer': 'moves'",
     "1 3\n..#", "-1\n"},
    {SIZED CELLS("") "'goal': 'last-cell', 'deadline': 0, 'answer': 'moves'", "1 3\n...", "-1\n"},
    {SIZED CELLS(START SOURCE) "'counts': {'start': [2, 2]}, 'goal': 'other-start', "
                               "'answer': 'delay', 'forever': 99",
     "1 2\nSS", "99\n"},
    {SIZED CELLS("") "'goal': 'last-cell', 'breaks': 1, 'jumps': 0, 'jump_moves': ['knight'], "
                     "'answer': 'moves'",
     "2 3\n...\n...", "3\n"},
    {SIZED CELLS("") "'goal': 'last-cell', 'breaks': 1, 'costs': {'#': 5}, 'answer': 'cost'",
     "1 4\n.##.", "-1\n"},
    {SIZED CELLS(START GOAL SOURCE) "'keys': {'a': 'A'}, 'answer': 'moves'",
     "3 7\n#####*#\n#####A#\nS.....G", "-1\n"},
    {SIZED CELLS(START GOAL) "'slides': true, 'keys': {'a': 'A'}, 'answer': 'moves'", "1 4\nSaAG",
     "1\n"},
    {SIZED CELLS(START GOAL) "'slides': true, 'costs': {'.': 3}, 'answer': 'cost'", "1 4\nS..G",
     "7\n"},
    {SIZED "'values': [1, 9], 'cells': {'start': 'S', 'goal': 'G'}, 'answer': 'cost'", "1 3\nS7G",
     "7\n"},
};

TEST(the_oracle_follows_the_manual_where_keys_meet) {
    for (int i = 0; i < COUNT_OF(WORKED_OUT); i++) {
        const char *keys = WORKED_OUT[i][0];
        const char *text = WORKED_OUT[i][1];
        const char *right = WORKED_OUT[i][2];
        Problem *problem = described("%s", keys);
        REQUIRE(problem, "refused: %s", keys);
        OWNED_RULES Rules rules = {problem};
        Error error;
        const Input *example = parsed(problem, text);
        OWNED char *output = rules_text(&rules, example, &error);
        REQUIRE(output, "%s", error.text);
        REQUIRE(text_equal(output, right), "%s gives %s for:\n%s", keys, output, text);

        /* A program that prints just that passes. */
        Answers read;
        Answers expected = right_answers(problem, example);
        Flaw flaw;
        assert_true(checker_read(&rules.search, problem->format, example, right, &read, &flaw));
        assert_true(answers_agree(problem->format, &expected, &read) && !flaw.why[0]);
        problem_free(problem);
    }
}

TEST(a_brute_forces_problem_without_ends_has_maps_with_a_wall_in_the_first_cell) {
    Problem *problem = described(SIZED CELLS("") "'answer': 'reference'");
    int walls = 0;
    for (int i = 0; i < 100; i++) walls += generated(problem, SIZE_TINY, i)->maps->cells[0] == '#';
    assert_in_range(walls, 10, 90);
    problem_free(problem);
}

TEST(generation_ends_where_no_map_keeps_the_promises) {
    Problem *problem = described("'sides': [2, 2], 'header': '{rows} {cols}', " CELLS(
        "") "'goal': 'last-cell', 'moves': ['knight'], 'no_route': null, 'answer': 'moves'");
    assert_false(generate_input(&(Generator){problem->format}, SIZE_TINY, 1, &(Rng){1}, &input));
    problem_free(problem);
}

/* All the moves of random descriptors survive transposing, and all but one set survive mirroring.
 */
static void assert_symmetric(const Problem *problem, bool may_mirror) {
    static Input turned;
    const Format *format = problem->format;
    if (format->answer_kind == ANSWER_TABLE || format->start_kind == FROM_FIRST_ROW) return;
    for (int i = 0; i < 10; i++) {
        const Input *original = generated(problem, SIZE_SMALL, i);
        int orientation = may_mirror && format_has_free_ends(format) ? i % ORIENTATIONS : TRANSPOSE;
        input_copy(&turned, original);
        for (int j = 0; j < turned.count; j++) edit_orient(format, &turned.maps[j], orientation);

        Answers before = right_answers(problem, original);
        Answers after = right_answers(problem, &turned);
        REQUIRE(answers_equal(&before, &after), "turn %d of:\n%s", orientation,
                shown(problem, original));
    }
}

TEST(rules_work_in_every_combination_that_loads) {
    int loaded = 0;
    for (int seed = 0; seed < 1500; seed += STRIDE) {
        OWNED char *keys = random_keys(seed, 0);
        Problem *problem = described("%s", keys);
        if (!problem) continue;
        loaded++;
        assert_works_on_generated_maps(problem, 20, 8);
        assert_symmetric(problem, !strstr(keys, "[[1, 0]"));

        for (int i = 0; i < extremes_count(problem->format); i++) {
            extremes_build(problem->format, (SizeCap){0}, i, &input);
            assert_legal(problem, &input);
        }
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++)
            plain_answer(&mistakes.items[i].beliefs, 0, &input, &(Answers){0});
        problem_free(problem);
    }
    assert_in_range(loaded * STRIDE, 250, 1000);
}

static void assert_same_answer(const Problem *a, const Input *in_a, const Problem *b,
                               const Input *in_b) {
    Answers first = right_answers(a, in_a);
    Answers second = right_answers(b, in_b);
    REQUIRE(answers_equal(&first, &second), "%d and %d on:\n%s", first.values[0], second.values[0],
            shown(a, in_a));
}

TEST(marks_and_coordinates_give_the_same_answers) {
    int compared = 0;
    for (int seed = 0; seed < 300; seed++) {
        OWNED char *keys = random_keys(seed, 2);
        OWNED char *priced = text_replace(keys, "{'0': 1, '1': 4}", "{'0': 3, '1': 4}");
        OWNED char *marked = text_replace(keys, "{'0': 1,", "{'0': 3, '2': 3, '3': 3,");
        Problem *by_marks =
            described("'header': '{rows} {cols} {k}', " DIGITS(MARKS) ", %s", marked);
        Problem *by_numbers = described(
            "'header': '{rows} {cols} {k} {start_row} {start_col} {goal_row} {goal_col}', " DIGITS(
                "") ", %s",
            priced);

        for (int i = 0; by_marks && by_numbers && i < 10; i++, compared++) {
            const Input *original = generated(by_marks, SIZE_SMALL, i);
            input_copy(&input, original);
            input.maps->cells[map_find(input.maps, '2')] = by_numbers->format->start;
            input.maps->cells[map_find(input.maps, '3')] = by_numbers->format->goal;
            assert_same_answer(by_marks, original, by_numbers,
                               parsed(by_numbers, shown(by_numbers, &input)));
        }
        problem_free(by_marks);
        problem_free(by_numbers);
    }
    assert_in_range(compared, 1000, 3000);
}

TEST(costs_and_values_give_the_same_answers) {
    static const char *const rules[] = {"'cost': 'cells'", "'cost': 'difference'",
                                        "'total': 'greatest', 'pays_start': true",
                                        "'moves': ['knight']", "'slides': true"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Problem *by_costs =
            described(WITH_COORDINATES "'cells': {'open': '2', 'wall': '#'}, "
                                       "'costs': {'2': 2, '3': 3, '4': 4}, 'answer': 'cost', %s",
                      rules[i]);
        Problem *by_values = described(
            WITH_COORDINATES "'cells': {'wall': '#'}, 'values': [2, 4], 'answer': 'cost', %s",
            rules[i]);
        for (int index = 0; index < 100; index++) {
            const Input *original = generated(by_costs, SIZE_SMALL, index);
            assert_same_answer(by_costs, original, by_values,
                               parsed(by_values, shown(by_costs, original)));
        }
        problem_free(by_costs);
        problem_free(by_values);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oracle_follows_the_manual_where_keys_meet),
        cmocka_unit_test(
            a_brute_forces_problem_without_ends_has_maps_with_a_wall_in_the_first_cell),
        cmocka_unit_test(generation_ends_where_no_map_keeps_the_promises),
        cmocka_unit_test(rules_work_in_every_combination_that_loads),
        cmocka_unit_test(marks_and_coordinates_give_the_same_answers),
        cmocka_unit_test(costs_and_values_give_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
