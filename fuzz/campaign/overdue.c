#include "fuzz/campaign/overdue.h"

#include "fuzz/minimize/minimize.h"
#include "grid/memory.h"

/* Any start-up fits in this. */
#define LEAST_SECONDS 0.5

/* A program that a map of so few cells keeps busy for so long is taken to be in an endless loop. */
enum { LOOP_CELLS = 20000 };
#define LOOP_SECONDS 1.0
#define LOOP_SHRINKING_SECONDS 3.0

/* Some right programs clear full-size arrays for every case. */
#define CASE_SECONDS 0.1

double overdue_seconds(const Subject *subject, int maps, long cells) {
    double side = subject->problem->format->max_side;
    return MAX_OF(LEAST_SECONDS + CASE_SECONDS * (maps - 1),
                  subject_time_limit(subject) * (double)cells / side / side);
}

bool overdue_measure(Subject *subject, const CampaignOptions *options, Campaign *campaign) {
    /* The ladder's maps are none of a chosen family's. */
    if (options->family || campaign->has_growth) return false;
    campaign->growth = growth_survey(subject, options->cap);
    campaign->has_growth = !subject_must_stop(subject);
    return growth_is_known(&campaign->growth) && campaign->has_growth;
}

bool overdue_follow_growth(Subject *subject, const CampaignOptions *options, Campaign *campaign) {
    Failure *failure = campaign->failures;
    Growth *growth = &campaign->growth;
    growth_refine(subject, options->solution, options->cap, growth);
    failure->stage = STAGE_LADDER;
    for (int tried = 0; growth->failing_span;) {
        int span = ladder_map(subject->problem->format, growth->rungs.family, options->cap,
                              growth->failing_span, &failure->input);
        if (span == tried) break;
        tried = span;
        notice("running %s in full", input_size_text(&failure->input).text);
        bool fails = trial_fails_slowly(subject, &failure->input, &failure->trial);
        tally_trial(&campaign->tally, STAGE_LADDER, "a ladder map", &failure->input,
                    &failure->trial);
        failure->is_shrunk = fails && failure->trial.verdict == VERDICT_TIMEOUT;
        if (fails || failure->trial.verdict != VERDICT_AGREE) return fails;
        growth_revise(subject, growth, failure->input.maps, &failure->trial.outcome);
    }
    return false;
}

static bool seems_endless(Subject *subject, const Input *input, Trial *trial) {
    subject_limit_runs(subject, LOOP_SECONDS + 2 * CASE_SECONDS * (input->count - 1));
    trial_run(subject, input, RUN_COLD, trial);
    subject->patience = 1;
    return trial->verdict == VERDICT_TIMEOUT;
}

/* Returns whether the shrunk input fails in a full run too. */
static bool shrink_loop(Subject *subject, const CampaignOptions *options, uint64_t seed,
                        Failure *failure) {
    notice("no answer to %s after %g s; shrinking it, and then running it in full",
           input_size_text(&failure->input).text, LOOP_SECONDS);
    Minimality minimality =
        minimize_loop(subject, &(MinimizeOptions){LOOP_SHRINKING_SECONDS, 1, seed, options->cap},
                      &failure->input, &failure->trial);
    bool fails = trial_fails_slowly(subject, &failure->input, &failure->trial);
    failure->is_shrunk = fails && failure->trial.verdict == VERDICT_TIMEOUT;
    if (failure->is_shrunk) failure->minimality = minimality;
    return fails;
}

bool overdue_judge(Subject *subject, const CampaignOptions *options, const Input *input,
                   Campaign *campaign) {
    Failure *failure = campaign->failures;
    input_copy(&failure->input, input);
    bool is_small = input_cells(input) <= LOOP_CELLS;
    if (is_small && !seems_endless(subject, input, &failure->trial)) return false;
    bool fails = is_small && shrink_loop(subject, options, campaign->seed, failure);
    /* What was taken for a loop may only be slow, and is then slower still on the whole input. */
    if (!is_small || (!fails && !input_equal(&failure->input, input))) {
        input_copy(&failure->input, input);
        fails = trial_fails_slowly(subject, input, &failure->trial);
    }
    if (fails) tally_trial(&campaign->tally, STAGE_LADDER, NULL, &failure->input, &failure->trial);
    return fails;
}
