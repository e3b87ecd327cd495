/* The names by which a problem is found. */
#include "fuzz/descriptor/problems.h"
#include "tests/support/maps.h"

TEST(a_problem_is_found_as_people_name_it) {
    static const char *const cases[][2] = {
        {"Baekjoon:7576", "boj:7576"},
        {"https://www.acmicpc.net/problem/7569", "boj:7569"},
        {"boj.kr/1194", "boj:1194"},
        {"https://cses.fi/problemset/task/1194/", "cses:1194"},
        {"https://open.kattis.com/problems/fire2?tab=metadata", "kattis:fire2"},
        {"https://onlinejudge.org/external/116/11624.pdf", "uva:11624"},
        {"https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=c",
         "programmers:1844"},
        {"https://leetcode.com/problems/01-matrix/description/", "leetcode:542"},
        {"https://leetcode.cn/problems/shortest-bridge", "leetcode:934"},
        {"rotting-oranges", "leetcode:994"},
        {"ROTTING ORANGES", "leetcode:994"},
        {"달이 차오른다, 가자", "boj:1194"},
        {"벽 부수고 이동하기 2", "boj:14442"},
        {"uva:Fire!", "uva:11624"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        Problem *problem = problems_find(cases[i][0], NULL, &error);
        REQUIRE(problem, "%s", error.text);
        assert_string_equal(problem->id, cases[i][1]);
        problem_free(problem);
    }
}

static Error refusal_of(const char *name) {
    Error error;
    assert_null(problems_find(name, NULL, &error));
    assert_true(text_starts_with(error.text, UNKNOWN_PROBLEM));
    return error;
}

TEST(a_title_of_two_problems_picks_neither) {
    Error error = refusal_of("토마토");
    assert_contains(error.text, "boj:7569");
    assert_contains(error.text, "boj:7576");
}

TEST(an_address_never_picks_another_judges_problem) {
    refusal_of("https://www.acmicpc.net/problem/994");
    refusal_of("https://leetcode.com/problems/monsters/");
}

TEST(an_unknown_name_gets_only_the_nearest) {
    Error mistyped = refusal_of("roting-orange");
    assert_contains(mistyped.text, "leetcode:994");
    assert_lacks(mistyped.text, "wallbreak");

    Error unlike = refusal_of("sudoku");
    assert_lacks(unlike.text, "nearest");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_problem_is_found_as_people_name_it),
        cmocka_unit_test(a_title_of_two_problems_picks_neither),
        cmocka_unit_test(an_address_never_picks_another_judges_problem),
        cmocka_unit_test(an_unknown_name_gets_only_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
