/* Rules as data: the search, the naive simulator and the plain solver must agree on the shipped
 * problems. */
#include "fuzz/generate/enumerate.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/problem/pair.h"
#include "grid/memory.h"
#include "tests/support/rules.h"

static Input input;

TEST(the_rules_give_the_answers_that_were_worked_out_by_hand) {
    static const struct {
        const char *problem, *text, *output;
    } cases[] = {
        {"boj-1194", "1 5\n1A0.a", "6\n"},
        {"boj-1194", "1 4\n1B0a", "-1\n"},
        {"boj-1261", "3 2\n011\n110", "2\n"},
        {"boj-13565", "2 3\n010\n110", "YES\n"},
        {"boj-13565", "2 2\n01\n10", "NO\n"},
        {"boj-14940", "2 3\n2 0 1\n1 0 0", "0 0 -1\n1 0 0\n"},
        {"boj-1600", "1\n3 2\n0 1 1\n1 1 0", "1\n"},
        {"boj-1600", "0\n3 2\n0 1 1\n1 1 0", "-1\n"},
        {"boj-16933", "1 4 2\n0110", "5\n"},
        {"boj-16933", "1 4 1\n0010", "5\n"},
        {"boj-17836", "3 3 4\n0 2 1\n1 1 1\n1 1 0", "4\n"},
        {"boj-17836", "3 3 3\n0 2 1\n1 1 1\n1 1 0", "Fail\n"},
        {"boj-2146", "3\n1 0 0\n0 0 0\n0 0 1", "3\n"},
        {"boj-2589", "2 4\nLWLL\nLWWL", "2\n"},
        {"boj-2665", "2\n10\n01", "1\n"},
        {"boj-4485", "2\n5 9\n1 2\n2\n0 0\n0 0\n0", "Problem 1: 8\nProblem 2: 0\n"},
        {"boj-6087", "3 2\nC*C\n...", "2\n"},
        {"boj-6593", "2 1 2\nS#\n\n.E\n\n1 1 3\nS#E\n\n0 0 0",
         "Escaped in 2 minute(s).\nTrapped!\n"},
        {"boj-7562", "2\n4\n0 0\n3 3\n4\n1 1\n1 1", "2\n0\n"},
        {"boj-7569", "2 2 2\n1 0\n0 0\n0 0\n0 0", "3\n"},
        {"boj-7576", "2 2\n1 -1\n-1 0", "-1\n"},
        {"boj-7576", "2 2\n1 -1\n-1 1", "0\n"},
        {"leetcode-1091", "[[0,1],[1,0]]", "2\n"},
        {"leetcode-1091", "[[1]]", "-1\n"},
        {"leetcode-1162", "[[1,0],[0,0]]", "2\n"},
        {"leetcode-1162", "[[1]]", "-1\n"},
        {"leetcode-1293", "[[0,1,1,0]]\n2", "3\n"},
        {"leetcode-1293", "grid = [[0,1,1,0]], k = 1", "-1\n"},
        {"leetcode-1631", "[[1,9],[4,6]]", "3\n"},
        {"leetcode-1926", "[[\".\",\"+\"]]\n[0,0]", "-1\n"},
        {"leetcode-1926", "[[\".\",\".\"]]\n[0,0]", "1\n"},
        {"leetcode-2258", "[[0,0],[0,0]]", "1000000000\n"},
        {"leetcode-2258", "[[0,2,1],[0,2,0],[0,2,0],[0,0,0]]", "-1\n"},
        {"leetcode-2258", "[[0,2,1,0],[0,2,2,0],[0,0,0,0]]", "-1\n"},
        {"leetcode-2258", "[[0,0,0,0,0,0,1],[2,2,2,2,2,2,0]]", "-1\n"},
        {"leetcode-2258", "[[0,2,1,0,0],[0,2,2,2,0],[0,0,0,2,0],[2,2,0,0,0]]", "-1\n"},
        {"leetcode-2258", "[[0,0,0,0,1],[0,2,2,2,2],[0,0,0,0,0]]", "3\n"},
        {"leetcode-2290", "[[0,1,1,0]]", "2\n"},
        {"leetcode-542", "[[0,1,1]]", "[[0,1,2]]\n"},
        {"leetcode-778", "[[3,0],[1,2]]", "3\n"},
        {"leetcode-864", "[\"bA@aB\"]", "4\n"},
        {"leetcode-934", "[[1,0],[0,1]]", "1\n"},
        {"leetcode-994", "[[0]]", "0\n"},
        {"leetcode-994", "[[2,1,1,2,1,1]]", "2\n"},
        {"programmers-159993", "[\"SEOOL\",\"XXXXX\",\"XXXXX\",\"XXXXX\",\"XXXXX\"]", "7\n"},
        {"programmers-169199", "[\"RG.\",\"...\",\"...\"]", "-1\n"},
        {"programmers-169199", "[\"R..\",\"...\",\"..G\"]", "2\n"},
        {"programmers-1844", "[[1,0],[1,1]]", "3\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OWNED_RULES Rules rules = {the_problem(cases[i].problem)};
        Error error;
        OWNED char *output = rules_text(&rules, parsed(rules.problem, cases[i].text), &error);
        REQUIRE(output, "%s", error.text);
        REQUIRE(text_equal(output, cases[i].output), "%s gives %s for:\n%s", cases[i].problem,
                output, cases[i].text);
    }
}

/* With sides from 1 and small numbers, so that every problem has maps that are small enough. */
TEST(the_implementations_agree_on_every_small_map) {
    enum { MOST_MAPS = 60000 };
    FOR_PROBLEM_WITH_RULES(shipped) {
        Format format = *shipped->format;
        format.extents[AXIS_ROWS].least = format.extents[AXIS_COLS].least = format.area.least = 1;
        Range *number = &format.numbers[0].range;
        number->most = MIN_OF(number->most, 6);
        Enumeration all;
        enumeration_begin(&all, &format, (SizeCap){0});
        int cells = enumeration_cells_before(&all, MOST_MAPS);
        int compared = 0;
        input.count = 1;
        for (uint64_t i = 0; i < all.up_to[cells]; i += STRIDE) {
            enumeration_map(&all, i, input.maps);
            if (!problem_allows(&format, &input)) continue;
            assert_implementations_agree(&(Problem){&format}, &input);
            compared++;
        }
        printf("%s: %d maps, of up to %d cells\n", format.name, compared, cells);
        assert_true(compared * STRIDE >= 20);
    }
}

TEST(every_shipped_problem_works_on_generated_maps) {
    FOR_PROBLEMS(problem, !problem->rank && problem_has_rules(problem))
    assert_works_on_generated_maps(problem, 200, 16);
}

TEST(the_extremes_are_legal_and_reach_the_limits) {
    int number = 0;
    FOR_PROBLEMS(problem, !problem_has_solver(problem) && number++ % STRIDE == 0) {
        int most_cells = 0;
        for (int i = 0; i < extremes_count(problem->format); i++) {
            extremes_build(problem->format, (SizeCap){0}, i, &input);
            assert_legal(problem, &input);
            most_cells = MAX_OF(most_cells, map_size(input.maps));
        }

        /* A bound on the answer may rule out the largest maps. */
        const Format *format = problem->format;
        if (format->has_pair && pair_of(format)->solver->promise) continue;
        assert_in_range(most_cells, problem->format->area.most * 99L / 100, MAX_CELLS);
    }
}

TEST(the_tuned_solvers_read_what_the_descriptors_say) {
    FOR_PROBLEMS(problem, problem_native_format(problem->format->name)) {
        const Format *native = problem_native_format(problem->format->name);
        assert_true(format_reads_alike(native, problem->format));
        assert_ptr_equal(problem->binding.native, native);
        assert_string_equal(native->no_route, problem->format->no_route);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_give_the_answers_that_were_worked_out_by_hand),
        cmocka_unit_test(the_implementations_agree_on_every_small_map),
        cmocka_unit_test(every_shipped_problem_works_on_generated_maps),
        cmocka_unit_test(the_extremes_are_legal_and_reach_the_limits),
        cmocka_unit_test(the_tuned_solvers_read_what_the_descriptors_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
