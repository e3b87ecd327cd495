/* "rules [PROBLEM | random-SEED]" runs each mistake of each shipped problem, and of twenty random
 * descriptors, as a subject that is as slow as a real program. Its campaigns have one job, the
 * default time, no corpus and no guided engine. Prints the survivors, and the share that each seed
 * catches. Exits 1 if a share is below the target. */
#include "bench/campaigns.h"
#include "bench/described.h"
#include "bench/require.h"
#include "fuzz/corpus/score.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/support/child.h"
#include "grid/memory.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { SEEDS = 5, SECONDS = 10, MAPS_A_SECOND = 2000, DESCRIPTORS = 20, TARGET_PERCENT = 99 };

/* The campaigns mostly sleep, so many run at once. */
enum { WORKERS = 8 };

/* A change counts as harmless only if this many maps, which wander far from the generator's, do not
 * show it either. */
enum { WANDERING_MAPS = 200000 };

/* One mistake of one problem. */
typedef struct {
    const Problem *problem;
    MistakeWords words;
    bool can_show;
    bool is_caught[SEEDS];
} Hunt;

/* It lies in memory that all workers share. */
typedef struct {
    const Problems *problems;
    atomic_int next_job;
    int count;
    Hunt hunts[];
} Hunts;

static void (*run_quickly)(Subject *subject, const Run *run, Outcome *outcome);

static void run_slowly(Subject *subject, const Run *run, Outcome *outcome) {
    clock_sleep((double)run->input->count / MAPS_A_SECOND);
    run_quickly(subject, run, outcome);
}

static void wander(const Format *format, const Mistakes *mistakes, bool *can_show) {
    OWNED_INPUT Input input = {0};
    Generator generator = {format, {.cells = 64}};
    Rng rng = rng_for(1, 0);
    if (!size_exists(format, generator.cap)) generator.cap.cells = 0;

    for (int i = 0; i < WANDERING_MAPS && memchr(can_show, false, (size_t)mistakes->count); i++) {
        if (i % 200 == 0)
            generate_input(&generator, (SizeClass)rng_below(&rng, 2), 2, &rng, &input);
        mutate_cell(format, &input.maps[rng_below(&rng, input.count)], &rng);
        if (problem_allows(format, &input)) score_input(format, mistakes, &input, can_show);
    }
}

static void find_harmful(Hunts *hunts, int index) {
    const Problem *problem = hunts->problems->items[index];
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED bool *can_show = memory_zeroed((size_t)mistakes.count, sizeof *can_show);

    OWNED_CORPUS Corpus corpus = the_corpus(problem);
    corpus_sort_by_size(&corpus);
    for (int i = 0; i < corpus.count; i++)
        score_input(problem->format, &mistakes, corpus.cases[i].input, can_show);
    score_by_search(problem->format, &mistakes, can_show);
    wander(problem->format, &mistakes, can_show);

    int own = 0;
    for (int i = 0; i < hunts->count; i++)
        if (hunts->hunts[i].problem == problem) hunts->hunts[i].can_show = can_show[own++];
}

static void run_campaigns(Hunts *hunts, int index) {
    Hunt *hunt = &hunts->hunts[index];
    if (!hunt->can_show) return;

    OWNED_JUDGE Judge judge = the_mistake(hunt->problem, hunt->words.name);
    run_quickly = judge.subject->run;
    judge.subject->run = run_slowly;
    judge.subject->is_always_cold = true;
    for (int seed = 1; seed <= SEEDS; seed++) {
        CampaignOptions options = {ENGINE_RANDOM, SECONDS, .seed = (uint64_t)seed, .jobs = 1};
        hunt->is_caught[seed - 1] = campaign_afresh(&judge, options)->failure_count;
    }
}

static void share_out(Hunts *hunts, int jobs, void (*do_job)(Hunts *hunts, int index)) {
    pid_t workers[WORKERS];
    hunts->next_job = 0;
    for (int i = 0; i < WORKERS; i++) {
        workers[i] = child_fork();
        if (workers[i]) continue;

        /* This is a worker. It takes the next job until none is left. */
        for (int job = hunts->next_job++; job < jobs; job = hunts->next_job++) do_job(hunts, job);
        _exit(0);
    }
    for (int i = 0; i < WORKERS; i++)
        if (child_wait(workers[i])) errx(EXIT_TROUBLE, "a worker has failed");
}

