#include "fuzz/cli/summary.h"

#include "fuzz/campaign/notes.h"
#include "fuzz/cli/output.h"
#include "fuzz/cli/setting.h"
#include "grid/memory.h"

#include <string.h>

static uint64_t stage_count(const Tally *tally, Stage stage) {
    return stage_words(stage)->counts_inputs ? tally->runs[stage] : tally->maps[stage];
}

static const char *why_left_out(const Summary *summary) {
    bool lacked_time = summary->campaign->end > 0 && !oracle_reached_cells(summary->oracle);
    if (summary->subject->is_simulator)
        return "; only what the simulator answers in time is counted";
    return lacked_time ? "; without --time they all run" : "";
}

/* NULL unless the subject is the built-in solver. */
static const char *compared_text(const Subject *subject) {
    if (subject->launch || !text_starts_with(subject->name, "solver")) return NULL;
    if (subject->problem->format->has_pair)
        return "the problem's naive reference with its solver, which shares no code with it";
    if (subject->is_simulator)
        return "the simulator with a textbook search, which shares no code with it";
    return "the tuned solver with a textbook search and, where affordable, the naive reference";
}

static void add_campaign_notes(const Summary *summary, Strings *notes) {
    OWNED char *left_out = notes_left_out(summary->campaign);
    OWNED char *reach = oracle_reach_text(summary->oracle);
    OWNED char *refusals = oracle_refusals_text(summary->oracle);

    notes_add_luck(summary->campaign, notes);
    if (refusals) strings_add(notes, "%s", refusals);
    if (reach) strings_add(notes, "%s", reach);
    if (left_out) strings_add(notes, "not reached: %s%s", left_out, why_left_out(summary));

    const char *trouble = summary->campaign->engine_trouble.text;
    if (trouble[0])
        strings_add(notes, "the guided engines were left out: %.*s", (int)strcspn(trouble, "\n"),
                    trouble);

    if (summary->coverage->inputs_left_out)
        strings_add(notes, "the coverage leaves out %d of the queue's %d inputs, for lack of time",
                    summary->coverage->inputs_left_out, summary->coverage->inputs);
}

static void print_notes(const Strings *notes) {
    for (int i = 0; i < notes->count; i++)
        output_wrapped(stdout, "  note      ", "%s", notes->items[i]);
}

void summary_print_resources(const Subject *subject, const Tally *tally) {
    setting_print(stdout, subject);
    if (!subject->launch || tally->largest.value <= 0) return;
    const Limits *limits = &subject->launch->limits;
    output_wrapped(stdout, "  slowest   ", "%.2f s of %g s, on %s", tally->slowest.value,
                   limits->seconds, tally->slowest.where);
    output_wrapped(stdout, "  memory    ", "%.0f MB of %ld MB at the peak, on %s",
                   tally->largest.value, limits->memory_mb, tally->largest.where);
    OWNED_STRINGS Strings notes = {0};
    notes_add_resources(subject, tally, &notes);
    print_notes(&notes);
}

/* A finding that needed flags which this campaign lacks may pass without having been mended. */
static bool lacks_flags(const Summary *summary, const Case *entry) {
    const char *id = summary->subject->problem->id;
    OWNED char *with_id = text_format(" %s%s", id ? id : "", summary->flags);
    return entry->note[0] && !strstr(with_id, entry->note);
}

static void print_earlier(const Summary *summary) {
    enum { MOST_NAMED = 5 };
    int passing = 0;
    for (int i = 0; summary->campaign->earlier && i < summary->earlier->count; i++) {
        const Case *entry = &summary->earlier->cases[i];
        if (summary->campaign->earlier[i] != VERDICT_AGREE) continue;
        if (lacks_flags(summary, entry))
            output(stdout, "  earlier   %s.in passes here, but was found with%s\n", entry->stem,
                   entry->note);
        else if (passing++ < MOST_NAMED)
            output(stdout, "  earlier   %s.in now passes\n", entry->stem);
    }
    if (passing > MOST_NAMED) printf("  earlier   and so do %d more\n", passing - MOST_NAMED);
}

static bool never_ran(const LineCount *line) {
    return !line->count;
}

/* Prints the chosen lines of each file, such as "7, 12-15". Lines without code do not break a
 * range. */
static void print_lines(const LineCounts *counts, const char *label,
                        bool (*is_chosen)(const LineCount *line)) {
    for (const FileCounts *file = counts->files; file < counts->files + counts->count; file++) {
        OWNED char *ranges = NULL;
        for (size_t at = 0; at < file->count; at++) {
            if (!is_chosen(&file->lines[at])) continue;

            size_t first = at;
            while (at + 1 < file->count && is_chosen(&file->lines[at + 1])) at++;
            text_append(&ranges, "%s%d", ranges ? ", " : "", file->lines[first].number);
            if (at > first) text_append(&ranges, "-%d", file->lines[at].number);
        }
        if (ranges) output_wrapped(stdout, label, "%s: %s", file->name, ranges);
    }
}

