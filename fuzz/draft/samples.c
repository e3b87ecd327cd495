#include "fuzz/draft/samples.h"

#include "fuzz/draft/calls.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "grid/lines.h"
#include "grid/memory.h"

#include <string.h>

enum { LARGEST_WORD = 1000000000 };

bool word_is_number(const char *word) {
    char *end = NULL;
    long value = strtol(word, &end, 10);
    if (*end || end == word || value < -LARGEST_WORD || value > LARGEST_WORD) return false;

    const char *digits = word + (word[0] == '-');
    return (*digits >= '1' && *digits <= '9') || text_equal(word, "0");
}

static void add_one(Samples *samples, const char *input, const char *output) {
    samples->items = memory_reserve(samples->items, &samples->capacity, (size_t)samples->count + 1,
                                    sizeof(Sample));
    samples->bytes += strlen(input);
    Sample *sample = &samples->items[samples->count++];
    *sample = (Sample){text_copy(input), output ? text_copy(output) : NULL};

    /* Split each line that is not blank into words. */
    Lines lines = lines_open(input, strlen(input));
    size_t capacity = 0;

    while (lines_at(&lines, (size_t)sample->line_count)) {
        const Line *line = lines_at(&lines, (size_t)sample->line_count);
        sample->lines = memory_reserve(sample->lines, &capacity, (size_t)sample->line_count + 1,
                                       sizeof(SampleLine));
        SampleLine *added = &sample->lines[sample->line_count++];
        *added = (SampleLine){.is_numbers = true};

        strings_add_words(&added->words, line->text);
        for (int i = 0; i < added->words.count; i++)
            added->is_numbers &= word_is_number(added->words.items[i]);
    }
    lines_free(&lines);
}

void samples_add(Samples *samples, const char *input, const char *output) {
    OWNED char *text = output ? text_format("%s\noutput: %s", input, output) : text_copy(input);
    json_auto_t *calls = json_array();
    if (!calls_read(text, calls)) {
        add_one(samples, input, output);
        return;
    }

    for (size_t i = 0; i < json_array_size(calls); i++) {
        OWNED char *arguments = calls_input(json_array_get(calls, i));
        OWNED char *result = calls_output(json_array_get(calls, i));
        add_one(samples, arguments, result);
    }
    if (!samples->calls) samples->calls = json_array();
    json_array_extend(samples->calls, calls);
}

static void keep_first_text(char **kept, const json_t *value) {
    if (!*kept && json_is_string(value)) *kept = text_copy(json_string_value(value));
}

static bool add_companion_file(Samples *samples, const char *path, const json_t *root,
                               Error *error) {
    const json_t *tests = json_object_get(root, "tests");
    if (!json_array_size(tests))
        return error_set(error, "%s: \"tests\" has no sample", path_shown(path));

    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        const char *input = json_string_value(json_object_get(test, "input"));
        const char *output = json_string_value(json_object_get(test, "output"));
        if (!input || !text_matches(input, "[^[:space:]]"))
            return error_set(error, "%s: test %zu has no \"input\"", path_shown(path), i + 1);
        samples_add(samples, input, output && *output ? output : NULL);
    }

    samples->seconds = json_number_value(json_object_get(root, "timeLimit")) / 1000;
    samples->memory_mb = (int)MIN_OF(json_number_value(json_object_get(root, "memoryLimit")), 1e6);
    keep_first_text(&samples->title, json_object_get(root, "name"));
    keep_first_text(&samples->address, json_object_get(root, "url"));
    return true;
}

/* The text of the output that stands beside an input, or NULL. The caller frees it. */
static char *output_beside(const char *path) {
    static const char *const SUFFIXES[] = {".out", ".ans"};
    if (!text_ends_with_any_case(path, ".in")) return NULL;

    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        OWNED char *beside =
            text_format("%.*s%s", (int)(strlen(path) - strlen(".in")), path, SUFFIXES[i]);
        if (file_is_regular(beside)) return source_read(beside, &(Error){0});
    }
    return NULL;
}

bool samples_add_file(Samples *samples, const char *path, Error *error) {
    OWNED char *text = source_read(path, error);
    if (!text) return false;
    if (samples->bytes + strlen(text) > MOST_SAMPLE_BYTES)
        return error_set(error, "%s: the samples may have %d MB in all", path_shown(path),
                         MOST_SAMPLE_BYTES >> 20);

    if (text_matches(text, "^[[:space:]]*\\{[[:space:]]*\"")) {
        json_error_t fault;
        json_auto_t *root = json_loads(text, 0, &fault);
        if (!root) return error_set(error, "%s:%d: %s", path_shown(path), fault.line, fault.text);
        return add_companion_file(samples, path, root, error);
    }

    if (!text_matches(text, "[^[:space:]]"))
        return error_set(error, "%s is empty", path_shown(path));
    OWNED char *output = output_beside(path);
    samples_add(samples, text, output);
    return true;
}

void samples_free(Samples *samples) {
    for (Sample *sample = samples->items; sample < samples->items + samples->count; sample++) {
        for (int i = 0; i < sample->line_count; i++) strings_free(&sample->lines[i].words);
        free(sample->lines);
        free(sample->input);
        free(sample->output);
    }
    free(samples->items);
    free(samples->title);
    free(samples->address);
    json_decref(samples->calls);
}
