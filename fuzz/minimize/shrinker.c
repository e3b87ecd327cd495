#include "fuzz/minimize/shrinker.h"

#include "fuzz/support/clock.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#define NOMINAL_RUN_SECONDS 1e-6

/* Simulating a long corridor costs more than running most programs on it, so only the result is. */
enum { CANDIDATE_BUDGET = 10000 };

static uint64_t hash_of(const Input *input) {
    uint64_t hash = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        hash = text_hash(hash ^ (uint64_t)map->cols << 32, map->cells, (size_t)map_size(map));
        for (int i = 0; i < MAX_NUMBERS; i++) hash = hash * 1000003 + (uint64_t)map->numbers[i];
    }
    return hash;
}

static void run(Shrinker *shrinker, const Input *candidate) {
    Subject *subject = shrinker->subject;
    bool is_measured = subject->launch || subject->is_fragile;
    double began = is_measured ? clock_now() : 0;
    shrinker->runs++;
    shrinker->maps += (uint64_t)candidate->count;
    subject->oracle.budget = CANDIDATE_BUDGET;
    trial_run(subject, candidate, subject->is_fragile ? RUN_COLD : RUN_FAST, &shrinker->last);
    subject->oracle.budget = ORACLE_BUDGET;
    if (shrinker->confirm_each && trial_failed(&shrinker->last))
        trial_confirm(subject, candidate, &shrinker->last);
    shrinker->has_dropped |= shrinker->last.verdict == VERDICT_TIMEOUT &&
                             shrinker->target.verdict != VERDICT_TIMEOUT && subject->patience < 1;
    double seconds = is_measured ? clock_now() - began : NOMINAL_RUN_SECONDS;
    shrinker->work += seconds;
    /* It follows the quick runs, since audits and large maps say nothing about the next tiny one.
     */
    shrinker->run_seconds =
        shrinker->runs == 1 ? seconds : MIN_OF(seconds, 1.02 * shrinker->run_seconds);
}

bool shrinker_try(Shrinker *shrinker, const Input *candidate) {
    shrinker->last.verdict = VERDICT_NONE;
    if (shrinker_must_stop(shrinker)) return false;
    uint64_t hash = hash_of(candidate), slot = hash % COUNT_OF(shrinker->rejected);
    if (shrinker->rejected[slot].hash == hash) {
        shrinker->last.verdict = shrinker->rejected[slot].verdict;
        shrinker->work += NOMINAL_RUN_SECONDS; /* so that a search among known maps still ends */
        return false;
    }
    if (!shrinker->fits_always && !problem_allows(shrinker->format, candidate)) {
        shrinker->last.verdict = VERDICT_AGREE; /* nothing fails on what is no input */
        shrinker->work += NOMINAL_RUN_SECONDS;
        return false;
    }
    run(shrinker, candidate);
    if (!trial_fails_alike(&shrinker->target, &shrinker->last)) {
        shrinker->rejected[slot].hash = hash;
        shrinker->rejected[slot].verdict = shrinker->last.verdict;
        return false;
    }
    if (input_is_smaller(shrinker->format, candidate, &shrinker->best)) {
        input_copy(&shrinker->best, candidate);
        shrinker->best_trial = shrinker->last;
    }
    return true;
}
