#include "tests/support/programs.h"

Judge the_program(const char *problem, Solution solution) {
    Error error;
    Subject *subject = solution_open(the_problem(problem), &solution, &error);
    REQUIRE(subject, "%s", error.text);
    return the_judge(subject, NULL);
}

Campaign *the_campaign(Judge *judge, CampaignOptions options) {
    static Campaign campaign;
    campaign_free(&campaign);
    memset(&campaign, 0, sizeof campaign);
    options.seed = MAX_OF(options.seed, 1);
    options.jobs = MAX_OF(options.jobs, 1);
    options.has_seed = true;
    options.shard = (Shard){0, 1};
    options.out = "out";

    Error error;
    REQUIRE(campaign_run(judge, &options, &campaign, &error), "%s", error.text);
    return &campaign;
}

Verdict campaign_verdict(const Campaign *campaign) {
    return campaign->failure_count ? campaign->failures->trial.verdict : VERDICT_AGREE;
}
