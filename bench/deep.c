/* Gives each engine 30 s and two jobs on each deep fault, and prints Markdown. Arguments: [ENGINE
 * [SEEDS [PART OF A NAME]]]. GRIDFUZZ_FEEDBACK=coverage or none shows what the feedback is worth.
 */
#include "bench/campaigns.h"
#include "bench/median.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

enum { MOST_SEEDS = 5, SECONDS = 30, JOBS = 2 };

static void measure(const char *path, Engine engine, int seeds) {
    const Problem *problem = problem_of_program(path);
    OWNED_CORPUS Corpus corpus = the_corpus(problem);
    Solution solution = {path};
    OWNED_JUDGE Judge judge = the_solution(problem, solution);

    double times[MOST_SEEDS];
    int found = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        const Campaign *campaign = campaign_afresh(
            &judge, (CampaignOptions){engine, SECONDS, true, (uint64_t)seed, .jobs = JOBS,
                                      .corpus = &corpus, .solution = &solution});
        bool is_wrong =
            campaign->failure_count && campaign->failures->trial.verdict == VERDICT_WRONG_ANSWER;
        found += is_wrong && campaign->seconds <= SECONDS;
        times[seed - 1] = campaign->seconds;
    }
    printf("| %s | %s | %d of %d | %.1f |\n", path_name(path), engine_name(engine), found, seeds,
           median(times, seeds));
    fflush(stdout);
}

int main(int count, char **words) {
    static const Engine engines[] = {ENGINE_RANDOM, ENGINE_LIBFUZZER, ENGINE_AFL};
    const char *chosen_engine = count > 1 ? words[1] : NULL;
    int seeds = count > 2 ? (int)strtol(words[2], NULL, 10) : MOST_SEEDS;
    const char *part_of_name = count > 3 ? words[3] : "";
    seeds = MAX_OF(1, MIN_OF(seeds, MOST_SEEDS));

    OWNED_STRINGS Strings paths = {0};
    folder_list(GRIDFUZZ_SOURCE "/tests/programs/deep", "", &paths, NULL);
    puts("| Fault | Engine | Found | Median, s |\n|---|---|--:|--:|");

    for (int i = 0; i < COUNT_OF(engines); i++) {
        if (chosen_engine && !text_equal(chosen_engine, engine_name(engines[i]))) continue;

        for (int j = 0; j < paths.count; j++) {
            const char *name = path_name(paths.items[j]);
            if (!text_matches(name, "\\.(c|cpp|py)$") || !strstr(name, part_of_name)) continue;
            measure(paths.items[j], engines[i], engines[i] == ENGINE_RANDOM ? 1 : seeds);
        }
    }
    return 0;
}
