/* Measures the rig's own speed: the random engine against the reference alone, and fast runs of
 * users' programs against spawning them afresh. The sides are interleaved. Prints Markdown. */
#include "bench/campaigns.h"
#include "bench/median.h"

#include "fuzz/support/clock.h"

#include "grid/memory.h"

enum { ROUNDS = 7, SAMPLE_INPUTS = 200000, SMALL_SIDE = 8 };

/* The reference on the very maps that the engine's feed makes, in the same order, built beforehand.
 */
static double reference_rate(const Problem *problem) {
    static Map maps[SAMPLE_INPUTS];
    static Input input;
    OWNED Feed *feed =
        feed_scheduled(&(Schedule){.generator = {problem->format, {.side = SMALL_SIDE}},
                                   1,
                                   .in_bulk = true,
                                   .with_generated = true});
    int count = 0;
    for (uint64_t batch = feed->extremes_end; count < SAMPLE_INPUTS; batch++)
        for (int position = 0; count < SAMPLE_INPUTS && feed->next(feed, batch, position, &input);
             position++)
            map_copy(&maps[count++], &input.maps[0]);
    double began = clock_now();
    long solved = 0;
    World world = {0};
    for (; clock_now() < began + 0.5; solved += count)
        for (int i = 0; i < count; i++) problem_simulate(problem, &world, &maps[i], NULL);
    world_free(&world);
    return (double)solved / (clock_now() - began);
}

static double campaign_rate(Subject *subject, CampaignOptions options) {
    options.has_time = true;
    const Campaign *campaign = campaign_afresh(subject, options);
    if (campaign->failure_count) errx(EXIT_TROUBLE, "the solver is wrong");
    return (double)tally_maps(&campaign->tally) / campaign->seconds;
}

static double engine_rate(Subject *subject, int jobs) {
    return campaign_rate(
        subject, (CampaignOptions){.seconds = 1, .jobs = jobs, .cap = {.side = SMALL_SIDE}});
}

/* As "--max-cells 64 --jobs 1 --time 5" does, start-up included. */
static void compare_engines(const Problem *problem) {
    enum { ENGINE_ROUNDS = 3 };
    static const Engine engines[] = {ENGINE_RANDOM, ENGINE_LIBFUZZER, ENGINE_AFL};
    OWNED_SUBJECT Subject *subject = the_solution(problem, (Solution){0});
    double rates[COUNT_OF(engines)][ENGINE_ROUNDS];
    for (int round = 0; round < ENGINE_ROUNDS; round++)
        for (int i = 0; i < COUNT_OF(engines); i++)
            rates[i][round] = campaign_rate(
                subject, (CampaignOptions){engines[i], 5, .jobs = 1, .cap = {.cells = 64}});
    double random = median(rates[0], ENGINE_ROUNDS);
    printf("| %s | %.0f |", problem->format->name, random);
    for (int i = 1; i < COUNT_OF(engines); i++)
        printf(" %.0f (%.0f%%) |", median(rates[i], ENGINE_ROUNDS),
               100 * median(rates[i], ENGINE_ROUNDS) / random);
    putchar('\n');
}

static void measure_engine(const Problem *problem) {
    Subject *subject = the_solution(problem, (Solution){0});
    double reference[ROUNDS], one_job[ROUNDS], two_jobs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        reference[round] = reference_rate(problem);
        one_job[round] = engine_rate(subject, 1);
        two_jobs[round] = engine_rate(subject, 2);
    }
    double alone = median(reference, ROUNDS), one = median(one_job, ROUNDS);
    printf("| %s | %.0f | %.0f | %.0f%% | %.2fx |\n", problem->format->name, alone, one,
           100 * one / alone, median(two_jobs, ROUNDS) / one);
    subject_close(subject);
}

static double run_rate(Subject *subject, RunMode mode) {
    static Input input;
    Generator generator = {.format = subject->problem->format};
    Rng rng = rng_for(1, 0);
    double began = clock_now();
    int runs = 0;
    for (; clock_now() < began + 0.6; runs++) {
        Trial trial;
        generate_input(&generator, SIZE_TINY, 1, &rng, &input);
        trial_run(subject, &input, mode, &trial);
        if (trial.verdict != VERDICT_AGREE) errx(EXIT_TROUBLE, "%s is wrong", subject->name);
    }
    return runs / (clock_now() - began);
}

static void measure_runner(const char *problem, const char *file) {
    OWNED char *path = text_format("%s/tests/programs/right/%s", GRIDFUZZ_SOURCE, file);
    Subject *subject = the_solution(the_problem(problem), (Solution){.name = path});
    double cold[ROUNDS], fast[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        cold[round] = run_rate(subject, RUN_COLD);
        fast[round] = run_rate(subject, RUN_FAST);
    }
    printf("| %s | %.0f | %.0f | %.1fx |\n", file, median(cold, ROUNDS), median(fast, ROUNDS),
           median(fast, ROUNDS) / median(cold, ROUNDS));
    subject_close(subject);
}

int main(void) {
    OWNED_PROBLEMS Problems problems = the_problems(NULL);
    puts("| Problem | Reference alone, maps/s | One job, maps/s | Share | Two jobs |\n"
         "|---|--:|--:|--:|--:|");
    for (int i = 0; i < problems.count; i++) measure_engine(problems.items[i]);
    puts("\n| Problem | random, maps/s | libfuzzer | afl |\n|---|--:|--:|--:|");
    for (int i = 0; i < problems.count; i++) compare_engines(problems.items[i]);
    puts("\n| Program | Spawned, runs/s | Fast, runs/s | Gain |\n|---|--:|--:|--:|");
    measure_runner("flood", "flood.c");
    measure_runner("wallbreak", "wallbreak.cpp");
    measure_runner("wallbreak", "wallbreak.py");
    measure_runner("wallbreak", "wallbreak.java");
    measure_runner("wallbreak", "wallbreak.js");
    return 0;
}
