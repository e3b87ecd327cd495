#include "fuzz/profile/growth.h"

#include "fuzz/profile/line_counts.h"
#include "fuzz/support/child.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <math.h>
#include <unistd.h>

/* Caches alone make a linear search look a little worse than linear, but not as bad as this. */
#define SUPERLINEAR 1.45
/* No polynomial search has an exponent this high, and timing noise alone never gives one together
 * with a stopped run. */
#define STEEP 4.5
/* A busy machine may stretch one run against another by this factor. */
#define NOISE 1.5
/* The least memory that can be told from nothing. */
#define CLEAR_MB 2.5

/* The map that should fail is forecast to pass a limit by this factor. */
#define AIM 1.3
/* The largest map is worth a run if it is forecast to pass a limit by this factor. */
#define LEAST_AIM 1.15

/* A time below this share of the limit says nothing of a timeout on a map of the same size. */
#define FAR_BELOW 0.1

/* The power of the number of cells by which a quantity grows, if it has grown by `ratio` from one
 * size to the other. */
static double exponent_between(Size low, Size high, double ratio) {
    return log(ratio) / log((double)size_cells(high) / (double)size_cells(low));
}

/* The span at which `value`, that of the high rung, has grown to `goal`. */
static double span_reaching(const Growth *growth, double exponent, double value, double goal) {
    if (exponent <= 0) return INFINITY;
    int dimensions = growth->high.size.layers > 1 ? 3 : 2;
    return rung_span(&growth->high) * pow(goal / value, 1 / exponent / dimensions);
}

/* Finds how memory grows, from the lowest rung on which it can be measured. */
static void find_memory_exponent(Growth *growth) {
    const Rung *low = growth->ladder.rungs;
    const Rung *high = &growth->high;
    while (rung_span(low) < rung_span(high) && low->mb < CLEAR_MB) low++;
    if (low->mb < CLEAR_MB || high->mb < NOISE * low->mb) return;

    double exponent = exponent_between(low->size, high->size, high->mb / low->mb);
    growth->memory_exponent = exponent >= SUPERLINEAR ? exponent : 0;
    growth->memory_low = *low;
}

static int forecast_failing_span(const Growth *growth) {
    const Ladder *ladder = &growth->ladder;
    const Rung *high = &growth->high;
    double seconds = 2 * ladder->limits.seconds;
    double mb = (double)(ladder->limits.memory_mb + ladder->limits.slack_mb);

    /* Between two rungs a linear program may seem a little worse, which a long reach magnifies. */
    double cautious =
        growth->exponent < SUPERLINEAR ? MIN_OF(growth->exponent, 1) : growth->exponent;
    if (growth->memory_exponent <= 0 &&
        span_reaching(growth, cautious, high->seconds, LEAST_AIM * seconds) > ladder->largest_span)
        return 0;
    if (ladder->ran_out) return rung_span(&ladder->rungs[ladder->count - 1]);

    double by_time = span_reaching(growth, growth->least_exponent, high->seconds, AIM * seconds);
    double by_memory = span_reaching(growth, growth->memory_exponent, high->mb, AIM * mb);
    return (int)MIN_OF(ceil(MIN_OF(by_time, by_memory)), ladder->largest_span);
}

Growth growth_of(const Ladder *ladder) {
    Growth growth = {*ladder};
    if (!ladder_pick_pair(ladder, &growth.low, &growth.high)) return (Growth){0};

    /* A time too short to measure counts as the least that can be, which only lowers the exponent.
     */
    double ratio = growth.high.seconds / MAX_OF(growth.low.seconds, ladder_clear_seconds(ladder));
    growth.exponent = exponent_between(growth.low.size, growth.high.size, ratio);
    growth.least_exponent = exponent_between(growth.low.size, growth.high.size, ratio / NOISE);

    /* A collector's heap grows in leaps. */
    if (!ladder->limits.slack_mb) find_memory_exponent(&growth);
    growth.failing_span = forecast_failing_span(&growth);
    return growth.exponent >= SUPERLINEAR || growth.failing_span ? growth : (Growth){0};
}

