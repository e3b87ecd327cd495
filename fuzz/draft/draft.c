#include "fuzz/draft/draft.h"

#include "fuzz/descriptor/descriptor.h"
#include "fuzz/draft/call_layout.h"
#include "fuzz/draft/readings.h"
#include "fuzz/support/json.h"
#include "grid/memory.h"

#include <inttypes.h>
#include <string.h>

#define USUAL_FUNCTION "solution"

enum { USUAL_SECONDS = 2, USUAL_MEMORY_MB = 256, TITLE_BYTES = 150 };

static void name_sizes(Drafting *self) {
    for (int i = 0; i < self->reading.count; i++) {
        const Section *section = &self->reading.sections[i];
        if (section->kind == SECTION_MAP) {
            drafting_name_slot(self, section->length.slot, "rows");
            bool is_side = section->cols.slot == section->length.slot;
            drafting_name_slot(self, section->cols.slot, is_side ? "side" : "cols");
        } else if (section->kind == SECTION_LIST) {
            OWNED char *field = text_format("#%s", drafting_list_name(&self->reading, i).text);
            drafting_name_slot(self, section->length.slot, field);
        }
    }
}

static void add_sizes(Drafting *self) {
    Range rows = {0};
    Range cols = {0};
    bool is_square = true;
    for (int i = 0; i < self->cases.count; i++) {
        const SampleCase *read = &self->cases.items[i];
        range_include(&rows, read->rows, i == 0);
        range_include(&cols, read->cols, i == 0);
        is_square &= read->rows == read->cols;
    }

    if (!is_square) {
        drafting_set(self, "rows", range_json(rows));
        drafting_set(self, "cols", range_json(cols));
        return;
    }
    drafting_set(self, "sides", range_json(rows));

    /* One number for both sides says that already. Two that are always equal are an assumption. */
    for (int slot = 0; slot < MOST_SLOTS; slot++) {
        if (!text_equal(self->fields[slot], "cols")) continue;
        drafting_set(self, "square", json_true());
        strings_add(self->assumptions, "every map is square");
    }
}

static void add_cases(Drafting *self) {
    static const char *const ENDS[] = {"count", "zeros", "end"};
    if (!self->reading.has_cases) return;

    /* With one case at most, a descriptor would not write the count. */
    drafting_set(self, "cases", json_integer(MAX_OF(self->cases.most_in_a_sample, 2)));
    drafting_set(self, "cases_end", json_string(ENDS[self->reading.framing]));
}

/* The caller frees it. */
static char *header_text(const Drafting *self) {
    char *text = NULL;
    int slot = 0;

    for (int i = 0; i < self->reading.count; i++) {
        const Section *section = &self->reading.sections[i];
        text_append(&text, "%s", i ? "\n" : "");
        if (section->kind == SECTION_MAP) text_append(&text, "{map}");
        if (section->kind == SECTION_LIST)
            text_append(&text, "{%s}", drafting_list_name(&self->reading, i).text);
        for (int place = 0; section->kind == SECTION_NUMBERS && place < section->width; place++)
            text_append(&text, "%s{%s}", place ? " " : "", self->fields[slot++]);
    }
    return text;
}

static void collect_entries(Drafting *self) {
    for (int section = 0; section < self->reading.count; section++) {
        self->entries[section] = memory_zeroed((size_t)self->cases.count, sizeof(Strings));
        for (int i = 0; i < self->cases.count; i++)
            reading_add_entries(&self->reading, section, &self->cases.items[i],
                                &self->entries[section][i]);
    }
}

static void drafting_free(Drafting *self) {
    for (int section = 0; section < self->reading.count; section++) {
        for (int i = 0; i < self->cases.count; i++) strings_free(&self->entries[section][i]);
        free(self->entries[section]);
    }
    free(self->cases.items);
}

/* Adds the keys that describe the input, but for its header or signature. */
static void describe_parts(Drafting *self, const Samples *samples, bool may_count_cells) {
    reading_apply(&self->reading, samples, &self->cases);
    collect_entries(self);
    name_sizes(self);

    /* The size is that of the map or, without one, of the board that a list speaks of. */
    add_cases(self);
    self->is_board = reading_map(&self->reading) >= 0;
    if (!self->is_board) draft_board(self);
    add_sizes(self);

    /* Each step takes the header's numbers that it can explain, and the rest become named ones. */
    if (reading_map(&self->reading) >= 0) {
        draft_ends(self);
        if (may_count_cells) draft_cell_counts(self);
        draft_cells(self);
    }
    draft_lists(self);
    draft_numbers(self);

    if (self->first_index != INDEX_UNKNOWN) {
        drafting_set(self, "first_index", json_integer(self->first_index));
        strings_add(self->assumptions, "coordinates count from %d", self->first_index);
    }
}

