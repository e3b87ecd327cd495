#include "fuzz/profile/growth.h"

#include "fuzz/generate/recipe.h"
#include "fuzz/profile/line_counts.h"
#include "fuzz/support/clock.h"
#include "grid/memory.h"

#include <math.h>

/* CPU seconds: at which a run is stopped; that make it worth a closer look; that the clock can tell
 * from nothing. */
#define STOP_SECONDS 0.5
#define HEAVY_SECONDS 0.2
#define CLEAR_SECONDS 0.015
/* ... and from the warming up of a virtual machine. */
#define WARM_SECONDS 0.08
#define CLEAR_MB 3.0

/* What the top rung should take, once the machine is quiet. */
#define TOP_SECONDS 0.6
/* Wall-clock seconds for choosing a family, and CPU seconds for sampling and for counting. */
#define CHOOSING_SECONDS 3.0
#define SAMPLING_SECONDS 0.5
#define COUNTING_SECONDS 1.5

/* Caches alone make a linear search look a little worse than that. */
#define SUPERLINEAR 1.45

/* How far past a limit the forecast must be: to aim at, and to be worth trying the largest map. */
#define AIM 1.3
#define LEAST_AIM 1.15

/* A busy machine may stretch one run against another by this much. */
#define NOISE 1.5

enum { LEAST_SIDE = 3 };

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

int growth_map(const Format *format, const Growth *growth, SizeCap cap, int side, Input *input) {
    Recipe recipe = LADDERS[growth->family].recipe;
    Size size = size_clamp(format, cap, (Size){side, side});
    Rng rng = rng_for(0, (uint64_t)growth->family);
    recipe.rows = size.rows;
    recipe.cols = size.cols;
    for (int i = 0; i < format->number_count; i++) recipe.numbers[i] = format->numbers[i].most;
    input->count = 1;
    recipe_build(format, &recipe, &rng, input->maps);
    return MIN_OF(size.rows, size.cols);
}

typedef struct {
    Subject *subject;
    SizeCap cap;
    Input input;
    Rung base;
    int largest_side;
    int stopped_side; /* the least at which the latest family's run was stopped; or 0 */
    bool ran_out;     /* ... for its memory */
} Ladder;

/* Returns the run's seconds, or INFINITY if it was stopped. */
static double climb(Ladder *ladder, Growth *growth, int side) {
    Outcome outcome;
    side = growth_map(ladder->subject->problem->format, growth, ladder->cap, side, &ladder->input);
    subject_run(ladder->subject, &ladder->input, RUN_COLD, &outcome);
    if (outcome.ending == ENDED_TIMEOUT || outcome.ending == ENDED_MEMORY) {
        ladder->stopped_side = side;
        ladder->ran_out = outcome.ending == ENDED_MEMORY;
        return INFINITY;
    }
    if (outcome.ending != ENDED_NORMALLY || growth->count == MOST_RUNGS) return 0;
    int place = growth->count++;
    for (; place && growth->rungs[place - 1].side > side; place--)
        growth->rungs[place] = growth->rungs[place - 1];
    growth->rungs[place] = (Rung){side, MAX_OF(0, outcome.cpu_seconds - ladder->base.seconds),
                                  MAX_OF(0, outcome.peak_mb - ladder->base.mb)};
    return growth->rungs[place].seconds;
}

/* The family that is first to be heavy, or else the heaviest. */
static Growth choose_family(Ladder *ladder) {
    Growth growths[COUNT_OF(LADDERS)] = {0}, *heaviest = growths;
    double most = 0, give_up = clock_now() + CHOOSING_SECONDS;
    for (int side = 12, previous = 0; most < HEAVY_SECONDS && previous < ladder->largest_side;
         previous = side, side = side * 5 / 2)
        for (int i = 0; i < COUNT_OF(LADDERS) && most < INFINITY && clock_now() < give_up; i++) {
            if (LADDERS[i].needs_sources && !ladder->subject->problem->format->source) continue;
            growths[i].family = i;
            double seconds = climb(ladder, &growths[i], side);
            if (seconds <= most) continue;
            most = seconds;
            heaviest = &growths[i];
        }
    return *heaviest;
}

/* Picks the top rung, and the lowest that can be timed: the further apart, the less noise counts.
 * If that one did not take clearly less, `low` is the highest that did. */
static bool pick_rungs(const Ladder *ladder, Growth *growth) {
    double clear = ladder->subject->launch->limits.slack_mb ? WARM_SECONDS : CLEAR_SECONDS;
    const Rung *rungs = growth->rungs;
    growth->high = growth->count - 1;
    growth->low = growth->high - 1;
    while (growth->low >= 0 && rungs[growth->low].seconds * 2.5 > rungs[growth->high].seconds)
        growth->low--;
    while (growth->low > 0 && rungs[growth->low - 1].seconds >= clear &&
           rungs[growth->low - 1].seconds < rungs[growth->low].seconds)
        growth->low--;
    return growth->low >= 0 && rungs[growth->low].seconds >= clear;
}

