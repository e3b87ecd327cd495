#include "fuzz/campaign/tally.h"

static void update_record(Record *record, double value, const char *label, const Input *input) {
    if (value <= record->value) return;
    record->value = value;
    snprintf(record->where, sizeof record->where, "%.60s (%s)", label ? label : "a generated input",
             input_size_text(input).text);
}

void tally_trial(Tally *tally, Stage stage, const char *label, const Input *input,
                 const Trial *trial) {
    if (trial->verdict >= VERDICT_UNFINISHED) return;
    tally->runs[stage]++;
    tally->maps[stage] += (uint64_t)input->count;
    if (trial->verdict != VERDICT_AGREE) return;

    /* Time and memory count only for runs that pass. */
    if (stage == STAGE_EXTREMES) tally->extreme_seconds += trial->outcome.seconds;
    if (trial->outcome.seconds > tally->slowest.value)
        tally->waited_seconds = trial->outcome.waited_seconds;
    update_record(&tally->slowest, trial->outcome.seconds, label, input);
    update_record(&tally->largest, trial->outcome.peak_mb, label, input);
}

void tally_add(Tally *total, const Tally *part) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        total->runs[stage] += part->runs[stage];
        total->maps[stage] += part->maps[stage];
    }
    total->extreme_seconds += part->extreme_seconds;
    if (part->slowest.value > total->slowest.value) {
        total->slowest = part->slowest;
        total->waited_seconds = part->waited_seconds;
    }
    if (part->largest.value > total->largest.value) total->largest = part->largest;
}

static uint64_t sum(const uint64_t counts[STAGE_COUNT]) {
    uint64_t total = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) total += counts[stage];
    return total;
}

uint64_t tally_runs(const Tally *tally) {
    return sum(tally->runs);
}

uint64_t tally_maps(const Tally *tally) {
    return sum(tally->maps);
}

const StageWords *stage_words(Stage stage) {
    static const StageWords words[STAGE_COUNT] = {
        [STAGE_FINDINGS] = {"findings", "earlier finding", true},
        [STAGE_CORPUS] = {"corpus", "corpus case", true},
        [STAGE_TINY] = {"tiny", "tiny map", false},
        [STAGE_HARD] = {"hard", "hard map", false},
        [STAGE_EXTREMES] = {"extremes", "extreme", true},
        [STAGE_EXHAUSTIVE] = {"exhaustive", "enumerated map", false},
        [STAGE_ENGINE] = {"engine", "coverage-guided map", false},
        [STAGE_LADDER] = {"ladder", "ladder map", true},
    };
    return &words[stage];
}
