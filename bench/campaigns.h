/* Campaigns for the benchmarks, with their state in a scratch folder. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Fills in the folder and the shard, and an empty corpus if there is none. The result is valid
 * until the next call. */
Campaign *campaign_afresh(Subject *subject, CampaignOptions options);
