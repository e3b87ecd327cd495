/* Measures the rig's own speed: the random engine against the reference alone, and fast runs of
 * users' programs against spawning them afresh. The sides are interleaved. Prints Markdown. */
#include "bench/campaigns.h"
#include "bench/median.h"

#include "fuzz/support/clock.h"

#include "grid/memory.h"

/* All eight paths would measure the solver more than the rig. */
#define ONE_PATH "solver:default"

enum { ROUNDS = 7, SAMPLE_INPUTS = 200000, SMALL_SIDE = 8 };

/* The reference's rate on the maps of the engine's feed, which are built beforehand. */
static double reference_rate(const Problem *problem) {
    static Map maps[SAMPLE_INPUTS];
    static Input input;
    Feed feed = {
        {problem->format, {.side = SMALL_SIDE}}, 1, .with_generated = true, .in_bulk = true};
    feed_begin(&feed);

    int count = 0;
    for (uint64_t batch = feed.batches.extremes_end; count < SAMPLE_INPUTS; batch++)
        for (int position = 0; count < SAMPLE_INPUTS && feed_next(&feed, batch, position, &input);
             position++)
            map_copy(&maps[count++], &input.maps[0]);

    double began = clock_now();
    long solved = 0;
    World world = {0};
    for (; clock_now() < began + 0.5; solved += count)
        for (int i = 0; i < count; i++)
            problem_simulate(problem, &world, &maps[i], SIMULATION_BUDGET);
    world_free(&world);
    return (double)solved / (clock_now() - began);
}

static double campaign_rate(Judge *judge, CampaignOptions options) {
    options.has_time = true;
    const Campaign *campaign = campaign_afresh(judge, options);
    if (campaign->failure_count) errx(EXIT_TROUBLE, "%s is wrong", judge->subject->name);
    return (double)tally_maps(&campaign->tally) / campaign->seconds;
}

static double engine_rate(Judge *judge, int jobs) {
    return campaign_rate(
        judge, (CampaignOptions){.seconds = 1, .jobs = jobs, .cap = {.side = SMALL_SIDE}});
}

/* As "--max-cells 64 --jobs 1 --time 5" does, start-up included. */
static void compare_engines(const Problem *problem) {
    enum { ENGINE_ROUNDS = 3 };
    static const Engine engines[] = {ENGINE_RANDOM, ENGINE_LIBFUZZER, ENGINE_AFL};
    OWNED_JUDGE Judge judge = the_solution(problem, (Solution){ONE_PATH});
    double rates[COUNT_OF(engines)][ENGINE_ROUNDS];
    for (int round = 0; round < ENGINE_ROUNDS; round++)
        for (int i = 0; i < COUNT_OF(engines); i++)
            rates[i][round] = campaign_rate(
                &judge, (CampaignOptions){engines[i], 5, .jobs = 1, .cap = {.cells = 64}});

    double random = median(rates[0], ENGINE_ROUNDS);
    printf("| %s | %.0f |", problem->format->name, random);
    for (int i = 1; i < COUNT_OF(engines); i++)
        printf(" %.0f (%.0f%%) |", median(rates[i], ENGINE_ROUNDS),
               100 * median(rates[i], ENGINE_ROUNDS) / random);
    putchar('\n');
}

static void measure_engine(const Problem *problem) {
    OWNED_JUDGE Judge judge = the_solution(problem, (Solution){ONE_PATH});
    double reference[ROUNDS];
    double one_job[ROUNDS];
    double two_jobs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        reference[round] = reference_rate(problem);
        one_job[round] = engine_rate(&judge, 1);
        two_jobs[round] = engine_rate(&judge, 2);
    }

    double alone = median(reference, ROUNDS);
    double one = median(one_job, ROUNDS);
    printf("| %s | %.0f | %.0f | %.0f%% | %.2fx |\n", problem->format->name, alone, one,
           100 * one / alone, median(two_jobs, ROUNDS) / one);
}

static double run_rate(Judge *judge, RunMode mode) {
    static Input input;
    Generator generator = {.format = judge->subject->problem->format};
    Rng rng = rng_for(1, 0);

    double began = clock_now();
    int runs = 0;
    for (; clock_now() < began + 0.6; runs++) {
        Trial trial;
        generate_input(&generator, SIZE_TINY, 1, &rng, &input);
        judge_run(judge, &input, (Budget){mode}, &trial);
        if (trial.verdict != VERDICT_AGREE) errx(EXIT_TROUBLE, "%s is wrong", judge->subject->name);
    }
    return runs / (clock_now() - began);
}

static void measure_runner(const char *file) {
    OWNED char *path = text_format("%s/tests/programs/right/%s", GRIDFUZZ_SOURCE, file);
    OWNED_JUDGE Judge judge = the_solution(problem_of_program(file), (Solution){.name = path});
    double cold[ROUNDS];
    double fast[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        cold[round] = run_rate(&judge, RUN_COLD);
        fast[round] = run_rate(&judge, RUN_FAST);
    }

    /* As "--max-cells 25 --jobs 1" does, with its extremes and its audits. */
    Solution solution = {path};
    OWNED_JUDGE Judge afresh = the_solution(problem_of_program(file), solution);
    double capped = campaign_rate(
        &afresh,
        (CampaignOptions){.seconds = 10, .jobs = 1, .cap = {.cells = 25}, .solution = &solution});

    double spawned = median(cold, ROUNDS);
    printf("| %s | %.0f | %.0f (%.1fx) | %.0f (%.1fx) |\n", file, spawned, median(fast, ROUNDS),
           median(fast, ROUNDS) / spawned, capped, capped / spawned);
}

/* An argument picks one table: "random", "engines" or "programs". */
int main(int count, char **words) {
    static const char *const programs[] = {"flood.c",        "wallbreak.cpp", "wallbreak.py",
                                           "wallbreak.java", "fire.java",     "wallbreak.js",
                                           "1293.py"};
    OWNED_PROBLEMS Problems problems = the_problems(NULL);
    if (count < 2 || text_equal(words[1], "random")) {
        puts("| Problem | Reference alone, maps/s | One job, maps/s | Share | Two jobs |\n"
             "|---|--:|--:|--:|--:|");
        for (int i = 0; i < problems.count; i++) measure_engine(problems.items[i]);
    }
    if (count < 2 || text_equal(words[1], "engines")) {
        puts("\n| Problem | random, maps/s | libfuzzer | afl |\n|---|--:|--:|--:|");
        for (int i = 0; i < problems.count; i++) compare_engines(problems.items[i]);
    }
    if (count < 2 || text_equal(words[1], "programs")) {
        puts(
            "\n| Program | Spawned, runs/s | Fast, runs/s | Campaign, maps/s |\n|---|--:|--:|--:|");
        for (int i = 0; i < COUNT_OF(programs); i++) measure_runner(programs[i]);
    }
    return 0;
}
