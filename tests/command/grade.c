#include "tests/support/shell.h"

TEST(a_class_gets_a_table_groups_and_separating_tests) {
    put("mistaken.c", "int main( {\n");
    run(1,
        "mkdir -p class/deep; mv mistaken.c class/0.c; cp \"$PROGRAMS/right/flood.c\" class/1.c;"
        "cp \"$PROGRAMS/wrong/flood-last-source.c\" class/2.c; (cat class/2.c; echo) > class/3.c;"
        "cp \"$PROGRAMS/wrong/flood-walker-first.py\" '=김,\"철수.py'; echo notes > "
        "class/notes.txt;"
        "gridfuzz grade flood class =* --json --csv a.csv --junit a.xml");
    static const char *const verdicts[] = {"error", "agree", "wrong-answer", "wrong-answer",
                                           "wrong-answer"};
    assert_int_equal(json_array_size(field("submissions")), COUNT_OF(verdicts));
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        assert_string_equal(
            json_string_value(json_object_get(json_array_get(field("submissions"), i), "verdict")),
            verdicts[i]);
    assert_contains(text_at("submissions.0.why"), "does not compile");
    assert_int_equal(number_at("submissions.2.group"), number_at("submissions.3.group"));
    assert_int_not_equal(number_at("submissions.2.group"), number_at("submissions.4.group"));
    assert_in_range(json_array_size(field("separating")), 1, 2);
    run(0, "mkdir set; cp -R findings/flood/separating set/flood; gridfuzz corpus check flood "
           "class/1.c --corpus set &&"
           "for f in class/2.c =*; do gridfuzz corpus check flood \"$f\" --corpus set; [ $? = 1 ] "
           "|| exit 1; done");
    run(0, "python3 -c \"import csv, xml.etree.ElementTree as T; "
           "print(list(csv.DictReader(open('a.csv', encoding='utf-8-sig')))[4]['path'],"
           "len(T.parse('a.xml').findall('.//failure')))\"");
    assert_string_equal(last.out, "'=김,\"철수.py 3\n");
}

TEST(two_right_versions_are_compared_for_speed) {
    run(0, "gridfuzz grade flood \"$PROGRAMS/right/flood.c\" \"$BUILD/gridfuzz-flood\" --time 0.1");
    assert_contains(last.out, "on the same extremes");
    run(2, "mkdir empty; gridfuzz grade flood empty");
}

TEST(a_missing_toolchain_names_its_package) {
    static const char *const languages[][2] = {
        {"rs", "rustc"}, {"go", "golang-go"}, {"kt", "kotlin"}};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        run(2, "echo x > a.%s; PATH=$BUILD gridfuzz fuzz flood a.%s", languages[i][0],
            languages[i][0]);
        assert_contains(last.err, languages[i][1]);
    }
}

TEST(a_pasted_input_can_be_split_into_cases) {
    run(0, "printf '2\\n2 1\\n#@\\n3 3\\n###\\n#@*\\n##.\\n' | gridfuzz corpus add fire - --name a "
           "--split --corpus mine --json");
    assert_string_equal(text_at("cases.1.expected"), "IMPOSSIBLE\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_class_gets_a_table_groups_and_separating_tests),
        SHELL_TEST(two_right_versions_are_compared_for_speed),
        SHELL_TEST(a_missing_toolchain_names_its_package),
        SHELL_TEST(a_pasted_input_can_be_split_into_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
