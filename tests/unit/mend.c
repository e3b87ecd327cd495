/* Which edits are proposed for a source. None is built. */
#include "fuzz/mend/edits.h"
#include "fuzz/program/language.h"
#include "tests/support/maps.h"

static char *tokens_text(const char *file, const char *source) {
    OWNED_TOKENS Tokens tokens = tokens_of(source, language_of_file(file)->syntax);
    char *text = text_copy("");
    for (int i = 0; i < tokens.count; i++) text_append(&text, "%s|", tokens.items[i].text);
    return text;
}

TEST(each_language_has_its_own_comments_strings_and_numbers) {
    static const char *const cases[][3] = {
        {"a.py", "a // 2 # b\n'''c\n''' 1_000 /* d", "a|//|2|1_000|/|*|d|"},
        {"a.cpp", "#include <a>\n10'000 < 'b' // c\n/* d */ -1", "10'000|<|'b'|-|1|"},
        {"a.js", "this.#a = `b` + `c\nd` // e", "this|.|#|a|=|`b`|+|"},
        {"a.java", "return -1_0; /* a */", "return|-1_0|;|"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED char *text = tokens_text(cases[i][0], cases[i][1]);
        assert_string_equal(text, cases[i][2]);
    }
}

/* The edits of a flood program that printed -1 where there is no route. */
static Edits edits_for(const char *file, const char *source, int blamed) {
    const Problem *problem = the_problem("flood");
    OWNED_INPUT Input input = {0};
    assert_true(problem_parse_input(problem, "-", "1 3\nSXD\n", 8, &input, &(Error){0}));
    Evidence evidence = {problem->format,
                         &input,
                         "-1",
                         "KAKTUS",
                         NO_ROUTE,
                         .syntax = language_of_file(file)->syntax,
                         .blamed_lines = {blamed}};
    return edits_propose(source, &evidence);
}

static bool proposes(const char *file, const char *source, const char *line) {
    OWNED_EDITS Edits edits = edits_for(file, source, 0);
    for (int i = 0; i < edits.count; i++)
        if (text_equal(edits.items[i].new, line)) return true;
    return false;
}

TEST(a_token_after_floor_division_or_a_digit_separator_is_edited) {
    assert_true(proposes("a.py", "if a // 2 <= n: pass\n", "if a // 2 < n: pass"));
    assert_true(proposes("a.cpp", "if (10'000 + a <= n) b();\n", "if (10'000 + a < n) b();"));
    assert_false(proposes("a.cpp", "a; // if (a <= n)\n", "a; // if (a < n)"));
}

TEST(a_choice_is_written_in_the_sources_language) {
    assert_true(proposes("a.py", "print(best)\n", "print(\"KAKTUS\" if best == -1 else best)"));
    assert_true(
        proposes("a.ts", "console.log(best);\n", "console.log((best == -1 ? \"KAKTUS\" : best));"));
}

TEST(a_blamed_line_comes_first_and_an_edit_changes_no_other_line) {
    static const char source[] = "if (a <= n) b();\r\nif (c <= m) d();\r\n";
    OWNED_EDITS Edits edits = edits_for("a.c", source, 2);
    assert_int_equal(edits.items->line, 2);

    OWNED char *edited = edit_apply(source, edits.items);
    OWNED char *expected = text_format("if (a <= n) b();\r\n%s\r\n", edits.items->new);
    assert_string_equal(edited, expected);
    assert_string_not_equal(edited, source);
}

TEST(a_table_of_moves_whose_offsets_do_not_cancel_comes_first) {
    Edits edits = edits_for(
        "a.py", "n = a + 1\nif n < m: print(n)\ndx = [1, 1, 0, 0]\ndy = [0, 0, 1, -1]\n", 0);
    assert_int_equal(edits.items[0].line, 3);
    edits_free(&edits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_has_its_own_comments_strings_and_numbers),
        cmocka_unit_test(a_token_after_floor_division_or_a_digit_separator_is_edited),
        cmocka_unit_test(a_choice_is_written_in_the_sources_language),
        cmocka_unit_test(a_blamed_line_comes_first_and_an_edit_changes_no_other_line),
        cmocka_unit_test(a_table_of_moves_whose_offsets_do_not_cancel_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
