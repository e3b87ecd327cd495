#include "fuzz/minimize/shrinker.h"
#include "fuzz/problem/oracle.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <string.h>

/* A timeout is kept only while it outlasts the limit by this factor, so that it stays one. */
#define TIMEOUT_MARGIN 1.5

/* An endless loop shows within this share of the limit, so small timeouts try that first. */
#define LOOP_PATIENCE 0.03

/* Simulating a long corridor costs more than running most programs on it, so only the result is. */
enum { CANDIDATE_BUDGET = 10000 };

bool shrinker_must_stop(const Shrinker *shrinker) {
    return interrupted() || clock_now() >= shrinker->deadline;
}

bool shrinker_try(Shrinker *shrinker, const Input *candidate) {
    Subject *subject = shrinker->subject;
    Trial *trial = &shrinker->last;
    if (shrinker_must_stop(shrinker)) return false;
    shrinker->runs++;
    shrinker->maps += (uint64_t)candidate->count;
    oracle_input_within(CANDIDATE_BUDGET, subject->problem, candidate, &trial->expected);
    trial_repeat(subject, candidate, subject->is_fragile ? RUN_COLD : RUN_FAST, trial);
    if (shrinker->confirm_each && trial->verdict != VERDICT_AGREE)
        trial_confirm(subject, candidate, trial);
    if (!trial_fails_alike(&shrinker->target, trial)) return false;
    if (input_is_smaller(shrinker->format, candidate, &shrinker->best)) {
        input_copy(&shrinker->best, candidate);
        shrinker->best_trial = *trial;
    }
    return true;
}

static bool shrink_best(Shrinker *shrinker) {
    static Input current;
    input_copy(&current, &shrinker->best);
    return tactics_shrink(shrinker, &current);
}

static Minimality search(Shrinker *shrinker, uint64_t budget) {
    /* Most faults show on a tiny map, and passing runs are cheap, so look there first. */
    bool swept = escape_by_sweep(shrinker, MIN_OF(budget / 8, 2000));
    if (!swept && input_cells(&shrinker->best) > 100)
        escape_by_restarts(shrinker, MIN_OF(budget / 8, 20000));
    bool settled = swept || shrink_best(shrinker);
    bool is_small = input_cells(&shrinker->best) <= SMALL_INPUT;
    while (!swept && !shrinker_must_stop(shrinker)) {
        swept = escape_by_sweep(shrinker, is_small ? budget : budget / 8);
        if (swept || !escape_by_restarts(shrinker, is_small ? budget / 3 : budget / 30)) break;
    }
    if (!swept && settled) settled = shrink_best(shrinker);
    return (Minimality){
        .proven = swept && !shrinker->fails_otherwise && shrinker->best.count == 1,
        .cleared_cells = shrinker->cleared_cells,
        .settled = settled,
        .cut_short = !swept && shrinker_must_stop(shrinker),
    };
}

/* One attempt. Returns false, changing nothing, if cold runs do not bear its result out. */
static bool attempt(Shrinker *shrinker, const MinimizeOptions *options, double patience,
                    Input *input, Trial *trial, Minimality *result) {
    Subject *subject = shrinker->subject;
    input_copy(&shrinker->best, input);
    shrinker->cleared_cells = MIN_OF(options->cleared_cells, shrinker->all.max_cells);
    shrinker->swept = shrinker->all.up_to[shrinker->cleared_cells];
    shrinker->fails_otherwise = false;
    memset(shrinker->rejected, 0, sizeof shrinker->rejected);
    subject->patience = patience;
    /* Only a cold run of a fragile subject is safe, and that costs a process. */
    int pace = subject->is_fragile ? 2000 : subject->pace;
    Minimality found = search(shrinker, (uint64_t)(options->effort * pace));
    subject->patience = 1;

    if (!input_equal(&shrinker->best, input)) {
        Trial *best = &shrinker->best_trial;
        oracle_input(subject->problem, &shrinker->best, &best->expected);
        if (patience < 1) best->outcome.was_cold = false; /* that run proves nothing */
        InterruptShield shield = interrupts_shield();
        bool stands = shrinker->confirm_each || trial_confirm(subject, &shrinker->best, best);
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

Minimality minimize(Subject *subject, const MinimizeOptions *options, Input *input, Trial *trial) {
    static Shrinker shrinker;
    double began = clock_now();
    shrinker = (Shrinker){.subject = subject,
                          .format = subject->problem->format,
                          .cap = options->cap,
                          .rng = rng_for(options->seed, 0),
                          .target = *trial,
                          .best = shrinker.best};
    enumeration_begin(&shrinker.all, shrinker.format, (SizeCap){0});
    bool is_timeout = trial->verdict == VERDICT_TIMEOUT, was_cold_only = subject->cold_only;
    Minimality result = {.cut_short = true};
    bool done = false;
    if (is_timeout && input_cells(input) / input->count <= 200) {
        shrinker.deadline = began + options->seconds / 2;
        done = attempt(&shrinker, options, LOOP_PATIENCE, input, trial, &result);
        subject->cold_only = was_cold_only;
    }
    shrinker.deadline = began + options->seconds;
    /* A timeout shows only once it has run its course, so no run starts that could not end in time.
     */
    if (is_timeout) shrinker.deadline -= 2 * TIMEOUT_MARGIN * subject_time_limit(subject);
    if (!done && trial->verdict != VERDICT_NONDETERMINISTIC)
        done = attempt(&shrinker, options, is_timeout ? TIMEOUT_MARGIN : 1, input, trial, &result);
    shrinker.confirm_each = true;
    if (!done) attempt(&shrinker, options, is_timeout ? TIMEOUT_MARGIN : 1, input, trial, &result);
    /* One pass of an erratic program is no evidence about that map. */
    if (trial->verdict == VERDICT_NONDETERMINISTIC)
        result = (Minimality){.cut_short = result.cut_short};
    result.runs = shrinker.runs;
    result.maps = shrinker.maps;
    return result;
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
