/* The two commands that end in a finding: fuzz and minimize. */
#include "fuzz/cli/commands.h"
#include "fuzz/cli/finding.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/summary.h"
#include "fuzz/corpus/score.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <inttypes.h>

/* Unless asked for more, the minimizer looks this long beyond plain shrinking. */
#define USUAL_EFFORT 1.0

typedef struct {
    Finding items[MOST_FAILURES]; /* smallest first, no two alike */
    int count;
} Findings;

/* The fields that fuzz and minimize share. `finding` may be NULL. */
static json_t *result_json(const Subject *subject, const Finding *finding, uint64_t seed,
                           uint64_t runs, uint64_t maps, double seconds) {
    const char *verdict = finding ? verdict_name(finding->failure->trial.verdict) : "agree";
    return json_pack("{ss so ss sI sI sI sf sb so}", "problem", subject->problem->format->name,
                     "subject", json_text(subject->name), "verdict", maps ? verdict : "interrupted",
                     "seed", (json_int_t)seed, "runs", (json_int_t)runs, "maps", (json_int_t)maps,
                     "seconds", seconds, "interrupted", interrupted(), "finding",
                     finding ? finding_json(finding) : json_null());
}

static void insert_finding(Findings *findings, Finding finding) {
    const Input *input = &finding.failure->input;
    for (int i = 0; i < findings->count; i++) {
        const Finding *other = &findings->items[i];
        if (!input_equal(input, &other->failure->input)) continue;
        finding_free(&finding);
        return;
    }
    int place = findings->count++;
    for (; place && input_is_smaller(finding.subject->problem->format, input,
                                     &findings->items[place - 1].failure->input);
         place--)
        findings->items[place] = findings->items[place - 1];
    findings->items[place] = finding;
}

static void make_findings(Subject *subject, const CampaignOptions *options, Campaign *campaign,
                          Findings *findings) {
    double deadline = clock_now() + options->seconds;
    for (int i = 0; i < campaign->failure_count; i++) {
        /* The first failure gets most of the time; the others are usually the same fault. */
        double left = deadline - clock_now(),
               seconds = i ? left / (campaign->failure_count - i) : left;
        MinimizeOptions minimizing = {MAX_OF(seconds, 0), i ? USUAL_EFFORT / 10 : USUAL_EFFORT,
                                      campaign->seed, options->cap, campaign->cleared_cells};
        insert_finding(findings, finding_make(subject, &campaign->failures[i], &minimizing));
    }
    for (int i = 0; i < findings->count; i++) finding_save(&findings->items[i], options->out);
}

static void print_campaign(const Subject *subject, const Solution *solution,
                           const Campaign *campaign, const Findings *findings) {
    uint64_t maps = tally_maps(&campaign->tally);
    Verdict verdict = findings->count ? findings->items[0].failure->trial.verdict : VERDICT_AGREE;
    bool was_stopped = interrupted() && !findings->count;
    output_headline(stdout, was_stopped ? "interrupted" : verdict_words(verdict),
                    verdict == VERDICT_AGREE && !was_stopped);
    output(stdout, "  %s  %s  (%.1f s, %s, seed %" PRIu64 ")\n", subject->problem->format->name,
           subject->name, campaign->seconds, text_count(maps, "map").text, campaign->seed);
    if (!findings->count) {
        if (maps) summary_print(subject, campaign);
        return;
    }
    OWNED char *arguments = solution_arguments(solution);
    finding_print(stdout, &findings->items[0], arguments);
    for (int i = 1; i < findings->count; i++)
        output(stdout, "  also      %s (%s)\n", findings->items[i].path,
               verdict_words(findings->items[i].failure->trial.verdict));
}

static json_t *fuzz_problem(const Options *options, const Problem *problem,
                            CampaignOptions settings) {
    static Campaign campaign;
    int least = size_least_cells(problem->format);
    if ((settings.cap.cells && settings.cap.cells < least) ||
        (settings.cap.side && settings.cap.side < least))
        fail("no %s map is that small: it needs %d cells", problem->format->name, least);
    OWNED_CORPUS Corpus corpus = {0};
    if (!options->no_corpus && settings.engine != ENGINE_EXHAUSTIVE)
        options_load_corpus(options, problem, &corpus);
    score_sort(problem, &corpus);
    settings.corpus = &corpus;
    Solution solution = options_solution(options, 1);
    solution.coverage = settings.engine == ENGINE_LIBFUZZER || settings.engine == ENGINE_AFL;
    Subject *subject = solution_open(problem, &solution);

    campaign_run(subject, &settings, &campaign);
    const Tally *tally = &campaign.tally;
    if (!tally_maps(tally) && !interrupted())
        fail("no map was compared: %s",
             campaign.exhausted ? "this shard is empty" : "give a longer --time");
    Findings findings = {0};
    make_findings(campaign.witness ? campaign.witness : subject, &settings, &campaign, &findings);

    json_t *result = result_json(subject, findings.count ? findings.items : NULL, campaign.seed,
                                 tally_runs(tally), tally_maps(tally), campaign.seconds);
    json_t *others = json_array();
    for (int i = 1; i < findings.count; i++)
        json_array_append_new(others, finding_json(&findings.items[i]));
    json_object_update_new(result, json_pack("{ss so}", "engine", engine_name(settings.engine),
                                             "other_findings", others));
    summary_add_json(result, subject, &campaign);
    if (!options->json) print_campaign(subject, &solution, &campaign, &findings);
    fflush(stdout);
    for (int i = 0; i < findings.count; i++) finding_free(&findings.items[i]);
    if (campaign.witness) subject_close(campaign.witness);
    subject_close(subject);
    return result;
}

