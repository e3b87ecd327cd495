/* Campaigns with the random and the exhaustive engine. */
#include "tests/support/shell.h"

TEST(a_finding_is_minimized_saved_and_comes_with_commands_that_work) {
    run(1, "gridfuzz fuzz 2206 mistake:shared-visited --no-corpus --seed 7 --out 'my out' | tee "
           "report");
    assert_true(text_starts_with(last.out, "wrong answer  wallbreak"));
    assert_contains(last.out, "expected 5, got -1");
    assert_contains(last.out, "smallest possible");
    assert_contains(last.err, "seed 7");
    assert_lacks(last.out, "\033");
    run(1, "eval \"$(sed -n 's/  see why //p' report)\"");
    assert_contains(last.out, "best path");
    run(0, "eval \"$(sed -n 's/  keep it //p' report)\"");
    assert_true(strstr(last.out, "added") || strstr(last.out, "already in the corpus"));
}

TEST(json_has_the_promised_fields_and_the_files_match) {
    run(1, "gridfuzz fuzz flood mistake:hazard-late --seed 3 --json");
    assert_string_equal(text_at("problem"), "flood");
    assert_string_equal(text_at("verdict"), "wrong-answer");
    assert_string_equal(text_at("finding.expected"), "KAKTUS\n");
    assert_true(text_matches(text_at("finding.actual"), "^[23]$"));
    assert_int_equal(number_at("seed"), 3);
    assert_true(number_at("runs") > 0 && number_at("maps") > 0 && json_is_number(field("seconds")));
    OWNED char *input = text_copy(text_at("finding.input"));
    run(0, "cat %s", text_at("finding.path"));
    assert_string_equal(last.out, input);
    run(0, "cat findings/flood/*.json");
    assert_int_equal(number_at("format"), 1);
}

TEST(a_seed_gives_one_finding_for_any_number_of_jobs) {
    for (int jobs = 1; jobs <= 3; jobs++)
        run(1,
            "gridfuzz fuzz wallbreak mistake:straight-through --no-corpus --seed 5 --time 100 "
            "--jobs %d",
            jobs);
    run(0, "ls findings/wallbreak/*.in | wc -l");
    assert_string_equal(last.out, "1\n");
}

TEST(a_clean_campaign_covers_all_problems_and_counts_its_work) {
    run(0, "gridfuzz fuzz --time 1 --seed 1 --json");
    assert_string_equal(text_at("verdict"), "agree");
    assert_true(json_is_null(field("finding")));
    assert_int_equal(json_array_size(field("problems")), 3);
    assert_true(number_at("problems.2.tried.corpus") > 0);
}

TEST(max_cells_hides_a_mistake_that_needs_more) {
    run(0, "gridfuzz fuzz 2206 mistake:shared-visited --max-cells 7 --time 0.3 --seed 1");
    run(0, "gridfuzz fuzz 2206 mistake:shared-visited --max-cells 7 --engine exhaustive");
    assert_contains(last.out, "every map up to 7 cells passes");
    run(1, "gridfuzz fuzz 2206 mistake:shared-visited --max-cells 8 --engine exhaustive");
}

TEST(a_run_that_compared_nothing_is_no_pass) {
    run(2, "gridfuzz fuzz flood --engine exhaustive --max-cells 2 --shard 4/4");
    assert_contains(last.err, "no map was compared");
    run(2, "mkdir empty && gridfuzz corpus check --corpus empty");
}

TEST(a_rerun_resumes) {
    static const char *const engines[] = {"random --max-side 8", "exhaustive"};
    for (int i = 0; i < COUNT_OF(engines); i++) {
        run(130,
            "rm -rf findings; gridfuzz fuzz flood --engine %s --time 300 --jobs 1 --json "
            "& " UNTIL_POSITION_IS_SAVED "kill -INT $!; wait $!",
            engines[i]);
        assert_true(json_is_false(field("resumed")));
        run(0, "gridfuzz fuzz flood --engine %s --time 0.3 --jobs 1 --json", engines[i]);
        assert_true(json_is_true(field("resumed")));
    }
}

TEST(an_interrupt_exits_130_with_a_summary) {
    run(130, "gridfuzz fuzz flood --time 300 --json 2> log & until [ -s log ]; do sleep .05; done;"
             "kill -INT $!; wait $!");
    assert_true(json_is_true(field("interrupted")));
    assert_no_process_left();
}

TEST(an_unusable_out_folder_is_an_error) {
    run(2, "touch taken; gridfuzz fuzz flood --out taken/out");
    assert_contains(last.err, "cannot create the folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_finding_is_minimized_saved_and_comes_with_commands_that_work),
        SHELL_TEST(json_has_the_promised_fields_and_the_files_match),
        SHELL_TEST(a_seed_gives_one_finding_for_any_number_of_jobs),
        SHELL_TEST(a_clean_campaign_covers_all_problems_and_counts_its_work),
        SHELL_TEST(max_cells_hides_a_mistake_that_needs_more),
        SHELL_TEST(a_run_that_compared_nothing_is_no_pass),
        SHELL_TEST(a_rerun_resumes),
        SHELL_TEST(an_interrupt_exits_130_with_a_summary),
        SHELL_TEST(an_unusable_out_folder_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
