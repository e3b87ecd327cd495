#include "fuzz/campaign/notes.h"
#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/junit.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/report.h"
#include "fuzz/cli/result.h"
#include "fuzz/cli/summary.h"
#include "fuzz/corpus/score.h"
#include "fuzz/finding/finding.h"
#include "fuzz/finding/words.h"
#include "fuzz/support/files.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <inttypes.h>

/* The sums over all problems that have been fuzzed so far. */
typedef struct {
    json_t *results;
    size_t lead; /* the first that failed, or else the first */
    bool has_failed, is_partial;
    uint64_t runs, maps;
    double seconds;
    Junit junit;
    char *lcov;
} Totals;

static void print_body(const Summary *summary, const Findings *findings) {
    if (!findings->count) {
        if (tally_maps(&summary->campaign->tally)) summary_print(summary);
        return;
    }
    report_print_advice(stdout, findings->items);
    for (int i = 1; i < findings->count; i++)
        output(stdout, "  also      %s (%s)\n", findings->items[i].path,
               verdict_words(findings->items[i].failure->trial.verdict));
    summary_print_progress(summary);
}

/* Prints the part of the report that is known before an edit is looked for. */
static void print_opening(const Result *result, const Campaign *campaign) {
    const char *words = campaign->is_complete ? "no disagreement" : "no disagreement, but partial";
    if (interrupted()) words = "interrupted";
    if (result->finding) words = verdict_words(result->finding->failure->trial.verdict);

    OWNED char *figures = text_format("(%.1f s, %s, seed %" PRIu64 ")", result->seconds,
                                      text_count(result->maps, "map").text, result->seed);
    output_opening(stdout, words, !result->finding && !interrupted(), result->subject, figures);
    if (result->finding) report_print_failure(stdout, result->finding);
    fflush(stdout);
}

static void add_tests(Junit *junit, const Result *result, const Campaign *campaign) {
    const Format *format = result->subject->problem->format;
    TestCase test = {format->name, result->subject->name, result->seconds,
                     result->maps ? TEST_PASSED : TEST_SKIPPED};
    OWNED char *message = NULL;
    OWNED char *report = NULL;
    if (result->finding) {
        message = words_difference(format, &result->finding->failure->trial);
        report = report_text(result->finding);
        test.result = TEST_FAILED;
        test.type = result_verdict(result);
        test.message = message;
        test.details = report;
    }
    junit_add(junit, &test);

    OWNED char *left_out = notes_left_out(campaign);
    if (left_out)
        junit_add(junit, &(TestCase){test.group, "not reached", .result = TEST_SKIPPED,
                                     .message = left_out});
}

/* Where lines cannot be counted there is no coverage. That is only worth saying with --lcov. */
static void measure_coverage(const Options *options, const Summary *summary,
                             const Solution *solution, double seconds, Coverage *coverage) {
    Error error = {"the campaign ended before an engine ran"};
    bool is_pair = !summary->subject->launch && summary->subject->problem->format->has_pair;
    if (is_pair) error_write(&error, "a pair is not built to count its lines");

    double deadline = time_share(summary->campaign->end, TIDYING_SHARE,
                                 TIDYING_SHARE * MAX_OF(seconds, LEAST_SPARE_SECONDS));
    bool is_measured = summary->campaign->queue && !is_pair && !interrupted() &&
                       coverage_measure(summary->subject->problem, solution, summary->campaign,
                                        deadline - clock_now(), coverage, &error);
    if (!is_measured && options->lcov) notice("%s is empty: %s", options->lcov, error.text);
}

static void add_result(Totals *totals, const Result *result, const Summary *summary,
                       const Findings *findings, Engine engine) {
    json_t *object = result_json(result);
    json_t *others = json_array();
    for (int i = 1; i < findings->count; i++)
        json_array_append_new(others, record_json(&findings->items[i]));
    json_object_update_new(
        object, json_pack("{ss so}", "engine", engine_name(engine), "other_findings", others));
    summary_add_json(object, summary);

    /* The first failure leads the result of several problems. */
    if (result->finding && !totals->has_failed) totals->lead = json_array_size(totals->results);
    json_array_append_new(totals->results, object);
    totals->has_failed |= result->finding != NULL;
    totals->is_partial |= !summary->campaign->is_complete;
    totals->runs += result->runs;
    totals->maps += result->maps;
    totals->seconds += result->seconds;

    add_tests(&totals->junit, result, summary->campaign);
    OWNED char *lcov = coverage_lcov(summary->coverage);
    text_append(&totals->lcov, "%s", lcov);
}