Growth growth_survey(Subject *subject, SizeCap cap, double deadline) {
    Ascent ascent = {subject, RUNG_SECONDS, deadline};
    Ladder ladder;
    if (!subject->launch || !ladder_begin(&ascent, cap, &ladder)) return (Growth){0};
    ladder_choose_family(&ascent, &ladder);
    if (ladder.count) ladder_fill(&ascent, &ladder);
    return growth_of(&ladder);
}

/* The span at which a run should take that long. */
static int span_taking(const Growth *growth, double seconds) {
    double span =
        span_reaching(growth, MAX_OF(growth->exponent, SUPERLINEAR), growth->high.seconds, seconds);
    return (int)MIN_OF(round(span), growth->ladder.largest_span);
}

/* Growth that is too steep to be noise needs no second look. Where time or memory leaps too fast
 * for one, the survey stands as well. */
static void climb_again(const Ascent *ascent, Growth *growth) {
    Ladder again = growth->ladder;
    bool was_stopped = again.rungs[again.count - 1].is_stopped;
    if (growth->memory_exponent > 0 || (was_stopped && growth->least_exponent > STEEP)) return;

    again.count = 0;
    int top = span_taking(growth, TOP_RUNG_SECONDS);
    int low = span_taking(growth, TOP_RUNG_SECONDS / (again.limits.slack_mb ? 3 : 8));
    ladder_climb(ascent, &again, top);
    ladder_climb(ascent, &again, MIN_OF(low, top - 1));
    ladder_fill(ascent, &again);
    if (!again.ran_out && ladder_pick_pair(&again, &(Rung){0}, &(Rung){0}))
        *growth = growth_of(&again);
}

static HotLines sample(const Subject *subject, const Solution *solution, const Growth *growth) {
    OWNED_INPUT Input input = {0};
    ladder_map(subject->problem->format, &growth->ladder,
               span_taking(growth, 2 * SAMPLED_RUNG_SECONDS) + 1, &input);
    return hot_lines_sample(subject, solution, &input,
                            growth->ladder.base.seconds + SAMPLED_RUNG_SECONDS);
}

void growth_refine(Subject *subject, const Solution *solution, double deadline, Growth *growth) {
    if (!growth_is_known(growth)) return;

    /* The sampler runs beside the ladder, since the user waits for both. */
    HotLines *hot = memory_shared(sizeof *hot);
    subject_rest(subject);
    pid_t sampler = child_fork();
    if (!sampler) {
        *hot = sample(subject, solution, growth);
        _exit(0);
    }

    climb_again(&(Ascent){subject, 2 * TOP_RUNG_SECONDS, deadline}, growth);
    child_wait(sampler);
    if (growth_is_known(growth)) growth->hot = *hot;
    memory_unshare(hot, sizeof *hot);

    OWNED char *text = growth_text(growth, false);
    if (growth->failing_span)
        notice("likely %s: %.2f s at %dx%d points past the limit",
               growth->memory_exponent > 0 ? "too slow or too large" : "too slow",
               growth->high.seconds, growth->high.size.rows, growth->high.size.cols);
    else if (text)
        notice("%s", text);
}

void growth_revise(Growth *growth, const Map *map, const Outcome *outcome) {
    HotLines hot = growth->hot;
    ladder_add(&growth->ladder, map, outcome);
    *growth = growth_of(&growth->ladder);
    growth->hot = hot;

    int span = map_height(map) + map->cols;
    if (growth->failing_span) growth->failing_span = MAX_OF(growth->failing_span, span + 1);
    if (span >= growth->ladder.largest_span) growth->failing_span = 0;
}

bool growth_may_be_steeper(const Growth *growth) {
    bool warms_up = growth->ladder.limits.slack_mb;
    return growth_is_textbook(growth) && warms_up && !growth->is_counted;
}

bool growth_is_beside_the_point(const Growth *growth, long cells) {
    if (!growth_is_textbook(growth)) return false;
    double seconds = growth->high.seconds * (double)cells / (double)size_cells(growth->high.size);
    return seconds < FAR_BELOW * growth->ladder.limits.seconds;
}

