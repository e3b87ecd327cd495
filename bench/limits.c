/* Runs the default campaign, on five seeds, on programs that are right but for one limit: a queue
 * that is nearly big enough, or a corner that is never initialized. Exits 1 if one is missed. */
#include "bench/campaigns.h"
#include "fuzz/support/files.h"
#include "fuzz/support/scratch.h"
#include "grid/memory.h"

enum { SEEDS = 5 };

typedef struct {
    int programs, caught;
    double slowest;
} Score;

/* `letter` names the problem for tests/programs/limits/limited.c, and `macros` choose its fault. */
static void try_program(const char *name, char letter, const char *macros, Score *score) {
    Error error;
    OWNED_SCRATCH Scratch scratch = {0};
    require(scratch_open("limits", &scratch, &error), &error);
    const char *folder = scratch.path;
    OWNED char *path = text_format("%s/limited.c", folder);
    OWNED char *source =
        text_format("#define PROBLEM '%c'\n%s#include \"%s/tests/programs/limits/limited.c\"\n",
                    letter, macros, GRIDFUZZ_SOURCE);
    require(file_write_in_place(path, source, &error), &error);

    const Problem *problem = the_problem(name);
    OWNED_CORPUS Corpus corpus = the_corpus(problem);
    OWNED_JUDGE Judge judge = the_solution(problem, (Solution){path});

    score->programs++;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Campaign *campaign = campaign_afresh(
            &judge, (CampaignOptions){.seconds = 10, .seed = seed, .jobs = 2, .corpus = &corpus});
        score->caught += campaign->failure_count > 0;
        score->slowest = MAX_OF(score->slowest, campaign->seconds);
        if (!campaign->failure_count) notice("missed on %s:\n%s", name, macros);
    }
}

static bool report(const char *name, const char *kind, Score score) {
    printf("| %s | %s | %d | %d of %d | %.1f |\n", name, kind, score.programs, score.caught,
           score.programs * SEEDS, score.slowest);
    fflush(stdout);
    return score.caught == score.programs * SEEDS;
}

/* `racers` has 'w' for the walker's queue and 'h' for the hazard's. */
static bool try_queues(const char *name, char letter, const char *racers) {
    static const int capacities[] = {4096, 10000, 30000};
    static const char *const orders[] = {"0123", "3210", "1302", "2031"};
    Score score = {0};
    for (const char *who = racers; *who; who++)
        for (int i = 0; i < 3 * COUNT_OF(capacities); i++) {
            char when_full = "rod"[i % 3]; /* it runs round, overwrites or drops */
            OWNED char *macros =
                text_format("#define WHO '%c'\n#define CAPACITY %d\n#define WHEN_FULL "
                            "'%c'\n#define ORDER \"%s\"\n",
                            *who, capacities[i / 3], when_full, orders[i % COUNT_OF(orders)]);
            try_program(name, letter, macros, &score);
        }
    return report(name, "queue", score);
}

/* The corners before `first_corner` cannot change an answer. */
static bool try_corners(const char *name, char letter, const char *racers, int first_corner) {
    Score score = {0};
    for (const char *who = racers; *who; who++)
        for (int corner = first_corner; corner < 4; corner++) {
            OWNED char *macros = text_format("#define WHO '%c'\n#define CORNER %d\n", *who, corner);
            try_program(name, letter, macros, &score);
        }
    return report(name, "corner", score);
}

/* No flood map fills a queue of 4,096. A fire walker who is beside a corner has already escaped. */
int main(void) {
    puts("| Problem | Limit | Programs | Campaigns that catch it | Slowest, s "
         "|\n|---|---|--:|--:|--:|");
    bool is_caught = try_queues("wallbreak", 'w', "w");
    is_caught &= try_queues("fire", 'f', "wh");
    is_caught &= try_corners("flood", 'l', "wh", 0);
    is_caught &= try_corners("wallbreak", 'w', "w", 1);
    is_caught &= try_corners("fire", 'f', "h", 0);
    return !is_caught;
}