/* Halfway by ratio; 0 if there is no side between them. */
static int side_between(int below, int above) {
    int side = (int)lround(sqrt((double)below * above));
    return side > below && side < above ? side : 0;
}

/* The next side to run, between one that is too light and one that is stopped; 0 if there is none.
 */
static int next_side(const Ladder *ladder, Growth *growth) {
    bool is_clear = pick_rungs(ladder, growth);
    Rung top = growth->count ? growth->rungs[growth->high] : (Rung){LEAST_SIDE};
    int higher = top.seconds < HEAVY_SECONDS / (is_clear ? 2 : 1)
                     ? side_between(top.side, ladder->stopped_side)
                     : 0;
    if (higher || is_clear || top.seconds < 2.5 * CLEAR_SECONDS) return higher;
    return side_between(growth->low < 0 ? LEAST_SIDE : growth->rungs[growth->low].side,
                        growth->rungs[growth->low + 1].side);
}

/* Returns whether there then are two rungs to compare. */
static bool add_rungs(Ladder *ladder, Growth *growth) {
    enum { MOST_ADDED = 8 };
    for (int added = 0, side; added < MOST_ADDED && (side = next_side(ladder, growth)); added++)
        climb(ladder, growth, side);
    return pick_rungs(ladder, growth);
}

/* In cells, of a quantity that was measured at two sides. */
static double exponent_between(int low_side, double low, int high_side, double high) {
    return log(high / low) / log((double)high_side / low_side) / 2;
}

/* The side at which `value`, that of the top rung, has grown to `goal`. */
static double side_reaching(const Growth *growth, double exponent, double value, double goal) {
    return exponent > 0 ? growth->rungs[growth->high].side * pow(goal / value, 0.5 / exponent)
                        : INFINITY;
}

static void forecast(const Ladder *ladder, Growth *growth) {
    const Limits *limits = &ladder->subject->launch->limits;
    Rung low = growth->rungs[growth->low], high = growth->rungs[growth->high];
    double seconds = 2 * limits->seconds, mb = (double)(limits->memory_mb + limits->slack_mb);
    growth->exponent = exponent_between(low.side, low.seconds, high.side, high.seconds);
    growth->least_exponent =
        exponent_between(low.side, low.seconds * NOISE, high.side, high.seconds);
    if (low.mb >= CLEAR_MB && high.mb > low.mb)
        growth->memory_exponent = exponent_between(low.side, low.mb, high.side, high.mb);
    /* A collector's heap grows in leaps. */
    if (growth->memory_exponent < SUPERLINEAR || limits->slack_mb) growth->memory_exponent = 0;
    double side = MIN_OF(side_reaching(growth, growth->least_exponent, high.seconds, AIM * seconds),
                         side_reaching(growth, growth->memory_exponent, high.mb, AIM * mb));
    /* Between two rungs a linear program may seem a little worse, which a long reach magnifies. */
    double cautious =
        growth->exponent < SUPERLINEAR ? MIN_OF(growth->exponent, 1) : growth->exponent;
    if (growth->memory_exponent <= 0 &&
        side_reaching(growth, cautious, high.seconds, LEAST_AIM * seconds) > ladder->largest_side)
        return;
    growth->failing_side = (int)MIN_OF(ceil(side), ladder->largest_side);
    if (ladder->ran_out) growth->failing_side = ladder->stopped_side;
}

static void close_ladder(Ladder *ladder) {
    ladder->subject->patience = 1;
    input_free(&ladder->input);
}

#define OWNED_LADDER __attribute__((cleanup(close_ladder)))

/* Runs the smallest map, and allows later runs `seconds` more. False if it does not end. */
static bool set_foot(Ladder *ladder, double seconds) {
    Growth smallest = {0};
    subject_limit_runs(ladder->subject, 2 * STOP_SECONDS);
    climb(ladder, &smallest, LEAST_SIDE);
    ladder->base = smallest.rungs[0];
    Size largest =
        size_clamp(ladder->subject->problem->format, ladder->cap, (Size){MAX_SIDE, MAX_SIDE});
    ladder->largest_side = MIN_OF(largest.rows, largest.cols);
    subject_limit_runs(ladder->subject, ladder->base.seconds + seconds);
    return smallest.count;
}

static Growth if_notable(const Growth *growth) {
    return growth->exponent >= SUPERLINEAR || growth->failing_side ? *growth : (Growth){0};
}

