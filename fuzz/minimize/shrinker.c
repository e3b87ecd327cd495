#include "fuzz/minimize/shrinker.h"

#include "fuzz/support/policy.h"
#include "grid/memory.h"

static uint64_t hash_of(const Input *input) {
    uint64_t hash = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        size_t size = (size_t)map_size(map);
        hash ^= (uint64_t)map->cols << 32 ^ (uint64_t)map->further_layers << 16;
        hash = text_hash(hash, map->cells, size);
        if (map->values) hash = text_hash(hash, (const char *)map->values, size * sizeof(int));

        for (int i = 0; i < MAX_NUMBERS; i++) hash = hash * 1000003 + (uint64_t)map->numbers[i];
        for (const List *list = map->lists; list < map->lists + MAX_LISTS; list++) {
            size_t bytes = (size_t)list->count * (size_t)list->width * sizeof(int);
            if (bytes) hash = text_hash(hash, (const char *)list->entries, bytes);
            hash = hash * 1000003 + bytes;
        }
    }
    return hash;
}

static void run(Shrinker *shrinker, const Input *candidate) {
    const Subject *subject = shrinker->judge->subject;
    Trial *trial = &shrinker->last;
    bool is_measured = subject->launch || subject->is_fragile;
    double began = is_measured ? clock_now() : 0;
    Verdict verdict = judge_run(shrinker->judge, candidate, shrinker->budget, trial);
    if (verdict == VERDICT_ILLEGAL || verdict == VERDICT_UNJUDGED) return;
    if (shrinker->confirm_each && trial_failed(trial))
        judge_confirm(shrinker->judge, candidate, trial);

    double seconds = is_measured ? clock_now() - began : NOMINAL_RUN_SECONDS;
    shrinker->work += is_measured ? seconds : 0;
    /* It follows the quick runs, since audits and large maps say nothing about the next tiny one.
     */
    shrinker->run_seconds =
        shrinker->runs ? MIN_OF(seconds, 1.02 * shrinker->run_seconds) : seconds;
    shrinker->runs++;
    shrinker->maps += (uint64_t)candidate->count;
}

bool shrinker_try(Shrinker *shrinker, const Input *candidate) {
    shrinker->last.verdict = VERDICT_NONE;
    if (shrinker_must_stop(shrinker)) return false;
    shrinker->work += NOMINAL_RUN_SECONDS; /* so that a search among known maps still ends */

    uint64_t hash = hash_of(candidate);
    uint64_t slot = hash % COUNT_OF(shrinker->rejected);
    if (shrinker->rejected[slot].hash == hash) {
        shrinker->last.verdict = shrinker->rejected[slot].verdict;
        return false;
    }

    run(shrinker, candidate);
    Verdict verdict = shrinker->last.verdict;
    if (!trial_fails_alike(&shrinker->target, &shrinker->last)) {
        shrinker->has_dropped |= verdict == VERDICT_UNFINISHED || verdict == VERDICT_UNJUDGED;
        shrinker->rejected[slot].hash = hash;
        shrinker->rejected[slot].verdict = verdict;
        return false;
    }

    if (input_is_smaller(shrinker->format, candidate, &shrinker->best)) {
        input_copy(&shrinker->best, candidate);
        shrinker->best_trial = shrinker->last;
    }
    return true;
}

bool shrinker_adopt(Shrinker *shrinker, Input *input) {
    if (!shrinker_try(shrinker, &shrinker->candidate)) return false;
    input_copy(input, &shrinker->candidate);
    return true;
}

static int *quantity_in(Input *input, Quantity quantity) {
    Map *map = &input->maps[quantity.map];
    if (quantity.kind == QUANTITY_NUMBER) return &map->numbers[quantity.place];
    if (quantity.kind == QUANTITY_VALUE) return &map->values[quantity.place];
    return &map->lists[quantity.list].entries[quantity.place];
}

bool shrinker_lower(Shrinker *shrinker, Input *input, Quantity quantity, int least) {
    bool helped = false;
    int step = *quantity_in(input, quantity) - least;

    while (step > 0 && !shrinker_must_stop(shrinker)) {
        input_copy(&shrinker->candidate, input);
        *quantity_in(&shrinker->candidate, quantity) -= step;
        if (shrinker_adopt(shrinker, input))
            helped = true;
        else
            step /= 2;
        step = MIN_OF(step, *quantity_in(input, quantity) - least);
    }
    return helped;
}
