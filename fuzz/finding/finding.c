#include "fuzz/finding/finding.h"

#include "fuzz/finding/reasons.h"
#include "fuzz/finding/record.h"
#include "fuzz/finding/sanitizers.h"
#include "fuzz/finding/words.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <math.h>
#include <unistd.h>

/* Sets what follows from the failure as it is now. The user's interrupt does not lose a finding. */
static bool describe(Judge *judge, Finding *finding, Error *error) {
    free(finding->cause);
    free(finding->expected);

    InterruptShield shield = interrupts_shield();
    finding->expected = oracle_output(judge->oracle, &finding->failure->input, ASK_IN_FULL, error);
    interrupts_unshield(shield);
    finding->cause = words_cause(judge->subject, &finding->failure->trial, finding->expected);
    return finding->expected;
}

static char *save(const Finding *finding, const char *out, const char *suffix, Error *error) {
    json_t *record = record_json(finding);
    char *path =
        record_save(record, finding->subject->problem, finding->solution, out, suffix, error);
    json_decref(record);
    return path;
}

/* Replaces a failure of memory with the smallest map that the measured growth says will fail.
 * Shrinking instead would fill the memory at every step. */
static void jump_to_ladder(Judge *judge, Finding *finding, double deadline) {
    Failure *failure = finding->failure;
    if (failure->trial.verdict != VERDICT_MEMORY || !finding->growth.failing_span) return;

    OWNED_INPUT Input input = {0};
    ladder_map(judge_format(judge), &finding->growth.ladder, finding->growth.failing_span, &input);
    if (input_cells(&input) >= input_cells(&failure->input)) return;

    Trial trial;
    bool fails = judge_fails(judge, &input, (Budget){RUN_COLD, .deadline = deadline}, &trial);
    if (!fails || trial.verdict != VERDICT_MEMORY) return;

    input_copy(&failure->input, &input);
    failure->trial = trial;
}

static bool shrink(Judge *judge, MinimizeOptions options, Finding *finding, Error *error) {
    Failure *failure = finding->failure;
    options.deadline = time_share(options.deadline, MINIMIZING_SHARE, INFINITY);
    notice("%s found; minimizing for up to %.2g s", verdict_words(failure->trial.verdict),
           MAX_OF(0, options.deadline - clock_now()));

    jump_to_ladder(judge, finding, options.deadline);
    finding->minimality = minimize(judge, &options, &failure->input, &failure->trial);
    return describe(judge, finding, error);
}

/* Takes the campaign's measured growth. A survey that ran beside the search may have missed it, so
 * a timeout that is no endless loop gets another. */
static void find_growth(Subject *subject, const FindingOptions *options, Finding *finding) {
    const Growth *measured = options->growth;
    if (measured && (growth_is_known(measured) || finding->failure->is_shrunk)) {
        finding->growth = *measured;
        return;
    }

    const MinimizeOptions *minimizing = &options->minimizing;
    finding->growth = growth_survey(subject, minimizing->cap, minimizing->deadline);
    growth_refine(subject, options->solution, minimizing->deadline, &finding->growth);
}

bool finding_make(Judge *judge, Failure *failure, const FindingOptions *options, Finding *finding,
                  Error *error) {
    const MinimizeOptions *minimizing = &options->minimizing;
    Subject *subject = judge->subject;
    *finding = (Finding){
        subject, options->solution, failure, .original_cells = input_cells(&failure->input),
        .minimality = failure->is_shrunk ? failure->minimality : (Minimality){.cut_short = true}};
    if (!io_hints_blame_map(subject, &failure->trial, error) || !describe(judge, finding, error))
        return false;

    /* This copy has a name of its own, since another command may keep the very same input. */
    OWNED char *suffix = text_format("-unshrunk-%d", getpid());
    OWNED char *unshrunk = options->out ? save(finding, options->out, suffix, error) : NULL;
    if (options->out && !unshrunk) return false;

    if (trial_ran_out(&failure->trial)) find_growth(subject, options, finding);

    pid_t builder = sanitizers_prepare(judge, finding);
    bool is_described = failure->is_shrunk || shrink(judge, *minimizing, finding, error);
    reasons_find(judge, finding, builder, minimizing->effort, minimizing->deadline);
    bool is_timeout = failure->trial.verdict == VERDICT_TIMEOUT;
    if (is_timeout && growth_is_beside_the_point(&finding->growth, input_cells(&failure->input)))
        finding->growth = (Growth){0};
    if (!judge_is_sound(judge, error) || !is_described) return false;
    if (!options->out) return true;

    finding->path = save(finding, options->out, "", error);
    if (finding->path) record_remove(unshrunk);
    return finding->path;
}

bool finding_mend(Judge *judge, Finding *finding, MendBudget budget, const char *out,
                  Error *error) {
    mending_try(judge, finding, budget);
    if (!out || (!finding->mend.edit.line && !finding->warning)) return true;
    OWNED char *path = save(finding, out, "", error);
    return path;
}

void finding_free(Finding *finding) {
    mend_free(&finding->mend);
    free(finding->warning);
    free(finding->expected);
    free(finding->cause);
    free(finding->sibling);
    free(finding->location.text);
    clues_free(&finding->clues);
    free(finding->path);
    *finding = (Finding){0};
}

/* Takes over `finding`. */
static void insert(Findings *findings, Finding *finding) {
    const Input *input = &finding->failure->input;
    for (int i = 0; i < findings->count; i++)
        if (input_equal(input, &findings->items[i].failure->input)) return;

    /* The larger findings move up to make room. */
    const Format *format = finding->subject->problem->format;
    int place = findings->count++;
    while (place && input_is_smaller(format, input, &findings->items[place - 1].failure->input)) {
        findings->items[place] = findings->items[place - 1];
        place--;
    }

    findings->items[place] = *finding;
    *finding = (Finding){0};
}

bool findings_make(Judge *judge, const CampaignOptions *options, Campaign *campaign,
                   Findings *findings, Error *error) {
    /* Confirming the failure does not count against --time. */
    const Trial *first = &campaign->failures->trial;
    double deadline = campaign->end + first->outcome.seconds;
    if (!options->has_time) {
        bool is_timeout = first->verdict == VERDICT_TIMEOUT;
        deadline = clock_now() + (is_timeout ? TIMEOUT_FINDING_SECONDS : options->seconds);
    }

    for (int i = 0; i < campaign->failure_count; i++) {
        /* The first failure gets most of the time; the others are usually the same fault. */
        MinimizeOptions minimizing = {deadline, USUAL_EFFORT, campaign->seed, options->cap,
                                      campaign->cleared_cells};
        if (i) {
            int failures_left = campaign->failure_count - i;
            minimizing.deadline = time_share(deadline, 1.0 / failures_left, INFINITY);
            minimizing.effort /= 10;
        }

        FindingOptions making = {options->solution, options->out, minimizing,
                                 campaign->has_growth ? &campaign->growth : NULL};
        OWNED_FINDING Finding finding = {0};
        if (!finding_make(judge, &campaign->failures[i], &making, &finding, error)) return false;
        insert(findings, &finding);
    }
    return true;
}

void findings_free(Findings *findings) {
    for (int i = 0; i < findings->count; i++) finding_free(&findings->items[i]);
}
