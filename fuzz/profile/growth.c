#include "fuzz/profile/growth.h"

#include "fuzz/profile/line_counts.h"
#include "grid/memory.h"

#include <errno.h>
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

/* CPU seconds: at which a survey's run is stopped; that the top rung should take, once the machine
 * is quiet; for sampling; for counting. */
#define STOP_SECONDS 0.5
#define TOP_SECONDS 0.6
#define SAMPLING_SECONDS 0.5
#define COUNTING_SECONDS 1.5

/* Caches alone make a linear search look a little worse than that. */
#define SUPERLINEAR 1.45

/* The least memory that can be told from nothing. */
#define CLEAR_MB 2.5

/* No noise gives this exponent and a run that has to be stopped, both. */
#define STEEP 4.5

/* How far past a limit the forecast must be: to aim at, and to be worth trying the largest map. */
#define AIM 1.3
#define LEAST_AIM 1.15

/* A busy machine may stretch one run against another by this much. */
#define NOISE 1.5

static const Rung *low_rung(const Growth *growth) {
    return &growth->rungs.items[growth->rungs.low];
}

static const Rung *high_rung(const Growth *growth) {
    return &growth->rungs.items[growth->rungs.high];
}

/* In cells, of a quantity that has grown by `ratio` from one size to the other. */
static double exponent_between(Size low, Size high, double ratio) {
    return log(ratio) / log((double)high.rows * high.cols / low.rows / low.cols);
}

/* The span at which `value`, that of the top rung, has grown to `goal`. */
static double span_reaching(const Growth *growth, double exponent, double value, double goal) {
    return exponent > 0 ? rung_span(high_rung(growth)) * pow(goal / value, 0.5 / exponent)
                        : INFINITY;
}

/* A time too short to measure counts as the least that can be, which only lowers the exponent. */
static void find_time_exponents(Growth *growth) {
    const Rung *low = low_rung(growth), *high = high_rung(growth);
    double ratio = high->seconds / MAX_OF(low->seconds, CLEAR_SECONDS);
    growth->exponent = exponent_between(low->size, high->size, ratio);
    growth->least_exponent = exponent_between(low->size, high->size, ratio / NOISE);
}

/* From the lowest rung whose memory can be measured. */
static void find_memory_exponent(Growth *growth) {
    const Rung *low = growth->rungs.items, *high = high_rung(growth);
    while (low < high && low->mb < CLEAR_MB) low++;
    if (low == high || high->mb < NOISE * low->mb) return;
    double exponent = exponent_between(low->size, high->size, high->mb / low->mb);
    growth->memory_exponent = exponent >= SUPERLINEAR ? exponent : 0;
    growth->memory_low = *low;
}

static double span_passing_limits(const Limits *limits, const Growth *growth) {
    const Rung *high = high_rung(growth);
    double mb = (double)(limits->memory_mb + limits->slack_mb);
    return MIN_OF(
        span_reaching(growth, growth->least_exponent, high->seconds, AIM * 2 * limits->seconds),
        span_reaching(growth, growth->memory_exponent, high->mb, AIM * mb));
}

static int forecast_failing_span(const Ladder *ladder, const Growth *growth) {
    const Limits *limits = &ladder->subject->launch->limits;
    /* Between two rungs a linear program may seem a little worse, which a long reach magnifies. */
    double cautious =
        growth->exponent < SUPERLINEAR ? MIN_OF(growth->exponent, 1) : growth->exponent;
    if (growth->memory_exponent <= 0 &&
        span_reaching(growth, cautious, high_rung(growth)->seconds,
                      LEAST_AIM * 2 * limits->seconds) > ladder->largest_span)
        return 0;
    return ladder->ran_out
               ? rung_span(&ladder->stopped)
               : (int)MIN_OF(ceil(span_passing_limits(limits, growth)), ladder->largest_span);
}

/* From rungs that have a pair. Nothing, unless that is notable. */
static Growth conclude(const Ladder *ladder, const Rungs *rungs) {
    Growth growth = {*rungs, ladder->base};
    find_time_exponents(&growth);
    /* A collector's heap grows in leaps. */
    if (!ladder->subject->launch->limits.slack_mb) find_memory_exponent(&growth);
    growth.is_sure =
        growth.memory_exponent > 0 || (ladder->stopped.is_stopped && growth.least_exponent > STEEP);
    growth.failing_span = forecast_failing_span(ladder, &growth);
    return growth.exponent >= SUPERLINEAR || growth.failing_span ? growth : (Growth){0};
}

Growth growth_survey(Subject *subject, SizeCap cap) {
    OWNED_LADDER Ladder ladder = {subject, cap};
    if (!subject->launch || !ladder_begin(&ladder, STOP_SECONDS)) return (Growth){0};
    Rungs rungs = ladder_choose_family(&ladder);
    return ladder_find_pair(&ladder, &rungs) ? conclude(&ladder, &rungs) : (Growth){0};
}

/* The span at which a run should take so long. */
static int span_taking(const Growth *growth, double seconds) {
    return (int)MIN_OF(2 * MAX_SIDE,
                       round(span_reaching(growth, MAX_OF(growth->exponent, SUPERLINEAR),
                                           high_rung(growth)->seconds, seconds)));
}

/* Where time or memory leaps too fast for that, the survey stands. */
static void climb_again(Ladder *ladder, Growth *growth) {
    Rungs again = {.family = growth->rungs.family};
    int top = MIN_OF(span_taking(growth, TOP_SECONDS), ladder->largest_span);
    int low = span_taking(growth, TOP_SECONDS / (ladder->subject->launch->limits.slack_mb ? 3 : 8));
    if (ladder_climb(ladder, &again, MIN_OF(low, top - 1)) < INFINITY)
        ladder_climb(ladder, &again, top);
    if (!ladder->ran_out && ladder_find_pair(ladder, &again)) *growth = conclude(ladder, &again);
}

