/* Adding to a corpus, and checking and scoring one. */
#include "tests/support/shell.h"

#define ADD "gridfuzz corpus add flood "

static const char MAP[] = "1 7\r\nS . . . . . D";

TEST(add_stores_a_clean_case_in_the_local_corpus) {
    put("map.in", MAP);
    run(0, ADD "map.in --name seven --note $'two\\nlines' --expect 6");
    run(0, "cat corpus/flood/seven.{in,ans,desc}");
    assert_string_equal(last.out, "1 7\nS.....D\n6\ntwo lines\n");
    run(0, "gridfuzz corpus list flood");
    assert_contains(last.out, "seven");
    assert_contains(last.out, "sample-cut-off");
}

TEST(add_refuses_a_wrong_answer_and_unsafe_names) {
    static const char *const names[] = {"../up", "a/b", ".hidden", "-flag", "a b", "a;b", "한글"};
    put("map.in", MAP);
    run(2, ADD "map.in --name seven --expect 5");
    assert_contains(last.err, "the answer is 6");
    for (int i = 0; i < COUNT_OF(names); i++) {
        run(2, ADD "map.in --name='%s'", names[i]);
        assert_contains(last.err, "not a safe name");
    }
    run(1, "test -e corpus");
}

TEST(add_knows_a_duplicate_and_never_overwrites) {
    put("map.in", MAP);
    run(0, ADD "map.in --name seven && " ADD "map.in --name again");
    assert_contains(last.out, "already in the corpus as corpus/flood/seven.in");
    run(2, "printf '1 8\\nS......D' | " ADD "- --name SEVEN");
    assert_contains(last.err, "holds a different case");
    run(0, "cd corpus/flood; echo *; cat seven.ans");
    assert_string_equal(last.out, "seven.ans seven.desc seven.in\n6\n");
}

TEST(a_pasted_list_is_added_but_for_its_wrong_claims) {
    put("list.txt",
        "반례\n1 7\nS.....D\n답: 6\n---\n1 8\nS......D\n-> 9\n\n1 9\nS..X....D\nKAKTUS\n");
    run(2, ADD "list.txt --name pasted --json");
    assert_contains(last.err, "list.txt:8: the claimed answer 9 disagrees");
    assert_string_equal(text_at("disputed.0.expected"), "7");
    run(0, "cd corpus/flood; echo *.in");
    assert_string_equal(last.out, "pasted-1.in pasted-3.in\n");
}

TEST(check_reports_a_failing_subject_and_a_wrong_stored_answer) {
    run(0, "mkdir two; cp -r \"$SOURCE\"/corpus/{flood,boj-1194} two; gridfuzz corpus check "
           "--corpus two"
           " && gridfuzz corpus list --corpus two");
    assert_contains(last.out, "boj-1194");
    run(1, "gridfuzz corpus check fire mistake:hazard-late --json");
    assert_string_equal(text_at("failures.0.verdict"), "wrong-answer");
    put("map.in", MAP);
    run(1, ADD "map.in --name seven --corpus mine >&2; echo 7 > mine/flood/seven.ans;"
               "gridfuzz corpus check --corpus mine --json");
    assert_string_equal(text_at("failures.0.verdict"), "wrong-stored-answer");
    run(2, "echo x >> mine/flood/seven.in; gridfuzz corpus check --corpus mine");
    assert_contains(last.err, "seven.in:3:");
}

TEST(a_case_that_both_corpora_have_counts_once) {
    run(0, "gridfuzz corpus list flood --json");
    size_t shipped = json_array_size(field("cases"));
    run(0,
        "mkdir corpus; cp -R \"$SOURCE/corpus/flood\" corpus; gridfuzz corpus list flood --json");
    assert_int_equal(json_array_size(field("cases")), shipped);
    assert_true(text_starts_with(text_at("cases.0.path"), "corpus/"));
}

TEST(a_wrong_claim_is_refused_in_a_list_saved_as_cp949) {
    put("list.txt", "1 2\r\nSD\r\n\xc1\xa4\xb4\xe4 = 7\r\n");
    run(2, "gridfuzz corpus add flood list.txt --name a --corpus mine --json");
    assert_int_equal(number_at("disputed.0.line"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_wrong_claim_is_refused_in_a_list_saved_as_cp949),
        SHELL_TEST(add_stores_a_clean_case_in_the_local_corpus),
        SHELL_TEST(add_refuses_a_wrong_answer_and_unsafe_names),
        SHELL_TEST(add_knows_a_duplicate_and_never_overwrites),
        SHELL_TEST(a_pasted_list_is_added_but_for_its_wrong_claims),
        SHELL_TEST(check_reports_a_failing_subject_and_a_wrong_stored_answer),
        SHELL_TEST(a_case_that_both_corpora_have_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
