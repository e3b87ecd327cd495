#include "fuzz/profile/ladder.h"

#include "fuzz/generate/recipe.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <math.h>
#include <string.h>

/* The span of the map that measures start-up, and of the first on which families are compared. */
enum { LEAST_SPAN = 6, FIRST_SPAN = 60 };

/* The start lies as far from the goal as it can. */
#define FAR .start_percent = 100
static const struct {
    const char *words;
    bool needs_sources;
    Recipe recipe;
} LADDERS[] = {
    {"open rooms", false, {FAR}},
    {"rooms with many obstacles", false, {FAR, .wall_percent = 15}},
    {"rooms with many sources",
     true,
     {.start_percent = 50, .sources = SOURCES_SWARM, .source_percent = 60, .margin = 1}},
    {"rooms with a source behind the walker", true, {FAR, .sources = SOURCES_RACING, .margin = 1}},
    {"long corridors", false, {FAR, .terrain = TERRAIN_CORRIDOR}},
    {"long corridors with a source behind the walker",
     true,
     {FAR, .terrain = TERRAIN_CORRIDOR, .sources = SOURCES_RACING, .margin = 1}},
    {"chains of rings, with many equally good routes", false, {FAR, .planting = PLANT_RINGS}},
};

const char *ladder_family_words(const Ladder *ladder) {
    return LADDERS[ladder->family].words;
}

static void build_map(const Format *format, const Ladder *ladder, Size size, Input *input) {
    Recipe recipe = LADDERS[ladder->family].recipe;
    recipe_resize(&recipe, size_clamp(format, ladder->cap, size));
    Rng rng = rng_for(0, (uint64_t)ladder->family);
    for (int i = 0; i < format->number_count; i++)
        recipe.numbers[i] = format->numbers[i].range.most;
    input->count = 1;
    recipe_build(format, &recipe, &rng, input->maps);
}

void ladder_map(const Format *format, const Ladder *ladder, int span, Input *input) {
    build_map(format, ladder, (Size){span / 2, span - span / 2, span / 2}, input);
}

bool ladder_strip(const Format *format, const Ladder *ladder, int width, int length, Input *input) {
    const Recipe *recipe = &LADDERS[ladder->family].recipe;
    if (recipe->wall_percent || recipe->source_percent) return false; /* they could block it */
    if (recipe->planting) return false;                               /* it needs more room */

    /* Where the goal is outside, the map has a frame of walls. */
    int rows = format->goal_kind == GOAL_OUTSIDE ? width + 2 : width;
    build_map(format, ladder, (Size){rows, length, 1}, input);
    return input->maps->rows == rows && input->maps->cols >= length * 3 / 4;
}

static int finished_rungs(const Ladder *ladder) {
    bool is_top_stopped = ladder->count && ladder->rungs[ladder->count - 1].is_stopped;
    return is_top_stopped ? ladder->count - 1 : ladder->count;
}

void ladder_add(Ladder *ladder, const Map *map, const Outcome *outcome) {
    Rung rung = {.size = size_of(map),
                 .seconds = MAX_OF(0, outcome->seconds - ladder->base.seconds),
                 .mb = MAX_OF(0, outcome->peak_mb - ladder->base.mb),
                 .is_stopped = outcome->ending != ENDED_NORMALLY};

    int place = 0;
    while (place < finished_rungs(ladder) && rung_span(&ladder->rungs[place]) < rung_span(&rung))
        place++;

    /* The rungs above it stay, unless it was stopped. */
    int above = place;
    while (above < ladder->count &&
           (rung.is_stopped || rung_span(&ladder->rungs[above]) <= rung_span(&rung)))
        above++;
    int kept = ladder->count - above;
    if (place + 1 + kept > MOST_RUNGS) return;

    memmove(&ladder->rungs[place + 1], &ladder->rungs[above], (size_t)kept * sizeof rung);
    ladder->rungs[place] = rung;
    ladder->count = place + 1 + kept;
    if (!kept) ladder->ran_out = outcome->ending == ENDED_MEMORY;
}

double ladder_climb(const Ascent *ascent, Ladder *ladder, int span) {
    OWNED_INPUT Input input = {0};
    Outcome outcome;
    ladder_map(ascent->subject->problem->format, ladder, span, &input);
    Budget budget = {RUN_COLD, ladder->base.seconds + ascent->seconds, ascent->deadline};
    subject_measure(ascent->subject, &input, budget, &outcome);
    if (outcome.ending != ENDED_VOID && outcome.ending != ENDED_CRASH &&
        outcome.ending != ENDED_FLOODING)
        ladder_add(ladder, input.maps, &outcome);
    return outcome.seconds;
}

bool ladder_begin(const Ascent *ascent, SizeCap cap, Ladder *ladder) {
    const Format *format = ascent->subject->problem->format;
    Size largest = size_largest(format, cap);
    *ladder = (Ladder){.cap = cap,
                       .largest_span = largest.rows + largest.cols,
                       /* The two farthest cells take a search from every cell. */
                       .textbook_exponent = format->answer_kind == ANSWER_DIAMETER ? 2 : 1,
                       .limits = ascent->subject->launch->limits};
    ladder_climb(&(Ascent){ascent->subject, LOWEST_RUNG_SECONDS, ascent->deadline}, ladder,
                 LEAST_SPAN);
    bool has_ended = finished_rungs(ladder);
    ladder->base = ladder->rungs[0];
    ladder->count = 0;
    return has_ended;
}

