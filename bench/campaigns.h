/* Campaigns for the benchmarks: without a corpus, and with their state in a scratch folder. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Fills in the corpus, the folder and the shard; the seed and the time count as given. The result
 * is valid until the next call. */
Campaign *campaign_afresh(Subject *subject, CampaignOptions options);

Subject *open_mistake(const Problem *problem, const char *name);
