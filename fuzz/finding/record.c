#include "fuzz/finding/record.h"

#include "fuzz/corpus/store.h"
#include "fuzz/finding/words.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* The layout of the .json file beside a finding. */
enum { FINDING_FORMAT = 1 };

json_t *record_mistake(const MistakeWords *mistake) {
    if (!mistake->name[0]) return json_null();
    return json_pack("{ss so so}", "name", mistake->name, "wrong", json_text(mistake->wrong), "fix",
                     json_text(mistake->fix));
}

static json_t *diagnosis_json(const Diagnosis *diagnosis) {
    if (!diagnosis->count) return json_null();

    json_t *object = record_mistake(&diagnosis->named[0]);
    json_object_set_new(object, "second", record_mistake(&diagnosis->named[1]));
    json_object_set_new(object, "alike", record_mistake(&diagnosis->alike));
    json_object_set_new(object, "partial", json_boolean(diagnosis->is_partial));
    json_object_set_new(object, "inputs", json_integer(diagnosis->maps));
    json_object_set_new(object, "wrong_inputs", json_integer(diagnosis->wrong_maps));
    return object;
}

static json_t *edit_json(const Mend *mend) {
    if (!mend->edit.line) return json_null();

    json_t *edit = json_object();
    json_object_set_new(edit, "line", json_integer(mend->edit.line));
    json_object_set_new(edit, "old", json_text(mend->edit.old));
    json_object_set_new(edit, "new", json_text(mend->edit.new));
    json_object_set_new(edit, "diff", json_text(mend->diff));
    json_object_set_new(edit, "partial", json_false());
    json_object_set_new(edit, "passes", json_owned(proof_text(&mend->proof)));
    return edit;
}

json_t *record_cell(const Map *map, int cell) {
    if (cell < 0) return json_null();

    int row = cell / map->cols;
    int height = map_height(map);
    json_t *place = json_pack("{si si}", "row", row % height + 1, "column", cell % map->cols + 1);
    if (map->further_layers) json_object_set_new(place, "layer", json_integer(row / height + 1));
    return place;
}

static json_t *location_json(const Finding *finding) {
    const Location *location = &finding->location;
    if (!location->text) return json_null();

    const Map *map = &finding->failure->input.maps[location->map];
    return json_pack("{so si so so}", "text", json_text(location->text), "case", location->map + 1,
                     "from", record_cell(map, location->from), "cell",
                     record_cell(map, location->cell));
}

static json_t *warning_json(const Finding *finding) {
    if (!finding->warning) return json_null();
    return json_pack("{si so}", "line", finding->warning_line, "text", json_text(finding->warning));
}

static json_t *rung_json(const Rung *rung) {
    json_t *object = json_object();
    json_object_set_new(object, "rows", json_integer(rung->size.rows));
    json_object_set_new(object, "columns", json_integer(rung->size.cols));
    json_object_set_new(object, "seconds", json_real(rung->seconds));
    json_object_set_new(object, "mb", json_real(rung->mb));
    json_object_set_new(object, "stopped", json_boolean(rung->is_stopped));
    return object;
}

static json_t *profile_json(const Finding *finding) {
    const Growth *growth = &finding->growth;
    if (!growth_is_known(growth) && !growth->hot.line) return json_null();

    json_t *rungs = json_array();
    for (int i = 0; i < growth->ladder.count; i++)
        json_array_append_new(rungs, rung_json(&growth->ladder.rungs[i]));
    json_t *memory = growth->memory_exponent > 0 ? json_real(growth->memory_exponent) : json_null();

    json_t *profile = json_object();
    json_object_set_new(profile, "text", json_owned(words_growth(finding)));
    json_object_set_new(profile, "hot", json_owned(hot_lines_text(&growth->hot)));
    json_object_set_new(profile, "memory_growth", memory);
    json_object_set_new(profile, "counted", json_boolean(growth->is_counted));
    json_object_set_new(profile, "ladder", rungs);
    return profile;
}

json_t *record_reasons(const Finding *finding) {
    json_t *clues = json_array();
    for (const Clue *clue = finding->clues.items;
         clue < finding->clues.items + finding->clues.count; clue++)
        json_array_append_new(clues, json_pack("{so so sb}", "text", json_text(clue->text), "input",
                                               json_text(clue->input), "passes", clue->passes));

    char *line = words_line(finding);
    json_t *where = json_null();
    if (line) where = json_pack("{si so}", "line", finding->line, "text", json_owned(line));
    json_t *growth =
        growth_is_known(&finding->growth) ? json_real(finding->growth.exponent) : json_null();

    json_t *reasons = json_object();
    json_object_set_new(reasons, "location", location_json(finding));
    json_object_set_new(reasons, "edit", edit_json(&finding->mend));
    json_object_set_new(reasons, "warning", warning_json(finding));
    json_object_set_new(reasons, "cause", json_text(finding->cause));
    json_object_set_new(reasons, "diagnosis", diagnosis_json(&finding->diagnosis));
    json_object_set_new(reasons, "where", where);
    json_object_set_new(reasons, "growth", growth);
    json_object_set_new(reasons, "profile", profile_json(finding));
    json_object_set_new(reasons, "clues", clues);
    return reasons;
}

