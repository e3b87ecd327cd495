#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/junit.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/summary.h"
#include "fuzz/corpus/score.h"
#include "fuzz/finding/check.h"
#include "fuzz/finding/words.h"
#include "grid/print.h"

/* The check of one problem ends after this many timeouts, since each takes two runs of twice the
 * limit. */
enum { MOST_TIMEOUTS = 2 };

typedef struct {
    int cases, failed;
    const char *verdict; /* of the first that failed */
    json_t *failures;
    Junit junit;
} Totals;

static void report_failure(const Options *options, const Subject *subject, const Case *entry,
                           const CheckedCase *checked, Totals *totals) {
    const Format *format = subject->problem->format;
    const Trial *trial = &checked->trial;

    /* If the subject passes, it is the case's stored answer that is wrong. */
    const char *verdict = "wrong-stored-answer";
    const char *headline = "bad case";
    const char *extension = "ans";
    OWNED char *difference = NULL;
    OWNED char *cause = NULL;
    if (trial_failed(trial)) {
        verdict = verdict_name(trial->verdict);
        headline = verdict_words(trial->verdict);
        extension = "in";
        difference = words_difference(format, trial);
        cause = words_cause(subject, trial, NULL);
    } else {
        difference = text_copy("the stored answer is not what the rules give");
    }

    OWNED char *path = text_format("%s.%s", entry->stem, extension);
    OWNED char *message = text_format("%s: %s", path, difference);
    if (cause) text_append(&message, "; %s", cause);

    OWNED char *input = input_text(format, entry->input);
    junit_add(&totals->junit, &(TestCase){format->name, entry->name, trial->outcome.seconds,
                                          TEST_FAILED, verdict, message, input});

    if (!totals->failed) totals->verdict = verdict;
    totals->failed++;
    json_array_append_new(totals->failures,
                          json_pack("{ss so so ss so so so}", "problem", format->name, "name",
                                    json_text(entry->name), "path", json_text(path), "verdict",
                                    verdict, "expected", json_text(checked->expected), "actual",
                                    json_owned(trial_output(format, trial)), "cause",
                                    json_text(cause)));

    if (options->json) return;
    output_headline(stdout, headline, false);
    output(stdout, "  %s\n", message);
}

static void check_problem(const Options *options, const Problem *problem, Totals *totals) {
    OWNED_CORPUS Corpus corpus = {0};
    select_corpus(options, problem, &corpus);
    if (!corpus.count) return;
    score_sort(problem, &corpus);

    /* Without rules or a reference, the stored answers are trusted. */
    Solution solution = select_solution(options, problem, 1);
    OWNED_SUBJECT Subject *subject = select_subject(problem, &solution);
    bool has_oracle = options->against || problem_has_oracle(problem);
    OWNED_ORACLE Oracle oracle =
        has_oracle ? select_oracle(options, problem) : oracle_open(problem, NULL);
    Judge judge = {subject, &oracle};

    /* Run the cases, until the user interrupts or too many time out. */
    Tally tally = {0};
    int count = 0;
    int failed_before = totals->failed;
    int timeouts = 0;
    for (; count < corpus.count && timeouts < MOST_TIMEOUTS; count++) {
        const Case *entry = &corpus.cases[count];
        CheckedCase checked;
        Error error;
        REQUIRE(check_case(&judge, &solution, entry, &checked, &error), error);
        OWNED char *expected = checked.expected;
        if (!expected || checked.trial.verdict == VERDICT_NONE) break;

        if (trial_failed(&checked.trial) || checked.is_stale)
            report_failure(options, subject, entry, &checked, totals);
        else
            junit_add(&totals->junit, &(TestCase){problem->format->name, entry->name,
                                                  checked.trial.outcome.seconds});
        timeouts += checked.trial.verdict == VERDICT_TIMEOUT;
        tally_trial(&tally, STAGE_CORPUS, entry->name, entry->input, &checked.trial);
    }

    for (int i = count; i < corpus.count; i++)
        junit_add(&totals->junit, &(TestCase){problem->format->name, corpus.cases[i].name,
                                              .result = TEST_SKIPPED, .message = "not run"});
    totals->cases += count;
    if (options->json) return;

    int failed = totals->failed - failed_before;
    output(stdout, "%s  %s: %d passed, %d failed", problem->format->name, subject->name,
           count - failed, failed);
    if (count < corpus.count) printf(", %d not run", corpus.count - count);
    putchar('\n');
    summary_print_resources(subject, &tally);
}

int command_corpus_check(const Options *options) {
    OWNED_PROBLEMS Problems problems = select_problems(options, WITHOUT_NAME_ALL);
    Totals totals = {.failures = json_array()};
    for (int i = 0; i < problems.count && !interrupted(); i++)
        if (options->arguments[0] || problem_has_oracle(problems.items[i]))
            check_problem(options, problems.items[i], &totals);
    if (!totals.cases && !interrupted()) fail("the corpus has no case to check");

    Error error;
    REQUIRE(junit_finish(&totals.junit, "gridfuzz corpus check", options->junit, &error), error);

    if (!totals.failed) totals.verdict = interrupted() ? "interrupted" : "agree";
    json_t *result = json_pack("{ss si si si so}", "verdict", totals.verdict, "cases", totals.cases,
                               "passed", totals.cases - totals.failed, "failed", totals.failed,
                               "failures", totals.failures);
    output_json_if(options->json, result);
    return totals.failed ? EXIT_DISAGREE : EXIT_AGREE;
}