bool growth_admits(const Growth *growth, double exponent) {
    /* Besides the noise in the ratio, the short run may be off by the least that can be timed. */
    double low_seconds = growth->low.seconds + ladder_clear_seconds(&growth->ladder);
    return exponent > exponent_between(growth->low.size, growth->high.size,
                                       growth->high.seconds / NOISE / low_seconds);
}

typedef struct {
    Size size;
    uint64_t all, hot; /* runs of lines; 0 if the program did not end */
} Counted;

static Counted count_lines(LineCounter *counter, const Growth *growth, int span, double deadline) {
    OWNED_INPUT Input input = {0};
    LineCounts counts = {0};
    Outcome outcome;
    ladder_map(counter->subject->problem->format, &growth->ladder, span, &input);
    Counted counted = {size_of(input.maps)};
    subject_measure(counter->subject, &input, (Budget){RUN_FAST, COUNTING_SECONDS, deadline},
                    &outcome);

    if (outcome.ending == ENDED_NORMALLY && line_counter_take(counter, &counts, &(Error){0}))
        for (size_t i = 0; i < counts.files->count; i++) {
            counted.all += counts.files->lines[i].count;
            if (counts.files->lines[i].number == growth->hot.line)
                counted.hot = counts.files->lines[i].count;
        }

    line_counts_free(&counts);
    return counted;
}

void growth_count_lines(const Subject *subject, const Solution *solution, double deadline,
                        Growth *growth) {
    OWNED_LINE_COUNTER LineCounter counter = {0};
    /* A program that looks like a textbook search is counted too, since noise can make it look so.
     */
    if (!growth_is_known(growth) || time_is_up(deadline) ||
        !line_counter_open_beside(subject, solution, &counter))
        return;

    /* Counting is many times slower, and needs no long runs. */
    int span = rung_span(&growth->low);
    Counted low = count_lines(&counter, growth, span * 3 / 4, deadline);
    Counted high = low.all ? count_lines(&counter, growth, span, deadline) : low;
    growth->hot.runs = high.hot;
    growth->hot.size = high.size;
    if (!high.all || size_cells(low.size) == size_cells(high.size)) return;

    /* Lines do not show work that hides in a library, such as the search of a list. */
    double exponent = exponent_between(low.size, high.size, (double)high.all / (double)low.all);
    growth->is_counted = growth_admits(growth, exponent);
    if (growth->is_counted) growth->exponent = exponent;
}

bool growth_is_exponential(const Growth *growth) {
    return growth->exponent > STEEP;
}

bool growth_is_textbook(const Growth *growth) {
    return growth_is_known(growth) &&
           growth->exponent - growth->ladder.textbook_exponent < SUPERLINEAR - 1 &&
           growth->memory_exponent <= 0;
}

static void append_rate(char **text, double exponent, bool is_least) {
    if (exponent > STEEP)
        text_append(text, "exponentially");
    else if (exponent < SUPERLINEAR)
        text_append(text, "only with the cells");
    else
        text_append(text, "%sas cells^%.1f", is_least ? "at least " : "", exponent);
}

static void append_rung(char **text, const Rung *rung, bool of_memory) {
    if (of_memory)
        text_append(text, "%.0f MB", rung->mb);
    else
        text_append(text, "%.2f s", rung->seconds);
    text_append(text, " at %dx%d", rung->size.rows, rung->size.cols);
}

char *growth_text(const Growth *growth, bool of_memory) {
    if (!growth_is_known(growth)) return NULL;
    of_memory &= growth->memory_exponent > 0;
    const Rung *high = &growth->high;

    char *text = text_format("%s grows ", of_memory ? "memory" : "time");
    double exponent = of_memory ? growth->memory_exponent : growth->exponent;
    append_rate(&text, exponent, high->is_stopped && !growth->is_counted);
    text_append(&text, " on %s: ", ladder_family_words(&growth->ladder));

    append_rung(&text, of_memory ? &growth->memory_low : &growth->low, of_memory);
    text_append(&text, high->is_stopped ? ", over " : ", ");
    append_rung(&text, high, of_memory);
    return text;
}
