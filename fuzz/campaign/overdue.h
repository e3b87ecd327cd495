/* What a campaign does about a run that takes far longer than its input warrants, instead of
 * waiting for the limit, twice, on a map that says little. */
#pragma once

#include "fuzz/campaign/types.h"

/* Wall-clock seconds after which a program's run on such an input is overdue. */
double overdue_seconds(const Subject *subject, int maps, long cells);

/* Surveys the campaign's growth, unless that is done. Returns whether it is worth a closer look. */
bool overdue_measure(Subject *subject, const CampaignOptions *options, Campaign *campaign);

/* Each of these two leaves its last run in the campaign's first failure, and returns whether that
 * failure stands. This one takes the closer look, and runs any map that should fail. */
bool overdue_follow_growth(Subject *subject, const CampaignOptions *options, Campaign *campaign);

/* Runs the input in full. An endless loop is shrunk first. */
bool overdue_judge(Subject *subject, const CampaignOptions *options, const Input *input,
                   Campaign *campaign);
