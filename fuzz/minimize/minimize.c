#include "fuzz/minimize/minimize.h"

#include "fuzz/minimize/escape.h"
#include "fuzz/minimize/tactics.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

/* Shares of the effort. A sweep that would prove the result the smallest is worth the most. */
#define FIRST_LOOK 0.125
#define PROOF 1.5
#define PARTIAL_SWEEP 0.25
#define RESTARTS 0.4
#define LARGE_RESTARTS 0.03

/* The first sweep and the first restarts take at most this many runs, however cheap those are. */
enum { FIRST_SWEEP_RUNS = 2000, FIRST_RESTART_RUNS = 20000 };

/* With time for fewer runs than this, restarts are skipped: they would seldom find another failure,
 * and never have time to shrink it. */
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
                           MIN_OF(effort * RESTARTS, FIRST_RESTART_RUNS * shrinker->run_seconds));

    bool settled = swept || shrink_best(shrinker);
    bool is_small = input_cells(&shrinker->best) <= SMALL_INPUT;

    /* Sweeps and restarts take turns, for as long as a restart finds a smaller input. */
    while (!swept && !shrinker_must_stop(shrinker)) {
        bool can_prove = escape_can_sweep_all(shrinker, effort * PROOF);
        swept = escape_by_sweep(shrinker, effort * (can_prove ? PROOF : PARTIAL_SWEEP));
        if (swept) break;

        double seconds = effort * (is_small ? RESTARTS : LARGE_RESTARTS);
        if (seconds < LEAST_RESTART_RUNS * shrinker->run_seconds) break;
        if (!escape_by_restarts(shrinker, seconds)) break;
    }
    if (!swept && settled) settled = shrink_best(shrinker);

    bool all_smaller_pass = swept && !shrinker->all.skips_values && !shrinker->fails_otherwise;
    return (Minimality){
        .proven = all_smaller_pass && shrinker->best.count == 1,
        .cleared_cells = shrinker->cleared_cells,
        .settled = settled && !shrinker->has_dropped,
        .cut_short = !swept && shrinker_must_stop(shrinker),
    };
}

static Shrinker *open_shrinker(Judge *judge, const MinimizeOptions *options, const Input *input,
                               const Trial *trial) {
    Shrinker *shrinker = memory_zeroed(1, sizeof *shrinker);
    shrinker->judge = judge;
    shrinker->format = judge_format(judge);
    shrinker->cap = options->cap;
    shrinker->rng = rng_for(options->seed, 0);
    shrinker->target = *trial;
    shrinker->run_seconds = 1;
    input_copy(&shrinker->best, input);

    enumeration_begin(&shrinker->all, shrinker->format, (SizeCap){0});
    shrinker->cleared_cells = MIN_OF(options->cleared_cells, shrinker->all.max_cells);
    shrinker->swept = shrinker->all.up_to[shrinker->cleared_cells];
    return shrinker;
}

/* Checks the program's host on the failing input, and measures what a tiny map costs. */
static void warm_up(Shrinker *shrinker, const Input *input) {
    /* A host that hides this very failure loses the runner's trust once a cold run differs. */
    Budget cold = shrinker->budget;
    cold.mode = RUN_COLD;
    bool may_have_host = shrinker->judge->subject->launch;
    bool is_cheap = !cold.leniency && input_cells(input) <= SMALL_INPUT;
    if (may_have_host && is_cheap && !shrinker_try(shrinker, input))
        judge_run(shrinker->judge, input, cold, &shrinker->last);

    shrinker->candidate.count = 1;
    for (uint64_t index = 0; index < MIN_OF(3, enumeration_total(&shrinker->all)); index++) {
        enumeration_map(&shrinker->all, index, shrinker->candidate.maps);
        if (shrinker_try(shrinker, &shrinker->candidate)) break;
    }
}

/* Whether the best input also fails when run cold and in full. The user's interrupt does not lose
 * it. */
