/* Searches for inputs on which a subject fails, with any of the engines. */
#pragma once

#include "fuzz/campaign/types.h"

/* `campaign` is zero-initialized, and is to be freed whatever the result. A campaign that compared
 * nothing, and was not interrupted, fails. */
bool campaign_run(Judge *judge, const CampaignOptions *options, Campaign *campaign, Error *error);
void campaign_free(Campaign *campaign);

#define OWNED_CAMPAIGN __attribute__((cleanup(campaign_free)))
