/* Runs the default campaign on every wrong sample program, on five seeds, and reports the time to
 * the first failing map, build excluded. Exits 1 if one is missed. */
#include "bench/campaigns.h"
#include "bench/median.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

enum { SEEDS = 5 };

/* Returns on how many seeds it was caught. */
static int measure(const char *path, double *times) {
    const char *name = path_name(path);
    const Problem *problem = problem_of_program(path);
    OWNED_CORPUS Corpus corpus = the_corpus(problem);
    bool is_harmless = strstr(name, "before-bounds");
    Solution solution = {path, .sanitize = is_harmless};
    OWNED_JUDGE Judge judge = the_solution(problem, solution);

    int caught = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Campaign *campaign = campaign_afresh(
            &judge,
            (CampaignOptions){
                .seconds = 10, .seed = seed, .jobs = 2, .corpus = &corpus, .solution = &solution});
        times[seed - 1] = campaign->seconds;
        caught += campaign->failure_count > 0;
    }
    printf("| %s | %d of %d | %.2f |\n", name, caught, SEEDS, median(times, SEEDS));
    fflush(stdout);
    return caught;
}

int main(void) {
    OWNED_STRINGS Strings paths = {0};
    folder_list(GRIDFUZZ_SOURCE "/tests/programs/wrong", "", &paths, NULL);
    int campaigns = paths.count * SEEDS;
    int caught = 0;
    OWNED double *times = memory_zeroed((size_t)campaigns, sizeof *times);

    puts("| Program | Caught | Median, s |\n|---|--:|--:|");
    for (int i = 0; i < paths.count; i++) caught += measure(paths.items[i], times + i * SEEDS);
    printf("| all | %d of %d | %.2f |\n", caught, campaigns, median(times, campaigns));
    return caught < campaigns;
}