json_t *record_json(const Finding *finding) {
    const Format *format = finding->subject->problem->format;
    const Failure *failure = finding->failure;
    const Minimality *minimality = &finding->minimality;
    const Input *input = &failure->input;
    const Trial *trial = &failure->trial;

    json_t *record = json_object();
    json_object_set_new(record, "verdict", json_text(verdict_name(trial->verdict)));
    json_object_set_new(record, "input", json_owned(input_text(format, input)));
    json_object_set_new(record, "expected", json_text(finding->expected));
    json_object_set_new(record, "actual", json_owned(trial_output(format, trial)));
    json_object_set_new(record, "path", json_text(finding->path));

    /* How small the input is. */
    json_object_set_new(record, "cells", json_integer(input_cells(input)));
    json_object_set_new(record, "original_cells", json_integer(finding->original_cells));
    json_object_set_new(record, "smallest_possible", json_boolean(minimality->proven));
    json_object_set_new(record, "passes_up_to_cells", json_integer(minimality->cleared_cells));
    json_object_set_new(record, "minimality", json_owned(minimality_text(minimality, input)));

    /* Why it fails. */
    json_object_set_new(record, "stderr", json_text(trial->outcome.errors));
    json_object_set_new(record, "other_problem", json_text(finding->sibling));
    json_object_update_new(record, record_reasons(finding));
    return record;
}

char *record_save(json_t *finding, const Problem *problem, const Solution *solution,
                  const char *out, const char *suffix, Error *error) {
    const char *input = json_string_value(json_object_get(finding, "input"));
    const char *answers = json_string_value(json_object_get(finding, "expected"));
    OWNED char *folder = text_format("%s/%s", out, problem->format->name);
    OWNED char *stem = text_format("%s/%010" PRIx64 "%s", folder,
                                   text_hash(0, input, strlen(input)) >> 24, suffix);

    json_t *record = json_copy(finding);
    json_object_del(record, "input");
    json_object_del(record, "path");
    json_object_set_new(record, "format", json_integer(FINDING_FORMAT));
    json_object_set_new(record, "subject", json_text(solution_name(solution)));
    json_object_set_new(record, "flags", json_owned(solution_conditions(problem, solution)));

    OWNED char *text = memory_checked(json_dumps(record, JSON_INDENT(2)));
    json_decref(record);
    text_append(&text, "\n");

    if (folder_make(folder, error) && store_case(stem, input, answers, "json", text, error))
        return text_format("%s.in", stem);
    fprintf(stderr, "The failing input could not be saved. It is:\n%s", input);
    return NULL;
}

void record_remove(const char *path) {
    static const char *const extensions[] = {"in", "ans", "json"};
    int stem_length = (int)(strlen(path) - strlen(".in"));
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        OWNED char *file = text_format("%.*s.%s", stem_length, path, extensions[i]);
        unlink(file);
    }
}

bool record_load_earlier(const Problem *problem, const char *out, Corpus *earlier) {
    bool has_lucky = false;
    OWNED char *folder = text_format("%s/%s", out, problem->format->name);
    OWNED_STRINGS Strings paths = {0};
    folder_list(folder, ".in", &paths, NULL);

    for (int i = 0; i < paths.count; i++) {
        Error error;
        if (!corpus_load_file(problem, paths.items[i], earlier, &error)) {
            notice("an earlier finding is passed over: %s", error.text);
            continue;
        }

        /* A finding's note holds the flags with which it was found. */
        Case *entry = &earlier->cases[earlier->count - 1];
        OWNED char *path = text_format("%s.json", entry->stem);
        json_t *record = json_load_file(path, 0, NULL);
        const char *flags = json_string_value(json_object_get(record, "flags"));
        const char *verdict = json_string_value(json_object_get(record, "verdict"));
        has_lucky |= verdict && text_equal(verdict, verdict_name(VERDICT_LUCKY));
        free(entry->note);
        entry->note = text_copy(flags ? flags : "");
        json_decref(record);
    }

    corpus_sort_by_size(earlier);
    return has_lucky;
}
