#include "fuzz/campaign/overdue.h"

#include "fuzz/minimize/minimize.h"
#include "grid/memory.h"

/* Any start-up fits in this. */
#define LEAST_SECONDS 0.5

/* A program that a map of so few cells keeps busy for so long is taken to be in an endless loop. */
enum { LOOP_CELLS = 2500 };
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
    return campaign->growth.count && campaign->has_growth;
}

static bool confirm_on_ladder(Subject *subject, SizeCap cap, Campaign *campaign) {
    Failure *failure = campaign->failures;
    failure->stage = STAGE_LADDER;
    for (int wanted = campaign->growth.failing_side, tried = 0;; wanted = wanted * 3 / 2) {
        int side =
            growth_map(subject->problem->format, &campaign->growth, cap, wanted, &failure->input);
        if (side == tried) return false;
        tried = side;
        notice("running %dx%d in full", side, side);
        bool fails = trial_fails_slowly(subject, &failure->input, &failure->trial);
        tally_trial(&campaign->tally, STAGE_LADDER, "a ladder map", &failure->input,
                    &failure->trial);
        failure->is_shrunk = fails && failure->trial.verdict == VERDICT_TIMEOUT;
        if (fails || failure->trial.verdict != VERDICT_AGREE) return fails;
    }
}

static bool seems_endless(Subject *subject, const Input *input, Trial *trial) {
    subject_limit_runs(subject, LOOP_SECONDS + 2 * CASE_SECONDS * (input->count - 1));
    trial_run(subject, input, RUN_COLD, trial);
    subject->patience = 1;
    return trial->verdict == VERDICT_TIMEOUT;
}

bool overdue_judge(Subject *subject, const CampaignOptions *options, const Input *input,
                   Campaign *campaign) {
    if (!input) {
        growth_refine(subject, options->solution, options->cap, &campaign->growth);
        return campaign->growth.failing_side && confirm_on_ladder(subject, options->cap, campaign);
    }
    Failure *failure = campaign->failures;
    input_copy(&failure->input, input);
    failure->is_shrunk = input_cells(input) <= LOOP_CELLS;
    if (failure->is_shrunk) {
        if (!seems_endless(subject, input, &failure->trial)) return failure->is_shrunk = false;
        notice("no answer to %s after %g s; shrinking it, and then running it in full",
               input_size_text(input).text, LOOP_SECONDS);
        failure->minimality = minimize_loop(
            subject, &(MinimizeOptions){LOOP_SHRINKING_SECONDS, 1, campaign->seed, options->cap},
            &failure->input, &failure->trial);
    }
    bool fails = trial_fails_slowly(subject, &failure->input, &failure->trial);
    if (fails) tally_trial(&campaign->tally, STAGE_LADDER, NULL, &failure->input, &failure->trial);
    failure->is_shrunk &= fails && failure->trial.verdict == VERDICT_TIMEOUT;
    if (!failure->is_shrunk) failure->minimality = (Minimality){0};
    return fails;
}
