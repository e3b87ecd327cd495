#include "fuzz/profile/ladder.h"

#include "fuzz/generate/recipe.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <math.h>

/* CPU seconds: for the smallest map; that make a run worth a closer look; that can be told from the
 * warming up of a virtual machine. */
#define BASE_SECONDS 1.0
#define HEAVY_SECONDS 0.2
#define WARM_SECONDS 0.08

/* Wall-clock seconds for choosing a family. */
#define CHOOSING_SECONDS 3.0

/* Of two rungs that are compared, one takes at least so many times as long. */
#define CLEAR_RATIO 2.5

enum { LEAST_SPAN = 6, FIRST_SPAN = 60 };

#define FAR .start_percent = 100
static const struct {
    const char *words;
    bool needs_sources;
    Recipe recipe;
} LADDERS[] = {
    {"open rooms", false, {FAR}},
    {"rooms with many walls", false, {FAR, .wall_percent = 15}},
    {"rooms with many sources",
     true,
     {.start_percent = 50, .sources = SOURCES_SWARM, .source_percent = 60, .margin = 1}},
    {"rooms with a source behind the walker", true, {FAR, .sources = SOURCES_RACING, .margin = 1}},
    {"long corridors", false, {FAR, .terrain = TERRAIN_CORRIDOR}},
    {"long corridors with a source behind the walker",
     true,
     {FAR, .terrain = TERRAIN_CORRIDOR, .sources = SOURCES_RACING, .margin = 1}},
};

const char *ladder_family_words(int family) {
    return LADDERS[family].words;
}

int ladder_map(const Format *format, int family, SizeCap cap, int span, Input *input) {
    Recipe recipe = LADDERS[family].recipe;
    Size size = size_clamp(format, cap, (Size){span / 2, span - span / 2});
    Rng rng = rng_for(0, (uint64_t)family);
    recipe.rows = size.rows;
    recipe.cols = size.cols;
    for (int i = 0; i < format->number_count; i++) recipe.numbers[i] = format->numbers[i].most;
    input->count = 1;
    recipe_build(format, &recipe, &rng, input->maps);
    return size.rows + size.cols;
}

double ladder_climb(Ladder *ladder, Rungs *rungs, int span) {
    Outcome outcome;
    ladder_map(ladder->subject->problem->format, rungs->family, ladder->cap, span, &ladder->input);
    subject_run(ladder->subject, &ladder->input, RUN_COLD, &outcome);
    Rung rung = {{ladder->input.maps->rows, ladder->input.maps->cols},
                 MAX_OF(0, outcome.cpu_seconds - ladder->base.seconds),
                 MAX_OF(0, outcome.peak_mb - ladder->base.mb),
                 outcome.ending == ENDED_TIMEOUT || outcome.ending == ENDED_MEMORY};

    if (rung.is_stopped) {
        ladder->stopped = rung;
        ladder->ran_out = outcome.ending == ENDED_MEMORY;
        return INFINITY;
    }
    if (outcome.ending != ENDED_NORMALLY || rungs->count == MOST_RUNGS - 1) return 0;
    int place = rungs->count++;
    for (; place && rung_span(&rungs->items[place - 1]) > rung_span(&rung); place--)
        rungs->items[place] = rungs->items[place - 1];
    rungs->items[place] = rung;
    return rung.seconds;
}

bool rungs_put_on_top(Rungs *rungs, const Rung *rung) {
    const Rung *top = &rungs->items[rungs->high];
    if (rung_span(rung) <= rung_span(top) || rung->seconds <= top->seconds) return false;
    rungs->count += !top->is_stopped && rungs->count < MOST_RUNGS;
    rungs->items[rungs->high = rungs->count - 1] = *rung;
    return true;
}

bool ladder_begin(Ladder *ladder, double seconds) {
    Rungs smallest = {0};
    subject_limit_runs(ladder->subject, BASE_SECONDS);
    ladder_climb(ladder, &smallest, LEAST_SPAN);
    ladder->base = smallest.items[0];
    Size largest =
        size_clamp(ladder->subject->problem->format, ladder->cap, (Size){MAX_SIDE, MAX_SIDE});
    ladder->largest_span = largest.rows + largest.cols;
    subject_limit_runs(ladder->subject, ladder->base.seconds + seconds);
    return smallest.count;
}

void ladder_close(Ladder *ladder) {
    ladder->subject->patience = 1;
    input_free(&ladder->input);
}

