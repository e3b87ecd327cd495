#include "fuzz/campaign/slow.h"

#include "fuzz/support/policy.h"

static bool run_in_full(Judge *judge, Failure *failure) {
    notice("running %s in full", input_size_text(&failure->input).text);
    failure->trial.verdict = VERDICT_UNFINISHED;
    return judge_confirm(judge, &failure->input, &failure->trial);
}

bool slow_follow_growth(Judge *judge, const CampaignOptions *options, Campaign *campaign,
                        double deadline) {
    Failure *failure = campaign->failures;
    Growth *growth = &campaign->growth;
    growth_refine(judge->subject, options->solution, deadline, growth);

    failure->stage = STAGE_LADDER;
    for (int left = MOST_FORECASTS; left > 0; left--) {
        if (!growth->failing_span || time_is_up(campaign->end)) break;
        /* The last try is the largest map, on which it fails if it does on any. */
        int span = left > 1 ? growth->failing_span : growth->ladder.largest_span;
        ladder_map(judge_format(judge), &growth->ladder, span, &failure->input);
        bool fails = run_in_full(judge, failure);
        tally_trial(&campaign->tally, STAGE_LADDER, "a ladder map", &failure->input,
                    &failure->trial);
        failure->is_shrunk = failure->trial.verdict == VERDICT_TIMEOUT;
        if (failure->trial.verdict != VERDICT_AGREE) return fails;
        growth_revise(growth, failure->input.maps, &failure->trial.outcome);
    }
    return false;
}

bool slow_decide(Judge *judge, const CampaignOptions *options, Campaign *campaign, bool may_loop) {
    Failure *failure = campaign->failures;
    Minimality minimality = {0};
    failure->trial.verdict = VERDICT_UNFINISHED;
    if (may_loop) {
        MinimizeOptions shrinking = {campaign->end, USUAL_EFFORT, campaign->seed, options->cap};
        minimality = minimize(judge, &shrinking, &failure->input, &failure->trial);
    }

    /* What was taken for a loop may only be slow, and is then slower still on the whole input. */
    bool fails = trial_failed(&failure->trial) || run_in_full(judge, failure);
    failure->is_shrunk = failure->trial.verdict == VERDICT_TIMEOUT && minimality.runs;
    if (failure->is_shrunk) failure->minimality = minimality;
    return fails;
}
