#include "fuzz/cli/summary.h"

#include "fuzz/cli/output.h"

static const struct {
    const char *key, *noun;
    bool counts_inputs;
} STAGES[STAGE_COUNT] = {
    {"corpus", "corpus case", true},
    {"tiny", "tiny map", false},
    {"hard", "hard map", false},
    {"extremes", "extreme", true},
    {"exhaustive", "enumerated map", false},
    {"engine", "coverage-guided map", false},
};

static uint64_t stage_count(const Tally *tally, Stage stage) {
    return STAGES[stage].counts_inputs ? tally->runs[stage] : tally->maps[stage];
}

static void add_resource_notes(const Subject *subject, const Tally *tally, Strings *notes) {
    if (!subject->launch) return;
    const Limits *limits = &subject->launch->limits;
    if (tally->slowest.value >= limits->seconds / 2)
        strings_add(notes, "%s took %.2f s against a limit of %g s: it may be too slow for a judge",
                    tally->slowest.where, tally->slowest.value, limits->seconds);
    if (tally->largest.value > (double)limits->memory_mb)
        strings_add(notes,
                    "%s used %.0f MB against a limit of %ld MB: it may be too much for a judge",
                    tally->largest.where, tally->largest.value, limits->memory_mb);
}

static void add_coverage_notes(const Campaign *campaign, Strings *notes) {
    int missed = campaign->extremes - (int)campaign->tally.runs[STAGE_EXTREMES];
    if (missed > 0 && !campaign->failure_count)
        strings_add(notes, "%d of the %d extremes were not reached; without --time they all run",
                    missed, campaign->extremes);
}

static void print_notes(const Strings *notes) {
    for (int i = 0; i < notes->count; i++) output(stdout, "  note      %s\n", notes->items[i]);
}

void summary_print_resources(const Subject *subject, const Tally *tally) {
    if (!subject->launch || tally->largest.value <= 0) return;
    const Limits *limits = &subject->launch->limits;
    output(stdout, "  slowest   %.2f s of %g s, on %s\n", tally->slowest.value, limits->seconds,
           tally->slowest.where);
    output(stdout, "  memory    %.0f MB of %ld MB at the peak, on %s\n", tally->largest.value,
           limits->memory_mb, tally->largest.where);
    OWNED_STRINGS Strings notes = {0};
    add_resource_notes(subject, tally, &notes);
    print_notes(&notes);
}

void summary_print(const Subject *subject, const Campaign *campaign) {
    const char *separator = "  tried     ";
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        uint64_t count = stage_count(&campaign->tally, stage);
        if (!count) continue;
        printf("%s%s", separator, text_count(count, STAGES[stage].noun).text);
        separator = ", ";
    }
    putchar('\n');
    if (campaign->cleared_cells)
        printf("  shown     every map up to %d cells passes\n", campaign->cleared_cells);
    summary_print_resources(subject, &campaign->tally);
    OWNED_STRINGS Strings notes = {0};
    add_coverage_notes(campaign, &notes);
    print_notes(&notes);
}

void summary_add_json(json_t *result, const Subject *subject, const Campaign *campaign) {
    const Tally *tally = &campaign->tally;
    OWNED_STRINGS Strings notes = {0};
    add_resource_notes(subject, tally, &notes);
    add_coverage_notes(campaign, &notes);
    json_t *tried = json_object(), *note_list = json_array();
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        json_object_set_new(tried, STAGES[stage].key,
                            json_integer((json_int_t)stage_count(tally, stage)));
    for (int i = 0; i < notes.count; i++)
        json_array_append_new(note_list, json_text(notes.items[i]));
    json_t *resources = json_null();
    if (subject->launch)
        resources =
            json_pack("{sf sf sf sI}", "slowest_seconds", tally->slowest.value, "time_limit",
                      subject->launch->limits.seconds, "peak_mb", tally->largest.value,
                      "memory_limit", (json_int_t)subject->launch->limits.memory_mb);
    json_object_update_new(
        result,
        json_pack("{so so so sb sb si ss?}", "tried", tried, "resources", resources, "notes",
                  note_list, "resumed", campaign->resumed, "exhausted", campaign->exhausted,
                  "passes_up_to_cells", campaign->cleared_cells, "found_in",
                  campaign->failure_count ? STAGES[campaign->failures[0].stage].key : NULL));
}
