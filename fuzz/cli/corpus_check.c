#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/junit.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/summary.h"
#include "fuzz/corpus/score.h"
#include "fuzz/finding/check.h"
#include "fuzz/support/clock.h"
#include "grid/print.h"

typedef struct {
    int cases, failed;
    const char *verdict; /* of the first that failed */
    json_t *failures;
    Junit junit;
} Totals;

static void report_case(const Options *options, const Format *format, const CheckedCase *checked,
                        Totals *totals) {
    const Case *entry = checked->entry;
    TestCase test = {format->name, entry->name, checked->seconds};
    if (!checked_case_failed(checked)) {
        junit_add(&totals->junit, &test);
        return;
    }
    bool fails = checked->verdict != VERDICT_AGREE;
    const char *verdict = fails ? verdict_name(checked->verdict) : "wrong-stored-answer";
    OWNED char *path = text_format("%s.%s", entry->stem, fails ? "in" : "ans");
    OWNED char *message =
        text_format("%s: %s%s%s", path, checked->difference, checked->cause ? "; " : "",
                    checked->cause ? checked->cause : "");
    OWNED char *input = input_text(format, entry->input);
    junit_add(&totals->junit, &(TestCase){test.group, test.name, test.seconds, TEST_FAILED, verdict,
                                          message, input});
    if (!totals->failed++) totals->verdict = verdict;
    json_array_append_new(totals->failures,
                          json_pack("{ss so so ss so so so}", "problem", format->name, "name",
                                    json_text(entry->name), "path", json_text(path), "verdict",
                                    verdict, "expected", json_text(checked->expected), "actual",
                                    json_text(checked->actual), "cause",
                                    json_text(checked->cause)));
    if (options->json) return;
    output_headline(stdout, fails ? verdict_words(checked->verdict) : "bad case", false);
    output(stdout, "  %s\n", message);
}

static void check_problem(const Options *options, const Problem *problem, Totals *totals) {
    OWNED_CORPUS Corpus corpus = {0};
    select_corpus(options, problem, &corpus);
    if (!corpus.count) return;
    score_sort(problem, &corpus);
    Solution solution = select_solution(options, 1);
    OWNED_SUBJECT Subject *subject = select_subject(problem, &solution);
    OWNED_CHECK Check check = {0};
    Error error;
    REQUIRE(check_corpus(subject, &corpus, &check, &error), error);
    for (int i = 0; i < check.count; i++)
        report_case(options, problem->format, &check.cases[i], totals);
    for (int i = check.count; i < corpus.count; i++)
        junit_add(&totals->junit, &(TestCase){problem->format->name, corpus.cases[i].name,
                                              .result = TEST_SKIPPED, .message = "not run"});
    totals->cases += check.count;
    if (options->json) return;
    output(stdout, "%s  %s: %d passed, %d failed", problem->format->name, subject->name,
           check.count - check.failed, check.failed);
    printf(check.count < corpus.count ? ", %d not run\n" : "\n", corpus.count - check.count);
    summary_print_resources(subject, &check.tally);
}

int command_corpus_check(const Options *options) {
    OWNED_SELECTION Problems problems = select_problems(options, WITHOUT_NAME_ALL);
    Totals totals = {.failures = json_array()};
    for (int i = 0; i < problems.count && !interrupted(); i++)
        if (options->arguments[0] || problem_has_rules(problems.items[i]))
            check_problem(options, problems.items[i], &totals);
    if (!totals.cases && !interrupted()) fail("the corpus has no case to check");
    Error error;
    REQUIRE(junit_finish(&totals.junit, "gridfuzz corpus check", options->junit, &error), error);
    if (!totals.failed) totals.verdict = interrupted() ? "interrupted" : "agree";
    json_t *result = json_pack("{ss si si si so}", "verdict", totals.verdict, "cases", totals.cases,
                               "passed", totals.cases - totals.failed, "failed", totals.failed,
                               "failures", totals.failures);
    options->json ? output_json(result) : json_decref(result);
    return totals.failed ? EXIT_DISAGREE : EXIT_AGREE;
}