static double top_seconds(const Ladder *ladder) {
    return finished_rungs(ladder) ? ladder->rungs[finished_rungs(ladder) - 1].seconds : 0;
}

void ladder_choose_family(const Ascent *ascent, Ladder *ladder) {
    Ladder families[COUNT_OF(LADDERS)];
    for (int i = 0; i < COUNT_OF(LADDERS); i++) {
        families[i] = *ladder;
        families[i].family = i;
    }

    /* All families climb side by side, until one takes long enough to be worth following. */
    double spent = 0;
    double slowest = 0;
    int finished_span = 0;
    int span = FIRST_SPAN;
    while (slowest < HEAVY_RUNG_SECONDS && finished_span < ladder->largest_span) {
        for (int i = 0; i < COUNT_OF(LADDERS) && slowest < INFINITY && spent < CHOOSING_SECONDS;
             i++) {
            if (LADDERS[i].needs_sources && !ascent->subject->problem->format->source) continue;
            Ladder *family = &families[i];
            spent += ladder_climb(ascent, family, span);

            double seconds =
                finished_rungs(family) < family->count ? INFINITY : top_seconds(family);
            if (seconds > slowest) *ladder = *family;
            slowest = MAX_OF(slowest, seconds);
        }

        finished_span = span;
        span = span * 5 / 2;
    }
}

double ladder_clear_seconds(const Ladder *ladder) {
    /* A start-up, which is taken off, varies by much of its length. */
    return MAX_OF(ladder->limits.slack_mb ? WARM_UP_SECONDS : MEASURABLE_SECONDS,
                  ladder->base.seconds / 2);
}

/* The next span to try for a run that takes from `least` to `most` seconds. It is 0 if there is
 * such a rung already, or no span left between a quicker and a slower one. */
static int next_span(const Ladder *ladder, double least, double most) {
    int below = rung_span(&ladder->base);
    for (const Rung *rung = ladder->rungs; rung < ladder->rungs + ladder->count; rung++) {
        int span = rung_span(rung);
        if (rung->is_stopped || rung->seconds > most) {
            /* A run that is stopped costs the most, so that one is neared slowly. */
            double share = rung->is_stopped ? 1.0 / 3 : 0.5;
            int between = (int)lround(below * pow((double)span / below, share));
            if (span - below < 2) return 0;
            return MIN_OF(MAX_OF(between, below + 1), span - 1);
        }
        if (rung->seconds >= least) return 0;
        below = span;
    }
    return below < ladder->largest_span ? MIN_OF(below * 5 / 2, ladder->largest_span) : 0;
}

static void seek_rung(const Ascent *ascent, Ladder *ladder, double least, double most) {
    enum { MOST_RUNS = 8 };
    for (int runs = 0; runs < MOST_RUNS; runs++) {
        int span = next_span(ladder, least, most);
        if (!span) return;
        ladder_climb(ascent, ladder, span);
    }
}

void ladder_fill(const Ascent *ascent, Ladder *ladder) {
    /* The top rung leaves ample room below it for a second one that can still be timed. */
    double clear = ladder_clear_seconds(ladder);
    seek_rung(ascent, ladder, MAX_OF(HEAVY_RUNG_SECONDS / 2, 1.5 * CLEAR_RATIO * clear), INFINITY);

    /* Where there is no such room, a lower rung can at least show that the time leaps. */
    double most = top_seconds(ladder) / CLEAR_RATIO;
    if (top_seconds(ladder) >= clear / 2)
        seek_rung(ascent, ladder, most > clear ? clear : most / 2, most);
}

bool ladder_pick_pair(const Ladder *ladder, Rung *low, Rung *high) {
    const Rung *rungs = ladder->rungs;
    double clear = ladder_clear_seconds(ladder);
    int top = finished_rungs(ladder) - 1;
    int lower = top - 1;
    while (lower >= 0 && rungs[lower].seconds * CLEAR_RATIO > rungs[top].seconds) lower--;
    if (lower < 0) return false;

    /* The further apart the two are, the less noise counts. */
    while (lower > 0 && rungs[lower - 1].seconds >= clear &&
           rungs[lower - 1].seconds < rungs[lower].seconds)
        lower--;
    *low = rungs[lower];
    *high = rungs[top];
    if (low->seconds >= clear) return true;

    /* The time may leap from too little to measure to too much to wait for. An endless loop does
     * not pass for such a leap: below its size, near sizes take about as long as each other. */
    bool has_stopped_rung = top + 1 < ladder->count;
    bool are_near = 4 * rung_span(low) >= 3 * rung_span(high);
    bool is_leap = has_stopped_rung && are_near && high->seconds >= clear / 2;

    if (high->seconds * CLEAR_RATIO <= rungs[ladder->count - 1].seconds) *low = *high;
    *high = rungs[ladder->count - 1];
    return is_leap;
}
