#include "fuzz/cli/commands.h"
#include "fuzz/cli/fail.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/report.h"
#include "fuzz/cli/result.h"
#include "fuzz/finding/finding.h"
#include "fuzz/finding/reproduce.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"
#include "grid/print.h"

enum { EXIT_MINIMIZED = 0, EXIT_NOTHING_FAILS = 1 };

static void print_minimized(const Finding *finding, double seconds) {
    const Subject *subject = finding->subject;
    const Input *input = &finding->failure->input;
    OWNED char *text = input_text(subject->problem->format, input);
    fputs(text, stdout); /* first, so that a closed stderr cannot lose it */
    fflush(stdout);

    OWNED char *figures = text_format("(%.1f s, from %s to %s)", seconds,
                                      text_count((uint64_t)finding->original_cells, "").text,
                                      text_count((uint64_t)input_cells(input), "cell").text);
    output_opening(stderr, verdict_words(finding->failure->trial.verdict), false, subject, figures);
    report_print_failure(stderr, finding);
}

int command_minimize(const Options *options) {
    const CampaignOptions *settings = &options->campaign;
    SELECT_PROBLEM(options);
    OWNED_ORACLE Oracle oracle = select_oracle(options, problem);
    Error error;
    Failure failure = {0};
    REQUIRE(reproduce_read(problem, options->arguments[1], &failure.input, &error), error);

    Solution solution = select_solution(options, problem, 2);
    OWNED_SUBJECT Subject *subject = select_subject(problem, &solution);
    Judge judge = {subject, &oracle};

    uint64_t seed = settings->has_seed ? settings->seed : 1;
    Result result = {subject, NULL, seed, 1, (uint64_t)failure.input.count};
    long cells = input_cells(&failure.input);
    double began = clock_now();
    OWNED_FINDING Finding finding = {0};

    if (reproduce(&judge, &solution, &failure)) {
        /* Shrink it and find the reasons, in what is left of the time. */
        double seconds = MAX_OF(LEAST_SPARE_SECONDS, began + settings->seconds - clock_now());
        double effort = settings->has_time ? seconds : 3 * USUAL_EFFORT;
        const char *out = settings->has_out ? settings->out : NULL;
        FindingOptions making = {&solution, out, {clock_now() + seconds, effort, seed}};
        REQUIRE(finding_make(&judge, &failure, &making, &finding, &error), error);

        finding.original_cells = cells;
        result.finding = &finding;
        if (!options->json) print_minimized(&finding, clock_now() - began);

        /* The search for an edit comes last, so that the map is already shown. */
        double deadline = settings->has_time ? began + 2 * settings->seconds - WRAP_UP_SECONDS : 0;
        MendBudget budget = mending_usual_budget(&finding, deadline, settings->jobs);
        if (!options->no_edit) REQUIRE(finding_mend(&judge, &finding, budget, out, &error), error);
    } else if (interrupted()) {
        result.maps = 0;
    } else {
        REQUIRE(judge_is_sound(&judge, &error), error);
        notice("%s does not fail on this input, so there is nothing to minimize", subject->name);
    }

    result.runs += finding.minimality.runs;
    result.maps += finding.minimality.maps;
    result.seconds = clock_now() - began;
    if (options->json)
        output_json(result_json(&result));
    else if (result.finding)
        report_print_advice(stderr, &finding);

    input_free(&failure.input);
    return result.finding ? EXIT_MINIMIZED : EXIT_NOTHING_FAILS;
}
