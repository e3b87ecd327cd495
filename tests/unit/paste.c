#include "fuzz/corpus/paste.h"
#include "tests/support/maps.h"

/* Each item as its sizes and its claimed answers, or the error's line and cause. */
static char *digest(const Format *format, const char *text) {
    Paste paste;
    ParseError error;
    bool is_read = paste_read(format, text, strlen(text), &paste, &error);
    char *result = is_read ? text_copy("") : text_format("line %d: %s", error.line, error.cause);
    for (const Pasted *item = paste.items; is_read && item < paste.items + paste.count; item++) {
        for (int i = 0; i < item->input.count; i++)
            text_append(&result, "%dx%d ", item->input.maps[i].rows, item->input.maps[i].cols);
        for (int i = 0; i < item->claimed.count; i++)
            text_append(&result, "=%d ", item->claimed.values[i]);
        text_append(&result, ";");
    }
    paste_free(&paste);
    return result;
}

static void assert_digest(const Format *format, const char *text, const char *expected) {
    OWNED char *actual = digest(format, text);
    REQUIRE(text_starts_with(actual, expected) &&
                (*expected == 'l' || text_equal(actual, expected)),
            "\"%s\", not \"%s\", for:\n%s", actual, expected, text);
}

TEST(answers_are_read_in_every_posted_form) {
    static const char *const forms[] = {"3",      "정답 = 3",   "답: 3",
                                        "ans:3",  "answer : 3", "-> 3",
                                        "(답 3)", "Output:\n3", "got 4\nexpected 3"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        OWNED char *text = text_format("1 4\nS..D\n%s\n\n1 2\nSD\n", forms[i]);
        assert_digest(&FLOOD_FORMAT, text, "1x4 =3 ;1x2 ;");
    }
}

TEST(titles_and_separators_are_passed_over) {
    assert_digest(
        &WALLBREAK_FORMAT,
        "\xef\xbb\xbf반례 모음\r\n\r\n  1 4\r\n  0110\r\n-1\r\n-----\r\nCase 2\r\n2 2\r\n00\r\n"
        "00\r\n답: 3\r\n=====\r\n",
        "1x4 =-1 ;2x2 =3 ;");
}

TEST(fire_cases_come_with_and_without_a_count) {
    assert_digest(&FIRE_FORMAT, "2\n1 1\n@\n2 1\n@.\n1\n1\n---\n3 1\n.@.\nIMPOSSIBLE\n",
                  "1x1 1x2 =1 =1 ;1x3 =-1 ;");
    assert_digest(&FIRE_FORMAT, "1 1\n@\n1\n\n2 1\n@.\n1\n", "1x1 =1 ;1x2 =1 ;");
}

TEST(a_line_that_could_mean_two_things_is_named) {
    assert_digest(&FIRE_FORMAT, "1 1\n@\n1\n2 1\n@.\n", "line 3: \"1\" could be the answer");
    assert_digest(&WALLBREAK_FORMAT, "1 2\n00\n10\n", "line 3: \"10\" could be an answer");
}

TEST(a_damaged_list_is_refused_at_its_line) {
    assert_digest(&FLOOD_FORMAT, "1 2\nSD\n---\n2 2\nSD\n.\n", "line 6: ragged");
    assert_digest(&FLOOD_FORMAT, "1 2\nSD\nanswer: two\n", "line 3: \"answer: two\" looks like");
    assert_digest(&FLOOD_FORMAT, "answer: 1\n1 2\nSD\n", "line 1: \"answer: 1\" stands before");
    assert_digest(&FLOOD_FORMAT, "1 2\nSD\n\nS.D\n", "line 4: a row outside");
    assert_digest(&FIRE_FORMAT, "3\n1 1\n@\n1 1\n@\n", "line 5: missing cases");
    assert_digest(&FLOOD_FORMAT, "only a title\n", "line 1: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_read_in_every_posted_form),
        cmocka_unit_test(titles_and_separators_are_passed_over),
        cmocka_unit_test(fire_cases_come_with_and_without_a_count),
        cmocka_unit_test(a_line_that_could_mean_two_things_is_named),
        cmocka_unit_test(a_damaged_list_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