static json_t *describe_input(const Samples *samples, const Reading *reading,
                              Strings *assumptions) {
    /* The header is known last, and stands first. */
    Drafting self = {*reading, .first_index = INDEX_UNKNOWN, .keys = json_pack("{sn}", "header"),
                     .assumptions = assumptions};
    describe_parts(&self, samples, true);
    drafting_set(&self, "header", json_owned(header_text(&self)));
    drafting_free(&self);
    return self.keys;
}

/* NULL if the calls cannot be read that way. */
static json_t *describe_calls(const Samples *samples, bool reads_cells, Strings *assumptions) {
    CallLayout layout = {0};
    json_t *keys = NULL;
    if (call_layout_make(samples->calls, reads_cells, &layout)) {
        Drafting self = {layout.reading, .first_index = INDEX_UNKNOWN,
                         .keys = json_pack("{sn}", "function"), .assumptions = assumptions};
        describe_parts(&self, &layout.samples, false);

        const char *name = samples->function ? samples->function : USUAL_FUNCTION;
        OWNED char *signature = call_layout_signature(&layout, &self, samples->calls, name);
        drafting_set(&self, "function", json_text(signature));
        if (text_equal(name, USUAL_FUNCTION))
            drafting_set(&self, "site", json_string("programmers"));
        json_object_del(self.keys, "spaced");

        keys = signature ? json_incref(self.keys) : NULL;
        json_decref(self.keys);
        drafting_free(&self);
    }
    samples_free(&layout.samples);
    return keys;
}

static json_t *describe_function(const Samples *samples, Strings *assumptions, Error *error) {
    if ((int)json_array_size(samples->calls) < samples->count)
        return error_null(error, "some samples are a function's test cases, and some are not");

    json_t *keys = describe_calls(samples, true, assumptions);
    if (!keys) {
        strings_free(assumptions);
        keys = describe_calls(samples, false, assumptions);
    }
    if (!keys)
        return error_null(error,
                          "no one signature fits all the calls. Its arguments can be numbers, one "
                          "map with rows of equal length, and up to %d lists or strings",
                          MAX_LISTS);

    const char *signature = json_string_value(json_object_get(keys, "function"));
    const char *site = json_object_get(keys, "site") ? "Programmers" : "LeetCode";
    const char *hint = samples->function ? "" : "; name another with --function";
    strings_add(assumptions, "the function is %s, as %s calls it%s", signature, site, hint);
    return keys;
}

static void mention_other_reading(const Samples *samples, const Readings *readings,
                                  const json_t *keys, Strings *assumptions) {
    OWNED_STRINGS Strings unused = {0};
    json_auto_t *other = describe_input(samples, &readings->items[1], &unused);
    OWNED char *taken = json_dumps(json_object_get(keys, "header"), JSON_ENCODE_ANY);
    OWNED char *untaken = json_dumps(json_object_get(other, "header"), JSON_ENCODE_ANY);
    strings_add(assumptions, "the header is %s, though the samples also read as %s%s", taken,
                readings->items[1].has_cases ? "several cases of " : "", untaken);
}

static json_t *describe_program(const Samples *samples, Strings *assumptions, Error *error) {
    if (samples->function)
        return error_null(error, "these are not a function's test cases, with JSON values of which "
                                 "one is a list or a string");

    Readings readings = readings_find(samples);
    if (!readings.count)
        return error_null(
            error,
            "no one layout fits all the samples. A case can have lines of numbers, one "
            "map and up to %d lists; is a sample cut short, or from another problem?",
            MAX_LISTS);

    json_t *keys = describe_input(samples, readings.items, assumptions);
    if (readings.count > 1) mention_other_reading(samples, &readings, keys, assumptions);
    return keys;
}

/* Only the words count, so that line ends and stray blanks change nothing. */
static uint64_t hash_words(uint64_t hash, const Sample *sample) {
    for (int i = 0; i < sample->line_count; i++) {
        OWNED char *line = strings_join(&sample->lines[i].words, " ");
        hash = text_hash(hash, line, strlen(line) + 1);
    }
    return hash;
}

static json_t *names_json(const Samples *samples) {
    uint64_t hash = 0;
    for (int i = 0; i < samples->count; i++) hash = hash_words(hash, &samples->items[i]);

    /* The name is that of the folder for findings, which two problems must not share. */
    json_t *keys = json_pack("{so}", "name", json_sprintf("draft-%06" PRIx64, hash >> 40));
    if (samples->title) {
        OWNED char *title = text_join_lines(text_printable(samples->title));
        title[text_fitting_bytes(title, TITLE_BYTES)] = '\0';
        json_object_set_new(keys, "title", json_text(title));
    }

    const JudgeProfile *judge = NULL;
    OWNED char *part = samples->address ? judge_profile_read_name(samples->address, &judge) : NULL;
    if (judge)
        json_object_set_new(keys, "ids", json_pack("[o]", json_sprintf("%s:%s", judge->key, part)));
    return keys;
}

