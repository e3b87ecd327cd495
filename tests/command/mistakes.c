/* The strength of the generator. */
#include "fuzz/campaign/campaign.h"
#include "fuzz/mistakes/catalogue.h"
#include "tests/support/maps.h"
#include "tests/support/shell.h"

/* Through the library, which spares minimizing each finding. */
TEST(every_mistake_is_found_without_the_corpus) {
    CampaignOptions options = {
        .seconds = 100, .seed = 1, .has_seed = true, .jobs = 2, .shard = {0, 1}, .out = "out"};
    FOR_RANKED_PROBLEM(problem) {
        Mistakes mistakes = mistakes_for(problem->format);
        for (int i = 0; i < mistakes.count; i++) {
            const char *name = mistakes.items[i]->name;
            OWNED_JUDGE Judge judge = the_builtin(problem, "mistake:%s", name);
            OWNED_CAMPAIGN Campaign campaign = {0};
            Error error;
            REQUIRE(campaign_run(&judge, &options, &campaign, &error), "%s", error.text);
            REQUIRE(campaign.failure_count, "%s survives", name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_mistake_is_found_without_the_corpus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