static Hunts *list_hunts(const Problems *problems) {
    size_t count = 0;
    for (int i = 0; i < problems->count; i++) {
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problems->items[i]->format);
        count += (size_t)mistakes.count;
    }

    Hunts *hunts = memory_shared(sizeof *hunts + count * sizeof(Hunt));
    hunts->problems = problems;
    for (int i = 0; i < problems->count; i++) {
        OWNED_MISTAKES Mistakes mistakes = mistakes_for(problems->items[i]->format);
        for (int j = 0; j < mistakes.count; j++)
            hunts->hunts[hunts->count++] = (Hunt){problems->items[i], mistakes.items[j].words};
    }
    return hunts;
}

static void print_hunt(const Hunt *hunt) {
    OWNED char *missed = NULL;
    for (int seed = 1; seed <= SEEDS; seed++)
        if (!hunt->is_caught[seed - 1]) text_append(&missed, " %d", seed);

    if (!hunt->can_show)
        printf("harmless  %s  %s\n", hunt->problem->spelling, hunt->words.name);
    else if (missed)
        printf("survives  %s  %s  on seeds%s\n", hunt->problem->spelling, hunt->words.name, missed);
}

/* Returns whether every seed reaches the target. */
static bool measure(const char *title, const Problems *problems) {
    if (!problems->items) errx(EXIT_TROUBLE, "%s: there is no such problem", title);

    Hunts *hunts = list_hunts(problems);
    share_out(hunts, problems->count, find_harmful);
    share_out(hunts, hunts->count, run_campaigns);

    int harmful = 0;
    int caught[SEEDS] = {0};
    for (const Hunt *hunt = hunts->hunts; hunt < hunts->hunts + hunts->count; hunt++) {
        print_hunt(hunt);
        harmful += hunt->can_show;
        for (int seed = 0; seed < SEEDS; seed++) caught[seed] += hunt->is_caught[seed];
    }

    bool reaches_target = true;
    printf("%s: %d harmless; of %d others, the seeds catch", title, hunts->count - harmful,
           harmful);
    for (int seed = 0; seed < SEEDS; seed++) {
        printf(" %d (%.2f%%)", caught[seed], 100.0 * caught[seed] / harmful);
        reaches_target &= 100 * caught[seed] >= TARGET_PERCENT * harmful;
    }
    putchar('\n');
    return reaches_target;
}

/* The first descriptors that load, from a seed that the tests do not use. */
static Problems random_problems(int first_seed) {
    Problems problems = {0};
    for (int seed = first_seed; problems.count < DESCRIPTORS; seed++) {
        OWNED char *keys = random_keys(seed, 0);
        Problem *problem = described("%s", keys);
        if (!problem) continue;

        free(problem->spelling);
        problem->spelling = text_format("random-%d", seed);
        printf("%s: %s\n", problem->spelling, keys);
        problems_add(&problems, problem);
    }
    return problems;
}

int main(int count, char **words) {
    enum { FIRST_SEED = 10000 };
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (count > 1 && text_starts_with(words[1], "random-")) {
        OWNED_PROBLEMS Problems drawn =
            random_problems((int)strtol(strchr(words[1], '-') + 1, NULL, 10));
        return !measure("random descriptors", &drawn);
    }
    if (count > 1) {
        OWNED_PROBLEMS Problems named = the_problems(words[1]);
        return !measure(words[1], &named);
    }

    Error error;
    OWNED_PROBLEMS Problems shipped = {0};
    require(problems_list(GRIDFUZZ_SOURCE "/corpus", &shipped, &error), &error);
    bool reaches_target = measure("shipped problems", &shipped);

    OWNED_PROBLEMS Problems drawn = random_problems(FIRST_SEED);
    reaches_target &= measure("random descriptors", &drawn);
    return !reaches_target;
}
