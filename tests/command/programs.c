/* The sample programs. "scripts/bench programs" runs the slow ones too, on several seeds. */
#include "tests/support/programs.h"
#include "fuzz/corpus/inherit.h"
#include "fuzz/corpus/score.h"
#include "fuzz/explain/clues.h"
#include "fuzz/explain/diagnose.h"
#include "tests/support/shell.h"

/* A program's name opens with its problem's. */
static Judge the_sample(const char *folder, const char *file) {
    OWNED char *problem = text_format("%.*s", (int)strcspn(file, "-."), file);
    OWNED char *path = text_format(GRIDFUZZ_SOURCE "/tests/programs/%s/%s", folder, file);
    return the_program(problem, (Solution){path});
}

static Campaign *search_with_corpus(Judge *judge, CampaignOptions options) {
    OWNED_CORPUS Corpus corpus = {0};
    assert_true(corpus_load_chosen(judge->subject->problem, NULL, &corpus, &(Error){0}));
    score_sort(judge->subject->problem, &corpus);
    options.corpus = &corpus;
    return the_campaign(judge, options);
}

/* No step has a deadline, so the machine's speed decides nothing. */
TEST(wrong_programs_are_caught_and_diagnosed_without_guessing) {
    static const char *const programs[][3] = {
        {"wallbreak-shared-visited.py", "wrong-answer", "shared-visited"},
        {"wallbreak-single-cell.java", "wrong-answer", "single-cell"},
        {"wallbreak-must-break.js", "wrong-answer", "must-break"},
        {"wallbreak-depth-first.cpp", "wrong-answer", "recursive-search"},
        {"wallbreak-never-left.py", "wrong-answer", "move-typo.no-left"},
        {"wallbreak-array-of-1000.java", "crash"},
        {"flood-walker-first.py", "wrong-answer", "hazard-late"},
        {"flood-never-is-zero.cpp", "wrong-answer", "unreached-is-zero"},
        {"flood-sources-in-turn.java", "wrong-answer", "sources-in-turn"},
        {"fire-stale-queue.cpp", "wrong-answer", "stale-queue"},
        {"fire-header-swapped.c", "wrong-answer", "header-swapped"},
        {"fire-spreads-diagonally.py", "wrong-answer", "diagonal-spread"},
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        OWNED_JUDGE Judge judge = the_sample("wrong", programs[i][0]);
        Campaign *campaign = search_with_corpus(&judge, (CampaignOptions){.seconds = 100});
        assert_string_equal(verdict_name(campaign_verdict(campaign)), programs[i][1]);

        Failure *failure = campaign->failures;
        if (failure->trial.verdict == VERDICT_CRASH) {
            assert_true(failure->trial.outcome.line > 0);
            continue;
        }
        minimize(&judge, &(MinimizeOptions){.effort = 0.01}, &failure->input, &failure->trial);
        Diagnosis diagnosis = diagnose(&judge, &failure->input, &failure->trial, 0);
        assert_string_equal(diagnosis.named->name, programs[i][2] ? programs[i][2] : "");
        if (diagnosis.count) continue;
        Clues clues = clues_find(&judge, &failure->input, &failure->trial, 0);
        assert_true(clues.count > 0);
        clues_free(&clues);
    }
}

TEST(right_programs_pass_in_every_language) {
    static const char *const files[] = {"flood.c", "fire.cpp", "flood.py", "fire.java",
                                        "wallbreak.js"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        OWNED_JUDGE Judge judge = the_sample("right", files[i]);
        const Campaign *campaign =
            search_with_corpus(&judge, (CampaignOptions){.seconds = 1, .has_time = true});
        assert_int_equal(campaign_verdict(campaign), VERDICT_AGREE);
        assert_true(campaign->tally.largest.value > 0);
    }
}

TEST(a_harmless_bad_read_is_a_note_and_fails_only_with_sanitize) {
    static const char fuzz[] =
        "gridfuzz fuzz flood \"$PROGRAMS/wrong/flood-reads-before-bounds.cpp\" --seed 1 --jobs 1";
    setenv("LD_PRELOAD", "libm.so.6", 1); /* as stdbuf and fakeroot do */
    run(1, "%s --sanitize --json", fuzz);
    unsetenv("LD_PRELOAD");
    assert_contains(text_at("finding.cause"), "flood-reads-before-bounds.cpp:");

    /* Without the flag, its finding is not called mended. */
    run(0, "%s --time 1", fuzz);
    assert_contains(last.out, "passes here, but was found with --sanitize");
    assert_says("flood-reads-before-bounds.cpp:15. That changed no answer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(wrong_programs_are_caught_and_diagnosed_without_guessing),
        SHELL_TEST(right_programs_pass_in_every_language),
        SHELL_TEST(a_harmless_bad_read_is_a_note_and_fails_only_with_sanitize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