static void add_limits(const Samples *samples, json_t *keys, Strings *assumptions) {
    double seconds = samples->seconds > 0 ? samples->seconds : USUAL_SECONDS;
    int memory_mb = samples->memory_mb > 0 ? samples->memory_mb : USUAL_MEMORY_MB;
    json_object_set_new(keys, "seconds", json_real(seconds));
    json_object_set_new(keys, "memory_mb", json_integer(memory_mb));
    if (samples->seconds <= 0 || samples->memory_mb <= 0)
        strings_add(assumptions, "the limits are %g s and %d MB", seconds, memory_mb);
}

static void add_examples(const Samples *samples, json_t *keys) {
    json_auto_t *examples = json_array();
    for (const Sample *sample = samples->items; sample < samples->items + samples->count; sample++)
        if (sample->output)
            json_array_append_new(examples, json_pack("{so so}", "input", json_text(sample->input),
                                                      "output", json_text(sample->output)));
    if (json_array_size(examples)) json_object_set(keys, "examples", examples);
}

/* One key to a line, which is easier to edit than nested indentation. The caller frees it. */
static char *descriptor_text(json_t *keys) {
    char *text = NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(keys, key, value) {
        OWNED char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
        text_append(&text, "%s\n  \"%s\": %s", text ? "," : "{", key, dumped);
    }
    text_append(&text, "\n}\n");
    return text;
}

static bool allows_samples(const char *text, const Samples *samples, Error *error) {
    Error cause;
    Problem *problem = descriptor_parse("the draft", text, &cause);
    OWNED_INPUT Input input = {0};

    bool is_sound = problem;
    for (int i = 0; i < samples->count && is_sound; i++) {
        OWNED char *name = text_format("sample %d", i + 1);
        const char *sample = samples->items[i].input;
        is_sound = problem_parse_input(problem, name, sample, strlen(sample), &input, &cause);
    }
    problem_free(problem);

    if (is_sound) return true;
    return error_set(error, "a descriptor cannot state these samples: %.2000s", cause.text);
}

/* Adds the promise if every sample keeps it. */
static bool try_promising_route(const Samples *samples, json_t *keys) {
    json_object_set_new(keys, "no_route", json_null());
    OWNED char *text = descriptor_text(keys);
    if (allows_samples(text, samples, &(Error){0})) return true;

    json_object_del(keys, "no_route");
    return false;
}

static json_t *with_open_and_wall_swapped(const json_t *keys) {
    const json_t *cells = json_object_get(keys, "cells");
    json_t *swapped = json_deep_copy(keys);
    json_object_set(json_object_get(swapped, "cells"), "open", json_object_get(cells, "wall"));
    json_object_set(json_object_get(swapped, "cells"), "wall", json_object_get(cells, "open"));
    json_object_set_new(swapped, "counts", json_object());
    return swapped;
}

/* Until now, open ground was just the commonest symbol. A route needs the real wall, which is
 * whatever forms the border, or else by custom '#'. Failing that, the other symbol is tried. */
static void add_promised_route(const Samples *samples, json_t *keys, Strings *assumptions) {
    const json_t *cells = json_object_get(keys, "cells");
    if (!json_object_get(cells, "wall") || !json_object_get(cells, "goal")) return;

    const json_t *open = json_object_get(cells, "open");
    bool seems_swapped = json_equal(open, json_object_get(keys, "border")) ||
                         text_equal(json_string_value(open), "#");
    json_auto_t *swapped = with_open_and_wall_swapped(keys);
    json_t *likelier = seems_swapped ? swapped : keys;
    json_t *other = seems_swapped ? keys : swapped;

    json_t *chosen = try_promising_route(samples, likelier) ? likelier : other;
    if (chosen == other && !try_promising_route(samples, other)) return;
    if (chosen == swapped) json_object_update(keys, swapped);

    cells = json_object_get(keys, "cells");
    strings_add(
        assumptions,
        "side steps that avoid '%s' lead from '%s' to '%s'; if they need not, delete \"no_route\"",
        json_string_value(json_object_get(cells, "wall")),
        json_string_value(json_object_get(cells, "start")),
        json_string_value(json_object_get(cells, "goal")));
}

static void list_ranges(const json_t *keys, Strings *ranges) {
    static const char *const KEYS[] = {"sides",   "rows",   "cols",   "cases", "values",
                                       "numbers", "counts", "others", "lists"};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (json_object_get(keys, KEYS[i])) strings_add(ranges, "\"%s\"", KEYS[i]);
}

char *draft_make(const Samples *samples, Strings *assumptions, Strings *ranges, Error *error) {
    json_auto_t *input = samples->calls ? describe_function(samples, assumptions, error)
                                        : describe_program(samples, assumptions, error);
    if (!input) return NULL;

    json_auto_t *keys = names_json(samples);
    json_object_update(keys, input);
    json_object_set_new(keys, "answer", json_string("reference"));
    add_limits(samples, keys, assumptions);
    add_promised_route(samples, keys, assumptions);
    add_examples(samples, keys);
    list_ranges(keys, ranges);

    char *text = descriptor_text(keys);
    if (allows_samples(text, samples, error)) return text;
    free(text);
    return NULL;
}
