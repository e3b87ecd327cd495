/* The part of a campaign that looks for an input on which a program is right only by luck. */
#pragma once

#include "fuzz/campaign/types.h"

/* Runs the subject's luck tests, which must be built, on the corpus, a few hundred generated inputs
 * and the extremes, small ones first, until the deadline. A failure becomes the campaign's. If
 * there is none, the sanitizers' reports go to its notes. */
void lucky_search(Judge *judge, const CampaignOptions *options, double deadline,
                  Campaign *campaign);
