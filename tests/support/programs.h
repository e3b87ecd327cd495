/* Users' programs through the library, for tests that need no report. That spares minimizing and
 * explaining each failure. They need the scratch folder of a SHELL_TEST. */
#pragma once

#include "fuzz/campaign/campaign.h"
#include "tests/support/maps.h"

/* Builds it, with the problem's rules as its oracle; or fails the test. */
Judge the_program(const char *problem, Solution solution);

/* A campaign from the start, on seed 1 and one job unless the options say otherwise. It fails the
 * test on any trouble. The result is valid until the next call. */
Campaign *the_campaign(Judge *judge, CampaignOptions options);

/* That of its first failure, if it has one. */
Verdict campaign_verdict(const Campaign *campaign);
