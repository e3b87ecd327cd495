#include "tests/support/check.h"

TEST(control_characters_and_bad_bytes_are_escaped) {
    OWNED char *text = text_printable("a\033[2J\xc2\x9b\xff 한글\n");
    assert_string_equal(text, "a\\x1b[2J\\xc2\\x9b\\xff 한글\n");
}

TEST(shell_words_are_quoted_only_when_they_must_be) {
    static const char *const pairs[][2] = {{"a/b.py", "a/b.py"},
                                           {"", "''"},
                                           {"a $(b)", "'a $(b)'"},
                                           {"it's", "'it'\\''s'"},
                                           {"a\033b", "$'a\\x1bb'"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        OWNED char *word = text_shell_word(pairs[i][0]);
        assert_string_equal(word, pairs[i][1]);
    }
}

TEST(counts_have_separators_and_plurals) {
    assert_string_equal(text_count(1, "map").text, "1 map");
    assert_string_equal(text_count(54126292, "map").text, "54,126,292 maps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_characters_and_bad_bytes_are_escaped),
        cmocka_unit_test(shell_words_are_quoted_only_when_they_must_be),
        cmocka_unit_test(counts_have_separators_and_plurals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
