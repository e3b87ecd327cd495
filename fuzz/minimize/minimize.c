#include "fuzz/minimize/minimize.h"

#include "fuzz/minimize/escape.h"
#include "fuzz/minimize/tactics.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <string.h>

/* A timeout is kept only while it outlasts the limit by this factor, so that it stays one. */
#define TIMEOUT_MARGIN 1.5

/* An endless loop shows within so many seconds, so small timeouts try that first. */
#define LOOP_SECONDS 0.3
enum { LOOP_CELLS = 200 };

/* A candidate may take that long, and so many times what a small failing input does. */
enum { SLOWER_FACTOR = 3 };

/* Shares of the effort. A sweep that would prove the result the smallest is worth the most. */
#define FIRST_LOOK 0.125
#define PROOF 1.5
#define PARTIAL_SWEEP 0.25
#define RESTARTS 0.4
#define LARGE_RESTARTS 0.03

/* The first look takes at most so many runs, however cheap they are. */
enum { FIRST_SWEEP_RUNS = 2000, FIRST_RESTART_RUNS = 20000 };

/* Fewer seldom find another failure, and never have time to shrink it. */
enum { LEAST_RESTART_RUNS = 60 };

static bool shrink_best(Shrinker *shrinker) {
    OWNED_INPUT Input current = {0};
    input_copy(&current, &shrinker->best);
    return tactics_shrink(shrinker, &current);
}

static Minimality search(Shrinker *shrinker, double effort) {
    /* Most faults show on a tiny map, and passing runs are cheap, so look there first. */
    bool swept = escape_by_sweep(
        shrinker, MIN_OF(effort * FIRST_LOOK, FIRST_SWEEP_RUNS * shrinker->run_seconds));
    if (!swept && input_cells(&shrinker->best) > 100)
        escape_by_restarts(shrinker,
                           MIN_OF(effort * FIRST_LOOK, FIRST_RESTART_RUNS * shrinker->run_seconds));
    bool settled = swept || shrink_best(shrinker);
    bool is_small = input_cells(&shrinker->best) <= SMALL_INPUT;
    while (!swept && !shrinker_must_stop(shrinker)) {
        swept = escape_by_sweep(
            shrinker,
            effort * (escape_can_sweep_all(shrinker, effort * PROOF) ? PROOF : PARTIAL_SWEEP));
        double seconds = effort * (is_small ? RESTARTS : LARGE_RESTARTS);
        if (swept || seconds < LEAST_RESTART_RUNS * shrinker->run_seconds ||
            !escape_by_restarts(shrinker, seconds))
            break;
    }
    if (!swept && settled) settled = shrink_best(shrinker);
    return (Minimality){
        .proven = swept && !shrinker->fails_otherwise && shrinker->best.count == 1,
        .cleared_cells = shrinker->cleared_cells,
        .settled = settled && !shrinker->has_dropped,
        .cut_short = !swept && shrinker_must_stop(shrinker),
    };
}

/* Runs a small failing input fast and, if that passes, cold: a host that hides this very failure
 * then loses the runner's trust. A candidate that takes far longer has another fault, such as an
 * endless loop, and is not waited for. */
static void rerun_target(Shrinker *shrinker, const Input *input) {
    Subject *subject = shrinker->subject;
    double began = clock_now();
    if (!shrinker_try(shrinker, input)) trial_repeat(subject, input, RUN_COLD, &shrinker->last);
    subject_limit_runs(subject,
                       LOOP_SECONDS + SLOWER_FACTOR * MAX_OF(clock_now() - began,
                                                             shrinker->target.outcome.cpu_seconds));
}

/* Measures what a tiny map costs. */
static void warm_up(Shrinker *shrinker) {
    shrinker->candidate.count = 1;
    for (uint64_t index = 0; index < MIN_OF(3, enumeration_total(&shrinker->all)); index++) {
        enumeration_map(&shrinker->all, index, shrinker->candidate.maps);
        if (shrinker_try(shrinker, &shrinker->candidate)) break;
    }
}

static Minimality search_from(Shrinker *shrinker, const MinimizeOptions *options, double patience,
                              double deadline, const Input *input) {
    Subject *subject = shrinker->subject;
    input_copy(&shrinker->best, input);
    shrinker->cleared_cells = MIN_OF(options->cleared_cells, shrinker->all.max_cells);
    shrinker->swept = shrinker->all.up_to[shrinker->cleared_cells];
    shrinker->fails_otherwise = false;
    memset(shrinker->rejected, 0, sizeof shrinker->rejected);
    subject->patience = patience;
    subject->deadline = deadline;
    if (subject->launch && shrinker->target.verdict != VERDICT_TIMEOUT &&
        input_cells(input) <= SMALL_INPUT)
        rerun_target(shrinker, input);
    warm_up(shrinker);
    Minimality found = search(shrinker, options->effort);
    subject->patience = 1;
    subject->deadline = 0;
    return found;
}