Growth growth_survey(Subject *subject, SizeCap cap) {
    OWNED_LADDER Ladder ladder = {subject, cap};
    if (!subject->launch || !set_foot(&ladder, STOP_SECONDS)) return (Growth){0};
    Growth growth = choose_family(&ladder);
    if (!add_rungs(&ladder, &growth)) return (Growth){0};
    forecast(&ladder, &growth);
    return if_notable(&growth);
}

/* The side at which a run should take so long. */
static int side_taking(const Growth *growth, double seconds) {
    return (int)MIN_OF(MAX_SIDE,
                       round(side_reaching(growth, MAX_OF(growth->exponent, SUPERLINEAR),
                                           growth->rungs[growth->high].seconds, seconds)));
}

/* Where time or memory leaps too fast for that, the survey stands. */
static void climb_again(Ladder *ladder, Growth *growth) {
    Growth again = {.family = growth->family};
    int top = MIN_OF(side_taking(growth, TOP_SECONDS), ladder->largest_side);
    int low = side_taking(growth, TOP_SECONDS / (ladder->subject->launch->limits.slack_mb ? 3 : 8));
    climb(ladder, &again, MIN_OF(low, top - 1));
    if (!ladder->stopped_side) climb(ladder, &again, top);
    if (ladder->ran_out || !add_rungs(ladder, &again)) return;
    forecast(ladder, &again);
    *growth = if_notable(&again);
}

void growth_refine(Subject *subject, const Solution *solution, SizeCap cap, Growth *growth) {
    OWNED_LADDER Ladder ladder = {subject, cap};
    if (growth->count && set_foot(&ladder, 2 * TOP_SECONDS) && growth->memory_exponent <= 0)
        climb_again(&ladder, growth);
    if (!growth->count) return;
    growth_map(subject->problem->format, growth, cap, side_taking(growth, 2 * SAMPLING_SECONDS) + 1,
               &ladder.input);
    growth->hot =
        hot_lines_sample(subject, solution, &ladder.input, ladder.base.seconds + SAMPLING_SECONDS);
    OWNED char *text = growth_text(growth);
    OWNED char *hot = hot_lines_text(&growth->hot);
    notice("%s%s%s", text, hot ? "; " : "", hot ? hot : "");
}

/* All the lines that the rung runs, and in `*hot_runs` the hot one; 0 if the run did not end. */
static double count_rung(LineCounter *counter, const Growth *growth, int side, uint64_t *hot_runs) {
    OWNED_INPUT Input input = {0};
    LineCounts counts = {0};
    Outcome outcome;
    double total = 0;
    growth_map(counter->subject->problem->format, growth, (SizeCap){0}, side, &input);
    subject_run(counter->subject, &input, RUN_FAST, &outcome);
    if (outcome.ending == ENDED_NORMALLY && line_counter_take(counter, &counts, &(Error){0}))
        for (size_t i = 0; i < counts.files->count; i++) {
            total += (double)counts.files->lines[i].count;
            if (counts.files->lines[i].number == growth->hot.line)
                *hot_runs = counts.files->lines[i].count;
        }
    line_counts_free(&counts);
    return total;
}

void growth_count_lines(const Subject *subject, const Solution *solution, Growth *growth) {
    OWNED_LINE_COUNTER LineCounter counter = {0};
    OWNED char *built = solution_built_folder(subject);
    Solution counting = *solution;
    counting.built = built;
    if (!growth->count || !line_counter_open(subject->problem, &counting, &counter, &(Error){0}))
        return;
    /* Counting is many times slower, and needs no long runs. */
    int high_side = growth->rungs[growth->low].side, low_side = high_side * 3 / 4;
    subject_limit_runs(counter.subject, COUNTING_SECONDS);
    double low = count_rung(&counter, growth, low_side, &(uint64_t){0});
    double high = low > 0 ? count_rung(&counter, growth, high_side, &growth->hot.runs) : 0;
    if (growth->hot.runs) growth->hot.side = high_side;
    /* Lines do not show work that hides in a library, such as the search of a list. */
    double exponent = high > 0 ? exponent_between(low_side, low, high_side, high) : 0;
    growth->is_counted = exponent > 0.9 * growth->least_exponent;
    if (growth->is_counted) growth->exponent = exponent;
}

char *growth_text(const Growth *growth) {
    if (!growth->count) return NULL;
    Rung low = growth->rungs[growth->low], high = growth->rungs[growth->high];
    char *text = text_format("time grows as cells^%.1f on %s: %.2f s at %dx%d, %.2f s at %dx%d",
                             growth->exponent, LADDERS[growth->family].words, low.seconds, low.side,
                             low.side, high.seconds, high.side, high.side);
    if (growth->memory_exponent > 0)
        text_append(&text, "; memory as cells^%.1f: %.0f MB, %.0f MB", growth->memory_exponent,
                    low.mb, high.mb);
    return text;
}