static void fuzz_problem(const Options *options, const Problem *problem, CampaignOptions settings,
                         Totals *totals) {
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    select_require_size(problem, settings.cap);

    /* The stored inputs: the corpus, and the findings of earlier campaigns. */
    OWNED_CORPUS Corpus corpus = {0};
    OWNED_CORPUS Corpus earlier = {0};
    if (!options->no_corpus && settings.engine != ENGINE_EXHAUSTIVE)
        select_corpus(options, problem, &corpus);
    if (!options->no_corpus)
        settings.has_lucky_earlier = record_load_earlier(problem, settings.out, &earlier);
    score_sort(problem, &corpus);
    settings.corpus = &corpus;
    settings.earlier = &earlier;

    OWNED_SUBJECT Subject *subject = select_subject(problem, settings.solution);
    Judge judge = {subject, &oracle};
    Error error;
    OWNED_CAMPAIGN Campaign campaign = {0};
    OWNED_FINDINGS Findings findings = {0};
    REQUIRE(campaign_run(&judge, &settings, &campaign, &error), error);
    REQUIRE(findings_make(&judge, &settings, &campaign, &findings, &error), error);

    Coverage coverage = {0};
    OWNED char *flags = solution_conditions(problem, settings.solution);
    Summary summary = {subject, &oracle, flags, &earlier, &campaign, &coverage};
    if (!findings.count || !settings.is_default || options->lcov)
        measure_coverage(options, &summary, settings.solution, settings.seconds, &coverage);

    /* The failure is shown at once, since the search for an edit takes seconds. */
    Result result = {subject,
                     findings.count ? findings.items : NULL,
                     campaign.seed,
                     tally_runs(&campaign.tally),
                     tally_maps(&campaign.tally),
                     campaign.seconds};
    if (!options->json) print_opening(&result, &campaign);
    if (findings.count && !options->no_edit) {
        MendBudget budget = mending_usual_budget(findings.items, campaign.end, settings.jobs);
        REQUIRE(finding_mend(&judge, findings.items, budget, settings.out, &error), error);
    }

    add_result(totals, &result, &summary, &findings, settings.engine);
    if (!options->json) print_body(&summary, &findings);
    fflush(stdout);
    line_counts_free(&coverage.counts);
}

static json_t *totals_json(const Totals *totals) {
    const json_t *lead = json_array_get(totals->results, totals->lead);
    return json_pack("{sO sO sI sI sf sb sb sO sO}", "verdict", json_object_get(lead, "verdict"),
                     "seed", json_object_get(lead, "seed"), "runs", (json_int_t)totals->runs,
                     "maps", (json_int_t)totals->maps, "seconds", totals->seconds, "interrupted",
                     interrupted(), "complete", !totals->is_partial, "finding",
                     json_object_get(lead, "finding"), "problems", totals->results);
}

int command_fuzz(const Options *options) {
    OWNED_PROBLEMS Problems problems = select_problems(options, WITHOUT_NAME_RANKED);
    CampaignOptions settings = options->campaign;
    settings.seconds /= problems.count;
    Solution solution = select_solution(options, problems.items[0], 1);
    settings.is_default =
        !options->has_engine && settings.shard.count == 1 && solution_can_trace(&solution);
    if (settings.is_default) settings.engine = ENGINE_ALL;
    settings.solution = &solution;

    if (options->lcov && !engine_is_guided(settings.engine))
        fail("--lcov needs --engine libfuzzer, afl or all");
    if (settings.shard.count > 1) {
        if (engine_is_guided(settings.engine))
            fail("--shard needs the random or the exhaustive engine");
        if (!settings.has_seed) settings.seed = 1; /* shards are disjoint only under one seed */
    }

    Totals totals = {json_array()};
    for (int i = 0; i < problems.count; i++) {
        fuzz_problem(options, problems.items[i], settings, &totals);
        if (interrupted()) break;
    }

    Error error;
    REQUIRE(junit_finish(&totals.junit, "gridfuzz fuzz", options->junit, &error), error);
    if (options->lcov) REQUIRE(file_write_in_place(options->lcov, totals.lcov, &error), error);

    bool is_one_problem = options->arguments[0];
    if (options->json && is_one_problem)
        output_json(json_incref(json_array_get(totals.results, 0)));
    if (options->json && !is_one_problem) output_json(totals_json(&totals));

    json_decref(totals.results);
    free(totals.lcov);
    return totals.has_failed ? EXIT_DISAGREE : EXIT_AGREE;
}
