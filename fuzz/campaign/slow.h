/* What the workers' parent does about a slow program, instead of waiting for the limit, twice, on a
 * map that says little. Each function leaves its last run in the campaign's first failure, and
 * returns whether that failure stands. */
#pragma once

#include "fuzz/campaign/types.h"

/* Measures the campaign's growth again, by `deadline`, and runs any map that should fail. */
bool slow_follow_growth(Judge *judge, const CampaignOptions *options, Campaign *campaign,
                        double deadline);

/* Runs the failure's input in full. With `may_loop`, a small input is shrunk first. */
bool slow_decide(Judge *judge, const CampaignOptions *options, Campaign *campaign, bool may_loop);
