/* Measures how soon each engine finds each known mistake, without a corpus. Prints Markdown. */
#include "bench/campaigns.h"
#include "bench/median.h"
#include "fuzz/mistakes/mistakes.h"

#include "grid/memory.h"

enum { MOST_SEEDS = 10, JOBS = 2, SECONDS = 5 };

typedef struct {
    const char *name, *family;
    Engine engine;
    int seeds;
} Contender;

static const Contender CONTENDERS[] = {
    {"uniform", "uniform", ENGINE_RANDOM, 1},
    {"random", NULL, ENGINE_RANDOM, MOST_SEEDS},
    {"libfuzzer", NULL, ENGINE_LIBFUZZER, 1},
    {"afl", NULL, ENGINE_AFL, 1},
};

static void measure(const Problem *problem, const Contender *contender) {
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED double *times = memory_zeroed((size_t)mistakes.count * MOST_SEEDS, sizeof *times);
    double slowest = 0;
    int count = 0;
    int found = 0;
    int by_extremes = 0;
    const char *hardest = "";

    CampaignOptions options = {
        .engine = contender->engine, .seconds = SECONDS, .has_time = true, .jobs = JOBS};
    if (contender->family) options.family = family_named(contender->family);

    for (int i = 0; i < mistakes.count; i++) {
        OWNED_JUDGE Judge judge = the_mistake(problem, mistakes.items[i].words.name);
        for (options.seed = 1; options.seed <= (uint64_t)contender->seeds; options.seed++) {
            const Campaign *campaign = campaign_afresh(&judge, options);
            times[count++] = campaign->seconds;
            if (!campaign->failure_count) {
                notice("missed: %s by %s", judge.subject->name, contender->name);
                continue;
            }

            found++;
            by_extremes += campaign->failures[0].stage == STAGE_EXTREMES;
            if (campaign->seconds > slowest) hardest = mistakes.items[i].words.name;
            slowest = MAX_OF(slowest, campaign->seconds);
        }
    }
    printf("| %s | %s | %d of %d | %d | %.3f | %.2f (%s) |\n", problem->format->name,
           contender->name, found, count, by_extremes, median(times, count), slowest, hardest);
    fflush(stdout);
}

int main(int count, char **words) {
    OWNED_PROBLEMS Problems problems = the_problems(NULL);
    puts("| Problem | Source of maps | Found | By the extremes | Median, s | Slowest find, s |\n"
         "|---|---|--:|--:|--:|---|");
    for (int i = 0; i < problems.count; i++)
        for (int j = 0; j < COUNT_OF(CONTENDERS); j++)
            if (count < 2 || text_equal(words[1], CONTENDERS[j].name))
                measure(problems.items[i], &CONTENDERS[j]);
    return 0;
}