Rungs ladder_choose_family(Ladder *ladder) {
    Rungs families[COUNT_OF(LADDERS)] = {0}, *heaviest = families;
    double most = 0, give_up = clock_now() + CHOOSING_SECONDS;
    for (int span = FIRST_SPAN, previous = 0;
         most < HEAVY_SECONDS && previous < ladder->largest_span;
         previous = span, span = span * 5 / 2)
        for (int i = 0; i < COUNT_OF(LADDERS) && most < INFINITY && clock_now() < give_up; i++) {
            if (LADDERS[i].needs_sources && !ladder->subject->problem->format->source) continue;
            families[i].family = i;
            double seconds = ladder_climb(ladder, &families[i], span);
            if (seconds <= most) continue;
            most = seconds;
            heaviest = &families[i];
        }
    return *heaviest;
}

/* The least that can be timed. A start-up, which is taken off, varies by much of its length. */
static double clear_seconds(const Ladder *ladder) {
    return MAX_OF(ladder->subject->launch->limits.slack_mb ? WARM_SECONDS : CLEAR_SECONDS,
                  ladder->base.seconds / 2);
}

/* Picks the top rung, and the lowest that can be timed: the further apart, the less noise counts.
 * If that one did not take clearly less, `low` is the highest that did. */
static bool pick_pair(const Ladder *ladder, Rungs *rungs) {
    double clear = clear_seconds(ladder);
    const Rung *items = rungs->items;
    rungs->high = rungs->count - 1;
    rungs->low = rungs->high - 1;
    while (rungs->low >= 0 && items[rungs->low].seconds * CLEAR_RATIO > items[rungs->high].seconds)
        rungs->low--;
    while (rungs->low > 0 && items[rungs->low - 1].seconds >= clear &&
           items[rungs->low - 1].seconds < items[rungs->low].seconds)
        rungs->low--;
    return rungs->low >= 0 && items[rungs->low].seconds >= clear;
}

/* That share of the way up, by ratio; 0 if there is no span between them. */
static int span_between(int below, int above, double share) {
    if (above - below < 2) return 0;
    int span = (int)lround(below * pow((double)above / below, share));
    return MIN_OF(MAX_OF(span, below + 1), above - 1);
}

/* The next span to run, or 0. A run that is stopped costs the most, so it nears that one slowly. */
static int next_span(const Ladder *ladder, Rungs *rungs) {
    bool is_clear = pick_pair(ladder, rungs);
    const Rung *top = rungs->count ? &rungs->items[rungs->high] : &ladder->base;
    /* Without a pair, there must be room under the top for a rung that can be timed. */
    double enough = is_clear ? HEAVY_SECONDS / 2 : MAX_OF(HEAVY_SECONDS, 4 * clear_seconds(ladder));
    int above = ladder->stopped.is_stopped ? rung_span(&ladder->stopped)
                : top->seconds >= HEAVY_SECONDS
                    ? MIN_OF(rung_span(top) * 5 / 2, ladder->largest_span + 1)
                    : 0;
    int higher =
        !rungs->count || top->seconds < enough ? span_between(rung_span(top), above, 1.0 / 3) : 0;
    if (higher || is_clear || !rungs->count || top->seconds < clear_seconds(ladder) / 2)
        return higher;
    return span_between(rung_span(rungs->low < 0 ? &ladder->base : &rungs->items[rungs->low]),
                        rung_span(&rungs->items[rungs->low + 1]), 0.5);
}

/* Whether the time leaps from too little to measure to too much to wait for, past the top rung. An
 * endless loop has no such rung: below it, near sizes take about as long. */
static bool has_leap(const Ladder *ladder, const Rungs *rungs) {
    if (!ladder->stopped.is_stopped || rungs->low < 0) return false;
    const Rung *top = &rungs->items[rungs->high];
    return top->seconds >= clear_seconds(ladder) / 2 &&
           4 * rung_span(&rungs->items[rungs->low]) >= 3 * rung_span(top);
}

bool ladder_find_pair(Ladder *ladder, Rungs *rungs) {
    enum { MOST_ADDED = 10 };
    for (int added = 0, span; added < MOST_ADDED && (span = next_span(ladder, rungs)); added++)
        ladder_climb(ladder, rungs, span);
    if (pick_pair(ladder, rungs)) return true;
    if (!has_leap(ladder, rungs)) return false;
    rungs->items[rungs->count++] = ladder->stopped;
    pick_pair(ladder, rungs);
    return rungs->low >= 0;
}
