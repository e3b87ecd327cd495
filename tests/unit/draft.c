/* Descriptors that are drafted from samples. */
#include "fuzz/draft/draft.h"

#include "fuzz/descriptor/descriptor.h"
#include "grid/print.h"
#include "tests/support/maps.h"

static Error error;
static char *assumed; /* by the latest draft */

/* The samples are parted by '|'. In the result, single quotes stand for double ones. The caller
 * frees it. */
static char *drafted(const char *inputs) {
    OWNED_SAMPLES Samples samples = {0};
    OWNED char *copy = text_copy(inputs);
    for (char *rest = copy, *input; (input = strsep(&rest, "|"));)
        samples_add(&samples, input, NULL);

    OWNED_STRINGS Strings assumptions = {0};
    OWNED_STRINGS Strings ranges = {0};
    OWNED char *text = draft_make(&samples, &assumptions, &ranges, &error);
    free(assumed);
    assumed = strings_join(&assumptions, "\n");
    return text ? text_replace(text, "\"", "'") : NULL;
}

TEST(a_draft_has_the_layout_and_the_regularities_of_its_samples) {
    static const char *const cases[][4] = {
        {"3 2\n.#.\nS.E|2 3\n#S\n..\nE#", "'{cols} {rows}\\n{map}'", "'start': 'E'", "'goal': 'S'"},
        {"2\n1 7\n4 9|3\n2 2 3\n5 6 8\n1 1 1", "'{side}\\n{map}'", "'values': [1, 9]",
         "'sides': [2, 3]"},
        {"2 1\n0 1\n1 2\n1\n0\n0 0", "'cases_end': 'zeros'", "'cases': 2", "'{cols} {rows}"},
        {"2\n5 3 2\n4 0\n0 2\n4 6 3\n1 5\n0 0\n3 3", "'{rows} {cols} {#list1}\\n{list1}'",
         "['row', 'col'], 'promises': ['distinct'", "'first_index': 0"},
        {"4 6 2\n0 1 3 4\n2 0 6 2", "['col-edge', 'row-edge', 'col-edge', 'row-edge']",
         "'rectangles'", "'cols': [6, 6]"},
        {"5\n0\n2\n3 D\n9 L|7\n2\n7 2\n3 4\n1\n4 D", "'{side}\\n{#list1}\\n{list1}\\n{#list2}",
         "[[3, 9], ['D', 'L']], 'promises': ['rising']", "'first_index': 1"},
        {"ULLD|RRU", "'header': '{list1}'", "{'letters': 'ULDR'}", "'length': [3, 4]"},
        {"3 4\n1 2 3\n1 1 1 1\n1 0 0 1\n1 1 1 1|4 3\n2 1 0\n1 1 1\n1 1 1\n1 0 1\n1 1 1",
         "{start_row} {start_col} {a}", "'border': '1'", "'open': '0'"},
        {"2 3 2\n.*.\n*..|2 4 3\n.**.\n..*.", "'{rows} {cols} {#*}", "'wall': [2, 3]",
         "'start': 'first-cell'"},
        {"2 5 8\n1 2\n3 4|2 30 41\n5 6\n7 8", "'a': [5, 30]", "'b': [8, 41]",
         "'at_most': {'a': 'b'}"},
        {"2\n9 1\n2 0|3\n3 4 0\n0 9 5\n1 1 1", "'start': '9'", "'values': [0, 5]",
         "'spaced': true"},
        {"2 3\n200\n345|3 3\n105\n141\n320|1 5\n21345", "'start': '2'", "'4': [1, 1]",
         "'5': [1, 1]"},
        {"6 7 4\n2 6 2\n3 3 1\n6 1 3\n5 7 2", "'{rows} {cols} {#list1}\\n{list1}'",
         "['row', 'col', [1, 3]]", "'rows': [6, 6]"},
        {"2 3\n1 2 3\n4 5 6|2 3\n6 5 4\n3 2 2", "'values': [1, 6]", "'rows': [2, 2]",
         "'spaced': true"},
        {"2 4\n2000\n0000|2 5\n20000\n00020", "'open': '0'", "'wall': '2'", "'wall': [1, 2]"},
        {"2 2\nH.\n.H|1 3\nHH.", "'open': '.'", "'wall': 'H'", "'wall': [2, 2]"},
        {"2 3 2\n1 2 3\n2 7 9", "'{rows} {cols} {a}", "'a': [2, 2]", "'values': [1, 9]"},
        {"..R\n.G.\nRRG\nB.B|...\n...\n..R\nGGB", "'header': '{map}'", "'rows': [4, 4]", "'G'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED char *draft = drafted(cases[i][0]);
        REQUIRE(draft, "%s", error.text);
        for (int part = 1; part < COUNT_OF(cases[i]); part++)
            assert_contains(draft, cases[i][part]);
    }
}

TEST(a_functions_test_cases_give_its_signature) {
    static const char *const cases[][3] = {
        {"input:\n[[0,1],[1,1]]\n2\noutput:\n3\n\ninput:\n[[1,0,0]]\n1\noutput:\n0\n",
         "solution(grid: ints, a: int) -> int", "'a': [1, 2]"},
        {"Example 1:\nInput: board = [[\"A\",\"B\"],\n [\"B\",\"A\"]], word = \"ABA\"\nOutput: "
         "true\nExplanation: it bends.",
         "solution(grid: chars, list1: string) -> bool", "{'letters': 'AB'}"},
        {"5\n3\n[[5,2],[1,3]]|2\n4\n[]", "solution(rows: int, cols: int, list1: ints) -> int",
         "['row', 'col']"},
        {"2\n3\n[\"AAB\",\"BBA\"]|1\n2\n[\"BA\"]", "solution(rows: int, cols: int, grid: strings)",
         "'site': 'programmers'"},
        {"[\"S..\",\".#.\"]\n[\"E 2\",\"S 1\"]\noutput: [1,2]",
         "(grid: strings, list1: strings) -> list", "[['E', 'S'], [1, 2]]"},
        {"[[\"+\",\".\"],[\".\",\".\"]]\n[0,1]|[[\".\",\"+\",\".\"]]\n[0,0]",
         "(grid: chars, start: pair)", "'first_index': 0"},
        {"[[7,1]]\n[40,9]", "(grid: ints, list1: list)", "[[9, 40]]"},
        {"[[\"X\",\"O\"]]\noutput: [[\"X\",\"X\"]]", "(grid: chars) -> void", "'examples'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED char *draft = drafted(cases[i][0]);
        REQUIRE(draft, "%s: %s", cases[i][0], error.text);
        assert_contains(draft, cases[i][1]);
        assert_contains(draft, cases[i][2]);
    }
}

TEST(calls_that_no_one_signature_fits_are_refused) {
    static const char *const cases[] = {"[[1]]\n2|[[1]]", "[[1]]|[[1]]\n2", "[[1],[2,3]]",
                                        "[[1]]|[\"a\"]",  "[[1]]\n1.5",     "[]"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(drafted(cases[i]));
        assert_contains(error.text, "no one signature");
    }
}

TEST(a_route_is_promised_only_if_every_sample_has_one) {
    OWNED char *open = drafted("3 4\n####\nS..E\n####|2 3\n#S#\n#E#");
    assert_contains(open, "'no_route': null");
    assert_contains(open, "'wall': '#'");
    assert_contains(assumed, "side steps that avoid '#'");

    OWNED char *cut = drafted("1 4\nS..E|1 5\nS.#.E");
    assert_lacks(cut, "no_route");
}

TEST(square_samples_read_in_two_ways_and_give_only_square_maps) {
    OWNED char *draft = drafted("2 2\n.#\n..|3 3\n#..\n...\n.##");
    assert_contains(draft, "'square': true");
    assert_contains(assumed, "\"{rows} {cols}\\n{map}\", though the samples also read as "
                             "\"{cols} {rows}\\n{map}\"");
}

TEST(a_sample_as_people_save_it_gives_the_same_draft) {
    OWNED char *clean = drafted("2 3\n0 1 0\n1 1 0\n");
    OWNED char *saved = drafted("\xef\xbb\xbf"
                                "2  3 \r\n\r\n0\t1 0\r\n 1 1 0");
    assert_string_equal(strstr(saved, "'header'"), strstr(clean, "'header'"));
}

TEST(samples_that_no_one_layout_fits_are_refused) {
    assert_null(drafted("2 3\n...\n.#.|4\n1 2 x"));
    assert_contains(error.text, "no one layout");
}

TEST(the_draft_from_a_shipped_problems_inputs_has_its_layout) {
    FOR_PROBLEMS(problem, !format_is_call(problem->format) && !format_has_layers(problem->format) &&
                              format_has_field(problem->format, FIELD_MAP)) {
        OWNED_SAMPLES Samples samples = {0};
        for (int i = 0; i < 6; i++)
            samples_add(&samples, shown(problem, generated(problem, SIZE_SMALL, i)), NULL);

        OWNED_STRINGS Strings notes = {0};
        OWNED char *text = draft_make(&samples, &notes, &notes, &error);
        REQUIRE(text, "%s: %s", problem->format->name, error.text);

        Problem *draft = descriptor_parse("draft", text, &error);
        const Format *format = problem->format;
        assert_int_equal(draft->format->field_count, format->field_count);
        for (int i = 0; i < format->field_count; i++)
            if (format->fields[i].meaning <= FIELD_MAP)
                assert_int_equal(draft->format->fields[i].meaning, format->fields[i].meaning);
        problem_free(draft);
    }
}

TEST(a_sample_as_windows_saves_it_gives_the_same_draft_and_another_sample_another_name) {
    OWNED char *clean = drafted("2 3\n.#.\nS.E\n");
    OWNED char *saved = drafted("2 3 \r\n.#.\r\nS.E\r\n\r\n");
    assert_string_equal(saved, clean);

    OWNED char *other = drafted("2 3\n#..\nS.E\n");
    assert_string_not_equal(other, clean);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draft_has_the_layout_and_the_regularities_of_its_samples),
        cmocka_unit_test(a_functions_test_cases_give_its_signature),
        cmocka_unit_test(calls_that_no_one_signature_fits_are_refused),
        cmocka_unit_test(a_route_is_promised_only_if_every_sample_has_one),
        cmocka_unit_test(square_samples_read_in_two_ways_and_give_only_square_maps),
        cmocka_unit_test(a_sample_as_people_save_it_gives_the_same_draft),
        cmocka_unit_test(samples_that_no_one_layout_fits_are_refused),
        cmocka_unit_test(the_draft_from_a_shipped_problems_inputs_has_its_layout),
        cmocka_unit_test(
            a_sample_as_windows_saves_it_gives_the_same_draft_and_another_sample_another_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
