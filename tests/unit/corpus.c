#include "fuzz/corpus/inherit.h"
#include "fuzz/corpus/score.h"
#include "fuzz/mistakes/plain.h"
#include "fuzz/problem/rules.h"
#include "fuzz/run/judge.h"
#include "fuzz/support/files.h"
#include "grid/print.h"
#include "tests/support/maps.h"

static void load_shipped(const Problem *problem, Corpus *corpus) {
    assert_true(corpus_load_chosen(problem, GRIDFUZZ_SOURCE "/corpus", corpus, &(Error){0}));
    assert_true(corpus->count > 0);
}

static void assert_file_holds(const Case *entry, const char *extension, const char *expected) {
    OWNED char *path = text_format("%s.%s", entry->stem, extension);
    OWNED char *text = file_read(path, NULL, NULL);
    REQUIRE(text_equal(text, expected), "%s should hold:\n%.3000s", path, expected);
}

TEST(every_case_is_clean_distinct_and_solved_by_every_path) {
    FOR_EACH_PROBLEM(problem) {
        OWNED_CORPUS Corpus corpus = {0};
        load_shipped(problem, &corpus);
        OWNED_JUDGE Judge judge = the_builtin(problem, "solver:all");
        for (const Case *entry = corpus.cases; entry < corpus.cases + corpus.count; entry++) {
            Trial trial;
            judge_run(&judge, entry->input, (Budget){.asking = ASK_IN_FULL}, &trial);
            REQUIRE(trial.verdict == VERDICT_AGREE, "the solver fails on %s", entry->stem);
            OWNED char *answers =
                oracle_output(judge.oracle, entry->input, ASK_IN_FULL, &(Error){0});
            assert_file_holds(entry, "ans", answers);
            assert_file_holds(entry, "in", shown(problem, entry->input));
            assert_true(entry->note[0]);
            assert_ptr_equal(corpus_find(&corpus, entry->input), entry);
        }
    }
}

/* A bridge is as long from either island, so it needs no one move. In 6087, a route that turns
 * right round is never a best one. A route that only goes down and right meets no cell twice, and
 * no index below 0. */
static bool is_harmless(const Format *format, const char *name) {
    if (format->islands.least > 1) return text_starts_with(name, "move-typo.no-");
    if (text_equal(format->name, "leetcode-64"))
        return text_equal(name, "cached-recursion") || text_equal(name, "negative-index");
    return text_equal(name, "heading-as-axis");
}

TEST(every_mistake_that_can_show_fails_on_its_witness) {
    FOR_EACH_PROBLEM(problem) {
        OWNED_CORPUS Corpus corpus = {0};
        load_shipped(problem, &corpus);
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        OWNED const Case **witnesses = score_witnesses(problem->format, &mistakes, &corpus);

        for (int i = 0; i < mistakes.count; i++) {
            const char *name = mistakes.items[i].words.name;
            REQUIRE(is_harmless(problem->format, name) == !witnesses[i], "%s in the %s corpus",
                    name, problem->format->name);
            if (!witnesses[i]) continue;

            OWNED_JUDGE Judge judge = the_builtin(problem, "mistake:%s", name);
            Trial trial;
            judge_run(&judge, witnesses[i]->input, (Budget){.asking = ASK_QUICKLY}, &trial);
            assert_int_equal(trial.verdict, VERDICT_WRONG_ANSWER);
        }
    }
}

TEST(the_plain_solver_is_right_without_a_slip) {
    FOR_TUNED_PROBLEM(problem)
    for (int i = 0; i < 3000; i++) {
        const Input *input = generated(problem, i % 50 ? SIZE_SMALL : SIZE_MEDIUM, i);
        Answers expected = right_answers(problem, input);
        Answers actual;
        plain_answer(&(Beliefs){*problem->format}, i % HABITS, input, &actual);
        REQUIRE(answers_equal(&expected, &actual), "wrong on:\n%s", shown(problem, input));
    }
}

static int catches_of(const Problem *problem, const Mistakes *mistakes, const Input *input) {
    OWNED bool *catches = memory_zeroed((size_t)mistakes->count, sizeof *catches);
    return score_input(problem->format, mistakes, input, catches);
}

TEST(the_most_lethal_case_runs_first) {
    FOR_EACH_PROBLEM(problem) {
        OWNED_CORPUS Corpus corpus = {0};
        load_shipped(problem, &corpus);
        score_sort(problem, &corpus);
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        int most = catches_of(problem, &mistakes, corpus.cases[0].input);
        for (const Case *entry = corpus.cases; entry < corpus.cases + corpus.count; entry++)
            if (input_cells(entry->input) <= 100)
                assert_true(catches_of(problem, &mistakes, entry->input) <= most);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_is_clean_distinct_and_solved_by_every_path),
        cmocka_unit_test(every_mistake_that_can_show_fails_on_its_witness),
        cmocka_unit_test(the_plain_solver_is_right_without_a_slip),
        cmocka_unit_test(the_most_lethal_case_runs_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