static HotLines sample(const Subject *subject, const Solution *solution, SizeCap cap,
                       const Growth *growth) {
    OWNED_INPUT Input input = {0};
    ladder_map(subject->problem->format, growth->rungs.family, cap,
               span_taking(growth, 2 * SAMPLING_SECONDS) + 1, &input);
    return hot_lines_sample(subject, solution, &input, growth->base.seconds + SAMPLING_SECONDS);
}

/* The sampler runs beside the ladder, since the user waits for both. */
void growth_refine(Subject *subject, const Solution *solution, SizeCap cap, Growth *growth) {
    if (!growth_is_known(growth)) return;
    HotLines *hot = memory_shared(sizeof *hot);
    pid_t sampler = subject_fork(subject);
    if (sampler <= 0) *hot = sample(subject, solution, cap, growth);
    if (!sampler) _exit(0);
    OWNED_LADDER Ladder ladder = {subject, cap};
    if (!growth->is_sure && ladder_begin(&ladder, 2 * TOP_SECONDS)) climb_again(&ladder, growth);
    while (sampler > 0 && waitpid(sampler, NULL, 0) < 0 && errno == EINTR) {
    }
    if (growth_is_known(growth)) growth->hot = *hot;
    memory_unshare(hot, sizeof *hot);
    OWNED char *text = growth_text(growth);
    OWNED char *lines = hot_lines_text(&growth->hot);
    if (text) notice("%s%s%s", text, lines ? "; " : "", lines ? lines : "");
}

void growth_revise(const Subject *subject, Growth *growth, const Map *map, const Outcome *outcome) {
    Rung rung = {{map->rows, map->cols},
                 outcome->cpu_seconds - growth->base.seconds,
                 outcome->peak_mb - growth->base.mb};
    growth->failing_span = rung_span(&rung) * 3 / 2;
    if (!rungs_put_on_top(&growth->rungs, &rung)) return;
    find_time_exponents(growth);
    if (growth->memory_exponent > 0) find_memory_exponent(growth);
    double span = span_passing_limits(&subject->launch->limits, growth);
    growth->failing_span = (int)MIN_OF(MAX_OF(ceil(span), rung_span(&rung) + 1), 2 * MAX_SIDE);
}

typedef struct {
    Size size;
    uint64_t all, hot; /* runs of lines; 0 if the program did not end */
} Counted;

static Counted count_lines(LineCounter *counter, const Growth *growth, int span) {
    OWNED_INPUT Input input = {0};
    LineCounts counts = {0};
    Outcome outcome;
    ladder_map(counter->subject->problem->format, growth->rungs.family, (SizeCap){0}, span, &input);
    Counted counted = {{input.maps->rows, input.maps->cols}};
    subject_run(counter->subject, &input, RUN_FAST, &outcome);
    if (outcome.ending == ENDED_NORMALLY && line_counter_take(counter, &counts, &(Error){0}))
        for (size_t i = 0; i < counts.files->count; i++) {
            counted.all += counts.files->lines[i].count;
            if (counts.files->lines[i].number == growth->hot.line)
                counted.hot = counts.files->lines[i].count;
        }
    line_counts_free(&counts);
    return counted;
}

void growth_count_lines(const Subject *subject, const Solution *solution, Growth *growth) {
    OWNED_LINE_COUNTER LineCounter counter = {0};
    OWNED char *built = solution_built_folder(subject);
    Solution counting = *solution;
    counting.built = built;
    if (!growth_is_known(growth) ||
        !line_counter_open(subject->problem, &counting, &counter, &(Error){0}))
        return;
    /* Counting is many times slower, and needs no long runs. */
    int span = rung_span(low_rung(growth));
    subject_limit_runs(counter.subject, COUNTING_SECONDS);
    Counted low = count_lines(&counter, growth, span * 3 / 4);
    Counted high = low.all ? count_lines(&counter, growth, span) : low;
    growth->hot.runs = high.hot;
    growth->hot.size = high.size;
    if (!high.all || low.size.rows * low.size.cols == high.size.rows * high.size.cols) return;
    /* Lines do not show work that hides in a library, such as the search of a list. */
    double exponent = exponent_between(low.size, high.size, (double)high.all / (double)low.all);
    growth->is_counted = exponent > 0.9 * growth->least_exponent;
    if (growth->is_counted) growth->exponent = exponent;
}

char *growth_text(const Growth *growth) {
    if (!growth_is_known(growth)) return NULL;
    const Rung *low = low_rung(growth), *high = high_rung(growth);
    char *text = text_format(
        "time grows %sas cells^%.1f on %s: %.2f s at %dx%d, %s%.2f s at %dx%d",
        high->is_stopped && !growth->is_counted ? "at least " : "", growth->exponent,
        ladder_family_words(growth->rungs.family), low->seconds, low->size.rows, low->size.cols,
        high->is_stopped ? "stopped after " : "", high->seconds, high->size.rows, high->size.cols);
    if (growth->memory_exponent > 0)
        text_append(&text, "; memory as cells^%.1f: %.0f MB at %dx%d, %.0f MB at %dx%d",
                    growth->memory_exponent, growth->memory_low.mb, growth->memory_low.size.rows,
                    growth->memory_low.size.cols, high->mb, high->size.rows, high->size.cols);
    return text;
}
