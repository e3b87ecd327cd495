/* The list of a problem's mistakes. */
#include "fuzz/corpus/score.h"
#include "fuzz/generate/generate.h"
#include "fuzz/mistakes/plain.h"
#include "tests/support/rules.h"

static int count_of_kind(const Mistakes *mistakes, const char *prefix) {
    int count = 0;
    for (int i = 0; i < mistakes->count; i++)
        count += text_starts_with(mistakes->items[i].words.name, prefix);
    return count;
}

TEST(each_mistake_has_a_name_of_its_own_and_whole_sentences) {
    FOR_EACH_PROBLEM(problem) {
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++) {
            const MistakeWords *words = &mistakes.items[i].words;
            assert_ptr_equal(mistakes_find(&mistakes, words->name), &mistakes.items[i]);
            assert_true(text_matches(words->name, "^[a-z0-9.-]+$"));
            REQUIRE(text_ends_with(words->wrong, ".") && text_ends_with(words->fix, "."), "%s",
                    words->name);
        }
    }
}

TEST(every_move_and_key_gets_its_changes_however_many_there_are) {
    Problem *problem =
        described("'sides': [1, 9], 'header': '{rows} {cols}', 'cells': {'open': '.', 'wall': '#', "
                  "'start': 'S', 'goal': 'G', 'source': '*'}, "
                  "'moves': ['sides', 'diagonals', 'knight'], 'spreads': ['knight'], 'keys': {'a': "
                  "'A', 'b': 'B', 'c': 'C'}, 'answer': 'moves'");
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);

    assert_int_equal(count_of_kind(&mistakes, "move-typo.no-"), 16);
    assert_int_equal(count_of_kind(&mistakes, "spread-typo.no-"), 8);
    assert_int_equal(count_of_kind(&mistakes, "key-unmarked."), 3);
    assert_int_equal(count_of_kind(&mistakes, "cell-misread.door"), 6);
    assert_in_range(mistakes.count, 150, 300);
    assert_true(mistake_is_of_kind(&mistakes_find(&mistakes, "move-typo")->words, "move-typo"));
    problem_free(problem);
}

TEST(each_kind_of_change_gives_the_answer_that_its_words_promise) {
    static const struct {
        const char *problem, *mistake, *input;
        int right, wrong;
    } cases[] = {
        {"pathway", "move-typo.no-down", "2 2\n11\n11", 3, NO_ROUTE},
        {"pathway", "move-typo.down-right-for-down", "2 2\n11\n11", 3, 2},
        {"pathway", "bound-off.first-column", "2 2\n10\n11", 3, NO_ROUTE},
        {"pathway", "walls-open", "3 5\n10111\n10101\n11101", 11, 7},
        {"pathway", "counts-reachable", "2 3\n111\n111", 4, 6},
        {"breakthrough", "most-breaks", "1 4 1\n0110", NO_ROUTE, 4},
        {"boj-16933", "starts-at-night", "1 3 1\n010", 3, 4},
        {"flood", "ends-in-corner", "1 4\nSD..", 1, 3},
        {"flood", "spread-typo.no-left", "2 3\nS.*\nXDX", NO_ROUTE, 2},
        {"fire", "no-top-exit", "1\n3 3\n#.#\n#@#\n###", 2, NO_ROUTE},
        {"boj-1194", "any-key-fits", "1 4\n0aB1", NO_ROUTE, 3},
        {"boj-4485", "greatest-for-sum", "2\n1 2\n5 3\n0", 6, 3},
        {"boj-7562", "start-is-no-goal", "1\n4\n1 1\n1 1", 0, NO_ROUTE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Problem *problem = the_problem(cases[i].problem);
        const Input *input = parsed(problem, cases[i].input);
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        const Mistake *mistake = mistakes_find(&mistakes, cases[i].mistake);
        REQUIRE(mistake, "no %s", cases[i].mistake);

        Answers answers;
        plain_answer(&mistake->beliefs, 0, input, &answers);
        assert_int_equal(right_answers(problem, input).values[0], cases[i].right);
        REQUIRE(answers.values[0] == cases[i].wrong, "%s gives %d", cases[i].mistake,
                answers.values[0]);
    }
}

/* A program gets 2,000 maps a second or more, so these are its first few seconds. */
TEST(small_generated_maps_show_every_change_to_the_moves_the_ends_and_the_cells) {
    static const char *const kinds[] = {"move-typo",    "spread-typo", "start-is-no-goal",
                                        "cell-misread", "bound-off",   "cost-off"};
    FOR_PROBLEMS(problem, !problem->format->islands.most) {
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        OWNED bool *is_settled = memory_zeroed((size_t)mistakes.count, sizeof *is_settled);
        int left = 0;
        for (int i = 0; i < mistakes.count; i++) {
            is_settled[i] = true;
            for (int kind = 0; kind < COUNT_OF(kinds); kind++)
                is_settled[i] &= !mistake_is_of_kind(&mistakes.items[i].words, kinds[kind]);
            left += !is_settled[i];
        }

        for (int index = 0; index < 3000 && left; index++)
            left -= score_input(problem->format, &mistakes,
                                generated(problem, (SizeClass)(index % 2), index), is_settled);
        for (int i = 0; i < mistakes.count; i++)
            REQUIRE(is_settled[i], "%s of %s", mistakes.items[i].words.name, problem->format->name);
    }
}

TEST(a_search_tells_a_harmless_change_from_one_that_can_show) {
    skip_under_sanitizers();
    const Format *format = the_problem("boj-6087")->format;
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(format);
    OWNED bool *can_show = memory_zeroed((size_t)mistakes.count, sizeof *can_show);
    score_by_search(format, &mistakes, can_show);
    for (int i = 0; i < mistakes.count; i++)
        assert_int_equal(can_show[i], !text_equal(mistakes.items[i].words.name, "heading-as-axis"));
}

/* A diagnosis tries all pairs, so each must be safe to run. */
TEST(any_two_mistakes_that_combine_can_be_run_and_combine_alike_either_way) {
    static Beliefs truth;
    static Beliefs both;
    static Beliefs reversed;
    int combined = 0;
    for (int seed = 0; seed < 300; seed += STRIDE) {
        OWNED char *keys = random_keys(seed, 0);
        Problem *problem = described("%s", keys);
        if (!problem) continue;

        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        beliefs_begin(&truth, problem->format);
        for (int pair = 0; pair < mistakes.count * mistakes.count; pair += 7) {
            const Beliefs *first = &mistakes.items[pair / mistakes.count].beliefs;
            const Beliefs *second = &mistakes.items[pair % mistakes.count].beliefs;
            if (!beliefs_combine(&truth, first, second, &both)) continue;

            assert_true(beliefs_combine(&truth, second, first, &reversed) &&
                        beliefs_equal(&both, &reversed));
            plain_answer(&both, pair % HABITS, generated(problem, SIZE_TINY, pair), &(Answers){0});
            combined++;
        }
        problem_free(problem);
    }
    assert_true(combined * STRIDE > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_a_name_of_its_own_and_whole_sentences),
        cmocka_unit_test(every_move_and_key_gets_its_changes_however_many_there_are),
        cmocka_unit_test(each_kind_of_change_gives_the_answer_that_its_words_promise),
        cmocka_unit_test(
            small_generated_maps_show_every_change_to_the_moves_the_ends_and_the_cells),
        cmocka_unit_test(a_search_tells_a_harmless_change_from_one_that_can_show),
        cmocka_unit_test(any_two_mistakes_that_combine_can_be_run_and_combine_alike_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
