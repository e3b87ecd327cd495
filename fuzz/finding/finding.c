#include "fuzz/finding/finding.h"

#include "fuzz/finding/announcer.h"
#include "fuzz/finding/reasons.h"
#include "fuzz/finding/record.h"

#include "fuzz/finding/words.h"
#include "fuzz/program/io_hints.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

/* Of the time; the rest is for finding out why. */
#define MINIMIZING_SHARE 0.7

/* Unless the user gives a time, a timeout is looked into only until the campaign is this much
 * older than the runs that it needs: each step of shrinking would take as long again. */
#define TIMEOUT_REPORT_SECONDS 7.0

/* Each step of that gets at most so many times the minimizer's effort. */
#define REASON_EFFORTS 3

static bool begin(Subject *subject, Failure *failure, const FindingOptions *options,
                  Finding *finding, Error *error) {
    *finding = (Finding){subject, options->solution, failure, input_cells(&failure->input),
                         .minimality = {.cut_short = true}};
    finding->cause = words_cause(subject, &failure->trial);
    return io_hints_blame_map(subject, &failure->trial, error);
}

static void measure_growth(Subject *subject, const FindingOptions *options, Finding *finding) {
    if (!trial_ran_out(&finding->failure->trial)) return;
    finding->growth =
        options->growth ? *options->growth : growth_survey(subject, options->minimizing.cap);
    if (!options->growth)
        growth_refine(subject, options->solution, options->minimizing.cap, &finding->growth);
}

bool finding_examine(Subject *subject, Failure *failure, const FindingOptions *options,
                     Finding *finding, Error *error) {
    if (!begin(subject, failure, options, finding, error)) return false;
    measure_growth(subject, options, finding);
    double seconds = options->minimizing.seconds;
    reasons_find(subject, finding, 0, seconds, clock_now() + seconds);
    return subject_is_sound(subject, error);
}

/* Each step of shrinking would have to fill the memory, and the ladder knows where to end up. */
static void jump_to_ladder(Subject *subject, SizeCap cap, Finding *finding) {
    Failure *failure = finding->failure;
    if (failure->trial.verdict != VERDICT_MEMORY || !finding->growth.failing_span) return;
    OWNED_INPUT Input input = {0};
    Trial trial;
    ladder_map(subject->problem->format, finding->growth.rungs.family, cap,
               finding->growth.failing_span, &input);
    if (input_cells(&input) >= input_cells(&failure->input) ||
        !trial_fails(subject, &input, RUN_COLD, &trial) || trial.verdict != VERDICT_MEMORY)
        return;
    input_copy(&failure->input, &input);
    failure->trial = trial;
}

bool finding_make(Subject *subject, Failure *failure, const FindingOptions *options,
                  Finding *finding, Error *error) {
    MinimizeOptions minimizing = options->minimizing;
    double deadline = clock_now() + minimizing.seconds;
    bool is_new = false;
    if (!begin(subject, failure, options, finding, error) ||
        (options->out && !record_save(finding, options->out, &is_new, error)))
        return false;
    pid_t builder = reasons_prepare(subject, finding);
    subject->deadline = deadline;
    measure_growth(subject, options, finding);
    jump_to_ladder(subject, minimizing.cap, finding);
    subject->deadline = 0;
    OWNED char *doing = text_format("minimizing for up to %.3g s", minimizing.seconds);
    OWNED_ANNOUNCER Announcer announcer;
    announcer_open(&announcer, subject, failure, doing);
    minimizing.seconds = (deadline - clock_now()) *
                         (failure->trial.verdict == VERDICT_TIMEOUT ? 1 : MINIMIZING_SHARE);
    finding->minimality = failure->is_shrunk
                              ? failure->minimality
                              : minimize(subject, &minimizing, &failure->input, &failure->trial);
    announcer_go_on(&announcer, "looking for the reason");
    reasons_find(subject, finding, builder, REASON_EFFORTS * minimizing.effort, deadline);
    if (!subject_is_sound(subject, error)) return false;
    if (!options->out) return true;
    OWNED char *unshrunk = finding->path;
    finding->path = NULL;
    if (!record_save(finding, options->out, &(bool){0}, error)) return false;
    if (is_new && !text_equal(unshrunk, finding->path)) record_remove(unshrunk);
    return true;
}

void finding_free(Finding *finding) {
    free(finding->cause);
    free(finding->sibling);
    clues_free(&finding->clues);
    free(finding->path);
    *finding = (Finding){0};
}

/* Takes over `finding`. */
static void insert(Findings *findings, Finding *finding) {
    const Input *input = &finding->failure->input;
    for (int i = 0; i < findings->count; i++)
        if (input_equal(input, &findings->items[i].failure->input)) return;
    int place = findings->count++;
    for (; place && input_is_smaller(finding->subject->problem->format, input,
                                     &findings->items[place - 1].failure->input);
         place--)
        findings->items[place] = findings->items[place - 1];
    findings->items[place] = *finding;
    *finding = (Finding){0};
}

bool findings_make(Subject *subject, const CampaignOptions *options, Campaign *campaign,
                   Findings *findings, Error *error) {
    double deadline = clock_now() + options->seconds;
    if (!options->has_time && campaign->failures->trial.verdict == VERDICT_TIMEOUT)
        deadline = MIN_OF(deadline, campaign->began + 2 * subject_time_limit(subject) +
                                        TIMEOUT_REPORT_SECONDS);
    for (int i = 0; i < campaign->failure_count; i++) {
        /* The first failure gets most of the time; the others are usually the same fault. */
        double seconds = MAX_OF(deadline - clock_now(), 0) / (i ? campaign->failure_count - i : 1);
        FindingOptions making = {options->solution,
                                 options->out,
                                 {seconds, i ? USUAL_EFFORT / 10 : USUAL_EFFORT, campaign->seed,
                                  options->cap, campaign->cleared_cells},
                                 campaign->has_growth ? &campaign->growth : NULL};
        OWNED_FINDING Finding finding = {0};
        if (!finding_make(subject, &campaign->failures[i], &making, &finding, error)) return false;
        insert(findings, &finding);
    }
    return true;
}

void findings_free(Findings *findings) {
    for (int i = 0; i < findings->count; i++) finding_free(&findings->items[i]);
}