static bool confirm_best(Shrinker *shrinker) {
    InterruptShield shield = interrupts_shield();
    bool stands = shrinker->confirm_each ||
                  judge_confirm(shrinker->judge, &shrinker->best, &shrinker->best_trial);
    interrupts_unshield(shield);

    Verdict was = shrinker->target.verdict;
    Verdict is = shrinker->best_trial.verdict;
    return stands && (is == was || is == VERDICT_NONDETERMINISTIC || was == VERDICT_UNFINISHED);
}

/* One way to minimize. */
typedef struct {
    Budget budget;
    bool confirm_each; /* for a failure that fast runs show more often than cold ones */
} Attempt;

/* Returns false, changing nothing but the counts in `result`, if its result does not stand. */
static bool make_attempt(Judge *judge, const MinimizeOptions *options, Attempt attempt,
                         Input *input, Trial *trial, Minimality *result) {
    OWNED Shrinker *shrinker = open_shrinker(judge, options, input, trial);
    shrinker->budget = attempt.budget;
    shrinker->confirm_each = attempt.confirm_each;
    warm_up(shrinker, input);
    Minimality found = search(shrinker, options->effort);
    if (found.cleared_cells < size_least_cells(shrinker->format)) found.cleared_cells = 0;

    bool is_smaller = !input_equal(&shrinker->best, input);
    bool stands = !is_smaller || confirm_best(shrinker);
    if (stands && is_smaller) {
        input_copy(input, &shrinker->best);
        *trial = shrinker->best_trial;
    }

    /* A lenient run lets maps pass that are timeouts by the ordinary rule, and one pass of an
     * erratic program is no evidence about that map. */
    if (!stands || attempt.budget.leniency > 0 || trial->verdict == VERDICT_NONDETERMINISTIC)
        found = (Minimality){.cut_short = found.cut_short || !stands};
    found.runs = result->runs + shrinker->runs;
    found.maps = result->maps + shrinker->maps;
    *result = found;
    input_free(&shrinker->best);
    input_free(&shrinker->candidate);
    return stands;
}

Minimality minimize(Judge *judge, const MinimizeOptions *options, Input *input, Trial *trial) {
    Minimality result = {.cut_short = true};
    Budget budget = judge_neighbour_budget(judge, trial, options->deadline);

    /* An endless loop shows in a brief run, which lets it shrink far before it is run in full. */
    if (trial->verdict == VERDICT_UNFINISHED || trial->verdict == VERDICT_TIMEOUT) {
        Attempt brief = {budget};
        brief.budget.deadline =
            time_share(options->deadline, SLOW_RUN_SHARE, LOOP_SHRINKING_SECONDS);
        bool is_done = input_cells(input) <= LOOP_CELLS &&
                       make_attempt(judge, options, brief, input, trial, &result);

        budget.seconds = 0;
        budget.leniency = TIMEOUT_LENIENCY;
        double run_seconds = 2 * subject_time_limit(judge->subject) * (1 + TIMEOUT_LENIENCY);
        if (is_done || trial->verdict == VERDICT_UNFINISHED ||
            time_is_up(options->deadline - run_seconds))
            return result;
    }

    bool is_erratic = trial->verdict == VERDICT_NONDETERMINISTIC;
    if (is_erratic || !make_attempt(judge, options, (Attempt){budget}, input, trial, &result))
        make_attempt(judge, options, (Attempt){budget, .confirm_each = true}, input, trial,
                     &result);
    return result;
}

char *minimality_text(const Minimality *minimality, const Input *input) {
    if (minimality->proven) return text_copy("smallest possible: every smaller map passes");

    const char *words = "smallest found";
    if (minimality->cut_short) words = "smallest found before time ran out";
    if (minimality->settled) words = "no row, column or cell can go";
    char *text = text_copy(words);

    /* Beside a much larger input, that tiny maps pass says nothing. */
    if (minimality->cleared_cells > 1 && input_cells(input) <= 4L * minimality->cleared_cells)
        text_append(&text, "; every map up to %d cells passes", minimality->cleared_cells);
    return text;
}
