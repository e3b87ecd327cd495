/* What a campaign does about a run that takes far longer than its input warrants, instead of
 * waiting for the limit, twice, on a map that says little. */
#pragma once

#include "fuzz/campaign/types.h"

/* Wall-clock seconds after which a program's run on such an input is overdue. */
double overdue_seconds(const Subject *subject, int maps, long cells);

/* Measures the campaign's growth, unless that is done. `input` may be NULL. Returns whether there
 * is good reason to expect a failure; the campaign's first then holds the input to try,
 * unconfirmed. */
bool overdue_suspect(Subject *subject, const CampaignOptions *options, const Input *input,
                     Campaign *campaign);

/* Runs that input in full, and returns whether a failure stands. An endless loop is shrunk first.
 */
bool overdue_confirm(Subject *subject, const CampaignOptions *options, Campaign *campaign);
