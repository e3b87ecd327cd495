/* "rules [PROBLEM | random-SEED]" runs each mistake of each shipped problem, and of twenty random
 * descriptors, as a subject that is as slow as a real program. Its campaigns have one job, the
 * default time, no corpus and no guided engine. Prints the survivors, and the share that each seed
 * catches. Exits 1 if a share is below the target. */
#include "bench/campaigns.h"
#include "bench/require.h"
#include "fuzz/corpus/score.h"
#include "fuzz/generate/mutate.h"
#include "fuzz/support/child.h"
#include "grid/memory.h"
#include "tests/support/described.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { SEEDS = 5, SECONDS = 10, MAPS_A_SECOND = 2000, DESCRIPTORS = 20, TARGET_PERCENT = 99 };

/* The campaigns mostly sleep, so many run at once. */
enum { WORKERS = 8 };

/* A change counts as harmless only if this many maps, which wander far from the generator's, do not
 * show it either. */
enum { WANDERING_MAPS = 200000 };

typedef struct {
    atomic_int next_problem, harmful, harmless;
    atomic_int caught[SEEDS];
} Counts;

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

/* The caller frees the list. */
static bool *find_harmful(const Problem *problem, const Mistakes *mistakes) {
    bool *can_show = memory_zeroed((size_t)mistakes->count, sizeof *can_show);
    OWNED_CORPUS Corpus corpus = the_corpus(problem);
    corpus_sort_by_size(&corpus);
    for (int i = 0; i < corpus.count; i++)
        score_input(problem->format, mistakes, corpus.cases[i].input, can_show);

    score_by_search(problem->format, mistakes, can_show);
    wander(problem->format, mistakes, can_show);
    return can_show;
}

static void hunt(const Problem *problem, const char *name, Counts *counts) {
    OWNED_JUDGE Judge judge = the_mistake(problem, name);
    run_quickly = judge.subject->run;
    judge.subject->run = run_slowly;
    judge.subject->is_always_cold = true;

    OWNED char *missed = NULL;
    for (int seed = 1; seed <= SEEDS; seed++) {
        CampaignOptions options = {ENGINE_RANDOM, SECONDS, .seed = (uint64_t)seed, .jobs = 1};
        if (campaign_afresh(&judge, options)->failure_count)
            counts->caught[seed - 1]++;
        else
            text_append(&missed, " %d", seed);
    }
    if (missed) printf("survives  %s  %s  on seeds%s\n", problem->spelling, name, missed);
}

static void measure_problem(const Problem *problem, Counts *counts) {
    OWNED_MISTAKES Mistakes mistakes = mistakes_for(problem->format);
    OWNED bool *can_show = find_harmful(problem, &mistakes);

    for (int i = 0; i < mistakes.count; i++) {
        const char *name = mistakes.items[i].words.name;
        if (can_show[i]) {
            counts->harmful++;
            hunt(problem, name, counts);
        } else {
            counts->harmless++;
            printf("harmless  %s  %s\n", problem->spelling, name);
        }
    }
}

/* Returns whether every seed reaches the target. */
static bool measure(const char *title, const Problems *problems) {
    Counts *counts = memory_shared(sizeof *counts);
    pid_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        workers[i] = child_fork();
        if (workers[i]) continue;
        for (int next; (next = counts->next_problem++) < problems->count;)
            measure_problem(problems->items[next], counts);
        _exit(0);
    }
    for (int i = 0; i < WORKERS; i++)
        if (child_wait(workers[i])) errx(EXIT_TROUBLE, "a worker has failed");

    bool reaches_target = true;
    printf("%s: %d harmless; of %d others, the seeds catch", title, counts->harmless,
           counts->harmful);
    for (int seed = 0; seed < SEEDS; seed++) {
        printf(" %d (%.2f%%)", counts->caught[seed],
               100.0 * counts->caught[seed] / counts->harmful);
        reaches_target &= 100 * counts->caught[seed] >= TARGET_PERCENT * counts->harmful;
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