/* One attempt. Returns false, changing nothing, if cold runs do not bear its result out. */
static bool attempt(Shrinker *shrinker, const MinimizeOptions *options, double patience,
                    double deadline, Input *input, Trial *trial, Minimality *result) {
    Subject *subject = shrinker->subject;
    Minimality found = search_from(shrinker, options, patience, deadline, input);
    if (!input_equal(&shrinker->best, input)) {
        Trial *best = &shrinker->best_trial;
        if (!oracle_input(&subject->oracle, &shrinker->best, &best->expected, &subject->trouble))
            return false;

        InterruptShield shield = interrupts_shield();
        bool stands = shrinker->confirm_each || (patience < 1 ? trial_fails_slowly : trial_confirm)(
                                                    subject, &shrinker->best, best);
        interrupts_unshield(shield);
        if (!stands ||
            (best->verdict != trial->verdict && best->verdict != VERDICT_NONDETERMINISTIC))
            return false;
        input_copy(input, &shrinker->best);
        *trial = *best;
    }
    *result = found;
    /* A run with little patience fails more than it should, never less; but a greater patience
     * lets maps pass that are timeouts by the ordinary rule. */
    if (patience > 1) *result = (Minimality){.cut_short = found.cut_short};
    return true;
}

static Shrinker *open_shrinker(Subject *subject, const MinimizeOptions *options,
                               const Trial *trial) {
    Shrinker *shrinker = memory_zeroed(1, sizeof *shrinker);
    shrinker->subject = subject;
    shrinker->format = subject->problem->format;
    shrinker->cap = options->cap;
    shrinker->rng = rng_for(options->seed, 0);
    shrinker->target = *trial;
    shrinker->run_seconds = 1;
    const Format *format = shrinker->format;
    shrinker->fits_always = !enumeration_has_misfits(format) && format->min_side == 1 &&
                            (format_has_free_ends(format) || !(format->start || format->goal));
    enumeration_begin(&shrinker->all, shrinker->format, (SizeCap){0});
    return shrinker;
}

/* Completes the result. */
static Minimality close_shrinker(Shrinker *shrinker, Minimality result) {
    if (result.cleared_cells < size_least_cells(shrinker->format)) result.cleared_cells = 0;
    result.runs = shrinker->runs;
    result.maps = shrinker->maps;
    input_free(&shrinker->best);
    input_free(&shrinker->candidate);
    free(shrinker);
    return result;
}

static double loop_patience(const Subject *subject) {
    return MIN_OF(0.5, LOOP_SECONDS / 2 / subject_time_limit(subject));
}

Minimality minimize_loop(Subject *subject, const MinimizeOptions *options, Input *input,
                         const Trial *trial) {
    Shrinker *shrinker = open_shrinker(subject, options, trial);
    Minimality result = search_from(shrinker, options, loop_patience(subject),
                                    clock_now() + options->seconds, input);
    input_copy(input, &shrinker->best);
    return close_shrinker(shrinker, result);
}

Minimality minimize(Subject *subject, const MinimizeOptions *options, Input *input, Trial *trial) {
    Shrinker *shrinker = open_shrinker(subject, options, trial);
    bool is_timeout = trial->verdict == VERDICT_TIMEOUT, done = false;
    double patience = is_timeout ? TIMEOUT_MARGIN : 1;
    /* Confirming the result takes two cold runs, which are no slower than the one that failed. */
    double reserve = is_timeout ? 2 * subject_time_limit(subject)
                                : MIN_OF(2 * trial->outcome.cpu_seconds, options->seconds / 2);
    double began = clock_now(), deadline = began + options->seconds - reserve;
    Minimality result = {.cut_short = true};
    if (is_timeout && input_cells(input) / input->count <= LOOP_CELLS)
        done = attempt(shrinker, options, loop_patience(subject), began + options->seconds / 2,
                       input, trial, &result);
    if (!done && trial->verdict != VERDICT_NONDETERMINISTIC)
        done = attempt(shrinker, options, patience, deadline, input, trial, &result);
    shrinker->confirm_each = true;
    if (!done) attempt(shrinker, options, patience, deadline, input, trial, &result);
    /* One pass of an erratic program is no evidence about that map. */
    if (trial->verdict == VERDICT_NONDETERMINISTIC)
        result = (Minimality){.cut_short = result.cut_short};
    return close_shrinker(shrinker, result);
}

char *minimality_text(const Minimality *minimality) {
    if (minimality->proven) return text_copy("smallest possible: every smaller map passes");
    char *text = text_copy(minimality->settled     ? "no row, column or cell can go"
                           : minimality->cut_short ? "smallest found before time ran out"
                                                   : "smallest found");
    if (minimality->cleared_cells > 1)
        text_append(&text, "; every map up to %d cells passes", minimality->cleared_cells);
    return text;
}
