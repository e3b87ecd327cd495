/* The strength of the generator. */
#include "fuzz/mistakes/mistakes.h"
#include "tests/support/programs.h"
#include "tests/support/shell.h"

TEST(every_mistake_is_found_without_the_corpus) {
    FOR_RANKED_PROBLEM(problem) {
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++) {
            const char *name = mistakes.items[i].words.name;
            OWNED_JUDGE Judge judge = the_builtin(problem, "mistake:%s", name);
            REQUIRE(the_campaign(&judge, (CampaignOptions){.seconds = 100})->failure_count,
                    "%s survives", name);
        }
    }
}

TEST(a_queue_that_is_nearly_big_enough_and_a_forgotten_corner_are_caught) {
    static const char *const programs[][2] = {
        {"fire", "-DCAPACITY=10000"},
        {"fire", "-DCAPACITY=30000 -DWHEN_FULL=\"'d'\" -DORDER='\"3120\"'"},
        {"wallbreak", "-DPROBLEM=\"'w'\" -DCAPACITY=30000 -DWHEN_FULL=\"'o'\""},
        {"fire", "-DWHO=\"'h'\" -DCORNER=3"},
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        run(0, "gcc -w -O2 %s \"$PROGRAMS/limits/limited.c\" -o limited", programs[i][1]);
        OWNED_JUDGE Judge judge = the_program(programs[i][0], (Solution){"./limited"});
        /* However short the search, every extreme runs. */
        const Campaign *campaign = the_campaign(&judge, (CampaignOptions){.seconds = 0.001});
        assert_int_equal(campaign_verdict(campaign), VERDICT_WRONG_ANSWER);
        assert_string_equal(input_size_text(&campaign->failures->input).text, "1000x1000");
    }
}

TEST(score_names_the_survivors_of_any_folder) {
    run(1, "mkdir mine; printf '1 1\\n0\\n' > mine/1.txt; gridfuzz corpus score 2206 mine");
    assert_contains(last.out, "caught    single-cell");
    assert_contains(last.out, "survives  shared-visited");
    run(0, "gridfuzz corpus score 2206");
    run(0, "gridfuzz mistakes flood --json");
    assert_string_equal(text_at("mistakes.0.name"), "hazard-late");
    assert_contains(text_at("mistakes.0.witness"), "S");
}

TEST(score_passes_over_answers_but_not_over_inputs_that_are_named_like_them) {
    run(1, "mkdir mine; printf '1 4\\n0110\\n' > mine/no-route.txt; printf '1 1\\n0\\n' > "
           "mine/way-out;"
           "echo -1 > mine/no-route.out; echo hello > mine/README; gridfuzz corpus score 2206 mine "
           "--json");
    assert_int_equal(number_at("inputs"), 2);
    run(2, "echo 1 > mine/typo.txt; gridfuzz corpus score 2206 mine");
    assert_contains(last.err, "typo.txt:1:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_mistake_is_found_without_the_corpus),
        SHELL_TEST(a_queue_that_is_nearly_big_enough_and_a_forgotten_corner_are_caught),
        SHELL_TEST(score_names_the_survivors_of_any_folder),
        SHELL_TEST(score_passes_over_answers_but_not_over_inputs_that_are_named_like_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