static void print_coverage(const Coverage *coverage) {
    CoverageSum sum = coverage_sum(coverage->counts.files, coverage->counts.count);
    printf("  covered   %d of %d lines", sum.covered, sum.lines);
    if (sum.branches) printf(", %d of %d branches", sum.taken, sum.branches);
    if (coverage->last_new_seconds < 0)
        puts("; nothing new in this campaign");
    else
        printf("; the last new code after %.1f s\n", coverage->last_new_seconds);
    print_lines(&coverage->counts, "  never     ", never_ran);
    print_lines(&coverage->counts, "  one way   ", coverage_is_partial);
}

static void print_engines(const Campaign *campaign) {
    OWNED char *names = NULL;
    for (Engine engine = 0; engine < ENGINE_ALL; engine++)
        if (campaign->has_run[engine])
            text_append(&names, "%s%s", names ? ", " : "", engine_name(engine));
    if (names) printf("  engines   %s\n", names);
}

void summary_print_progress(const Summary *summary) {
    const Campaign *campaign = summary->campaign;
    print_earlier(summary);
    if (campaign->queue || !campaign->failure_count) print_engines(campaign);
    if (campaign->queue)
        printf("  queue     %s kept, %d added\n",
               text_count((uint64_t)campaign->queue_kept, "input").text, campaign->queue_added);
    if (summary->coverage->counts.count) print_coverage(summary->coverage);
}

void summary_print(const Summary *summary) {
    const Campaign *campaign = summary->campaign;
    OWNED_STRINGS Strings counts = {0};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        uint64_t count = stage_count(&campaign->tally, stage);
        if (count) strings_add(&counts, "%s", text_count(count, stage_words(stage)->noun).text);
    }
    OWNED char *tried = strings_join(&counts, ", ");
    output_wrapped(stdout, "  tried     ", "%s", tried);

    if (compared_text(summary->subject))
        output_wrapped(stdout, "  compared  ", "%s", compared_text(summary->subject));
    if (campaign->cleared_cells)
        printf("  shown     every map up to %d cells passes\n", campaign->cleared_cells);
    if (campaign->luck_inputs)
        printf("  luck      %s also under the sanitizers, with garbage in unset memory\n",
               text_count((uint64_t)campaign->luck_inputs, "input").text);

    summary_print_progress(summary);
    summary_print_resources(summary->subject, &campaign->tally);

    OWNED_STRINGS Strings notes = {0};
    add_campaign_notes(summary, &notes);
    print_notes(&notes);
}

static json_t *earlier_json(const Summary *summary) {
    json_t *list = json_array();
    for (int i = 0; summary->campaign->earlier && i < summary->earlier->count; i++) {
        const Case *entry = &summary->earlier->cases[i];
        Verdict verdict = summary->campaign->earlier[i];
        if (verdict >= VERDICT_UNFINISHED) continue;

        OWNED char *path = text_format("%s.in", entry->stem);
        const char *flags = entry->note[0] == ' ' ? entry->note + 1 : entry->note;
        json_array_append_new(list,
                              json_pack("{so sb so}", "path", json_text(path), "passes",
                                        verdict == VERDICT_AGREE, "found_with", json_text(flags)));
    }
    return list;
}

void summary_add_json(json_t *result, const Summary *summary) {
    const Campaign *campaign = summary->campaign;
    const Launch *launch = summary->subject->launch;
    const Tally *tally = &campaign->tally;
    OWNED_STRINGS Strings notes = {0};
    notes_add_resources(summary->subject, tally, &notes);
    add_campaign_notes(summary, &notes);

    json_t *engines = json_array();
    for (Engine engine = 0; engine < ENGINE_ALL; engine++)
        if (campaign->has_run[engine])
            json_array_append_new(engines, json_string(engine_name(engine)));

    json_t *tried = json_object();
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        json_object_set_new(tried, stage_words(stage)->key,
                            json_integer((json_int_t)stage_count(tally, stage)));

    json_t *resources = json_null();
    if (launch)
        resources = json_pack("{sf sf sf sI}", "slowest_seconds", tally->slowest.value,
                              "time_limit", launch->limits.seconds, "peak_mb", tally->largest.value,
                              "memory_limit", (json_int_t)launch->limits.memory_mb);

    json_t *queue = json_null();
    if (campaign->queue)
        queue = json_pack("{si si}", "kept", campaign->queue_kept, "added", campaign->queue_added);

    const char *found_in = NULL;
    if (campaign->failure_count) found_in = stage_words(campaign->failures[0].stage)->key;

    json_object_set_new(result, "compared", json_pack("s?", compared_text(summary->subject)));
    json_object_set_new(result, "luck_inputs", json_integer(campaign->luck_inputs));
    json_object_set_new(result, "engines", engines);
    json_object_set_new(result, "tried", tried);
    json_object_set_new(result, "resources", resources);
    json_object_set_new(result, "notes", json_texts(&notes));
    json_object_set_new(result, "complete", json_boolean(campaign->is_complete));
    json_object_set_new(result, "resumed", json_boolean(campaign->resumed));
    json_object_set_new(result, "exhausted", json_boolean(campaign->exhausted));
    json_object_set_new(result, "passes_up_to_cells", json_integer(campaign->cleared_cells));
    json_object_set_new(result, "found_in", json_pack("s?", found_in));
    json_object_set_new(result, "earlier_findings", earlier_json(summary));
    json_object_set_new(result, "queue", queue);
    json_object_set_new(result, "coverage", coverage_json(summary->coverage));
}