static bool has_finding(const json_t *result) {
    return !json_is_null(json_object_get(result, "finding"));
}

/* The totals of several problems, with the verdict and the finding of the first that failed. */
static json_t *combine(json_t *results) {
    const json_t *lead = json_array_get(results, 0);
    json_int_t runs = 0, maps = 0;
    double seconds = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        runs += json_integer_value(json_object_get(result, "runs"));
        maps += json_integer_value(json_object_get(result, "maps"));
        seconds += json_real_value(json_object_get(result, "seconds"));
        if (!has_finding(lead) && has_finding(result)) lead = result;
    }
    return json_pack("{sO sO sI sI sf sb sO sO}", "verdict", json_object_get(lead, "verdict"),
                     "seed", json_object_get(lead, "seed"), "runs", runs, "maps", maps, "seconds",
                     seconds, "interrupted", interrupted(), "finding",
                     json_object_get(lead, "finding"), "problems", results);
}

int command_fuzz(const Options *options) {
    ProblemRange problems = options_problems(options);
    CampaignOptions settings = options->campaign;
    settings.seconds /= (double)(problems.end - problems.first);
    if (settings.shard.count > 1) {
        if (settings.engine > ENGINE_EXHAUSTIVE)
            fail("--shard needs the random or the exhaustive engine");
        if (!settings.has_seed) settings.seed = 1; /* shards are disjoint only under one seed */
    }
    json_t *results = json_array();
    for (const Problem *problem = problems.first; problem < problems.end; problem++) {
        json_array_append_new(results, fuzz_problem(options, problem, settings));
        if (interrupted()) break;
    }
    json_t *result =
        options->arguments[0] ? json_incref(json_array_get(results, 0)) : combine(results);
    int status = has_finding(result) ? EXIT_DISAGREE : EXIT_AGREE;
    options->json ? output_json(result) : json_decref(result);
    json_decref(results);
    return status;
}

static void print_minimized(const Finding *finding, const Solution *solution, double seconds) {
    const Subject *subject = finding->subject;
    const Input *input = &finding->failure->input;
    OWNED char *text = input_text(subject->problem->format, input);
    OWNED char *arguments = solution_arguments(solution);
    fputs(text, stdout); /* first, so that a closed stderr cannot lose it */
    fflush(stdout);
    output_headline(stderr, verdict_words(finding->failure->trial.verdict), false);
    output(stderr, "  %s  %s  (%.1f s, from %s to %s)\n", subject->problem->format->name,
           subject->name, seconds, text_count((uint64_t)finding->original_cells, "").text,
           text_count((uint64_t)input_cells(input), "cell").text);
    finding_print(stderr, finding, arguments);
}

int command_minimize(const Options *options) {
    static Failure failure;
    const CampaignOptions *settings = &options->campaign;
    const Problem *problem = problem_named(options->arguments[0]);
    problem_read_input(problem, options->arguments[1], &failure.input);
    Solution solution = options_solution(options, 2);
    Subject *subject = solution_open(problem, &solution);
    uint64_t seed = settings->has_seed ? settings->seed : 1, maps = (uint64_t)failure.input.count;
    double began = clock_now();
    trial_run(subject, &failure.input, RUN_COLD, &failure.trial);
    bool fails = failure.trial.verdict != VERDICT_AGREE &&
                 trial_confirm(subject, &failure.input, &failure.trial);
    Finding finding = {0};
    if (fails) {
        double effort = settings->has_time ? settings->seconds : 3 * USUAL_EFFORT;
        finding =
            finding_make(subject, &failure, &(MinimizeOptions){settings->seconds, effort, seed});
        if (settings->has_out) finding_save(&finding, settings->out);
    } else if (!interrupted()) {
        notice("%s does not fail on this input, so there is nothing to minimize", subject->name);
    }
    double seconds = clock_now() - began;
    if (options->json)
        output_json(result_json(subject, fails ? &finding : NULL, seed, finding.minimality.runs + 1,
                                fails || !interrupted() ? finding.minimality.maps + maps : 0,
                                seconds));
    else if (fails)
        print_minimized(&finding, &solution, seconds);
    finding_free(&finding);
    subject_close(subject);
    return fails ? 0 : 1;
}
