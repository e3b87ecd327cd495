#include "fuzz/profile/line_counts.h"

#include "fuzz/program/process.h"
#include "fuzz/program/runner.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <jansson.h>
#include <string.h>
#include <unistd.h>

bool line_counter_open(const Problem *problem, const Solution *solution, LineCounter *counter,
                       Error *error) {
    Solution counting = *solution;
    counting.sanitize = false;
    if (!scratch_open("lines", &counter->scratch, error)) return false;
    counting.variant.counts = counter->scratch.path;
    counter->subject = solution_open(problem, &counting, error);
    if (counter->subject) runner_serve_only(counter->subject);
    return counter->subject;
}

bool line_counter_open_beside(const Subject *subject, const Solution *solution,
                              LineCounter *counter) {
    Solution counting = solution_variant(subject, solution, (BuildVariant){0});
    return line_counter_open(subject->problem, &counting, counter, &(Error){0});
}

static FileCounts *file_named(LineCounts *counts, const char *name, const char *path) {
    for (size_t i = 0; i < counts->count; i++)
        if (text_equal(counts->files[i].name, name)) return &counts->files[i];
    counts->files =
        memory_reserve(counts->files, &counts->capacity, counts->count + 1, sizeof(FileCounts));
    counts->files[counts->count] = (FileCounts){text_copy(name), path_absolute(path)};
    return &counts->files[counts->count++];
}

static LineCount *add_count(FileCounts *file, int number, uint64_t count) {
    size_t place = file->count;
    while (place && file->lines[place - 1].number >= number) place--;

    bool is_new = place == file->count || file->lines[place].number != number;
    if (is_new) {
        file->lines =
            memory_reserve(file->lines, &file->capacity, file->count + 1, sizeof(LineCount));
        size_t later_lines = file->count - place;
        memmove(file->lines + place + 1, file->lines + place, later_lines * sizeof(LineCount));
        file->count++;
        file->lines[place] = (LineCount){number, 0};
    }
    file->lines[place].count += count;
    return &file->lines[place];
}

static uint64_t number_in(const json_t *object, const char *key) {
    return (uint64_t)json_integer_value(json_object_get(object, key));
}

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool is_exception(const json_t *branch) {
    return json_is_true(json_object_get(branch, "throw"));
}

/* To gcov, a call that may throw is a pair of branches, of which the second is the exception. */
static void add_branches(LineCount *line, const json_t *branches) {
    int place = 0;
    for (size_t i = 0; i < json_array_size(branches) && place < MOST_BRANCHES; i++) {
        const json_t *branch = json_array_get(branches, i);
        const json_t *next = json_array_get(branches, i + 1);
        if (is_exception(branch) || is_exception(next)) continue;
        line->branches[place++] += number_in(branch, "count");
    }
    line->branch_count = MAX_OF(line->branch_count, place);
}

/* The name under which a source is shown, for the caller to free. NULL for headers of the system
 * and of the user. */
static char *shown_name(const Subject *subject, const char *path) {
    if (subject->source) {
        bool is_copy = text_equal(path, path_name(subject->launch->copy_path));
        return is_copy ? text_copy(subject->name) : NULL;
    }

    bool is_mistake = text_starts_with(subject->name, "mistake:");
    return text_match(path, is_mistake ? "/(fuzz/mistakes/[^/]+)$" : "/(solvers/[^/]+)$");
}

static bool has_run(const json_t *file, const char *function_name) {
    size_t i = 0;
    const json_t *function = NULL;
    json_array_foreach(json_object_get(file, "functions"), i, function) {
        if (text_equal(text_in(function, "name"), function_name))
            return number_in(function, "execution_count") > 0;
    }
    return false;
}

static void add_file(const Subject *subject, const json_t *file, LineCounts *counts) {
    OWNED char *name = shown_name(subject, text_in(file, "file"));
    if (!name) return;
    const char *path = subject->source ? name : text_in(file, "file");

    size_t i = 0;
    const json_t *line = NULL;
    json_array_foreach(json_object_get(file, "lines"), i, line) {
        /* A built-in subject holds every problem's solver. A function that this one should have
         * called, and never did, still shows as the line that calls it. */
        if (!subject->source && !has_run(file, text_in(line, "function_name"))) continue;

        int number = (int)number_in(line, "line_number");
        LineCount *added =
            add_count(file_named(counts, name, path), number, number_in(line, "count"));
        add_branches(added, json_object_get(line, "branches"));
    }
}

static bool take_from_gcov(const LineCounter *counter, const Strings *data, LineCounts *counts,
                           Error *error) {
    OWNED_STRINGS Strings command = {0};
    strings_add_words(&command, "gcov --json-format --stdout --branch-probabilities");
    for (int i = 0; i < data->count; i++) strings_add(&command, "%s", path_name(data->items[i]));
    OWNED char *output = process_run(&command, counter->scratch.path, error);
    if (!output) return error_set(error, "gcov failed: %.300s", error->text);

    /* gcov prints one object a line, for each compiled source with its headers. */
    char *rest = output;
    while (rest) {
        json_auto_t *unit = json_loads(strsep(&rest, "\n"), 0, NULL);
        const json_t *files = json_object_get(unit, "files");
        for (size_t i = 0; i < json_array_size(files); i++)
            add_file(counter->subject, json_array_get(files, i), counts);
    }
    return true;
}

bool line_counter_take(LineCounter *counter, LineCounts *counts, Error *error) {
    const char *name = counter->subject->name;

    /* A host writes a line's number and its count on each line of this file. */
    OWNED char *path = text_format("%s/lines", counter->scratch.path);
    OWNED char *text = file_read(path, NULL, NULL);
    for (char *at = text; at && *at && at[1];) {
        int number = (int)strtol(at, &at, 10);
        if (!number) break;
        add_count(file_named(counts, name, name), number, strtoull(at, &at, 10));
    }
    if (text && truncate(path, 0) != 0) return error_set(error, "cannot empty %s", path);

    /* A program in C or C++ leaves its counts for gcov. */
    OWNED_STRINGS Strings data = {0};
    folder_list(counter->scratch.path, ".gcda", &data, NULL);
    bool is_read = !data.count || take_from_gcov(counter, &data, counts, error);
    for (int i = 0; i < data.count; i++) unlink(data.items[i]);
    if (!is_read) return false;

    return counts->count ||
           error_set(error, "no run of %s ended in a way that leaves its counts", name);
}

void line_counter_close(LineCounter *counter) {
    subject_close(counter->subject);
    scratch_close(&counter->scratch);
}

void line_counts_free(LineCounts *counts) {
    for (size_t i = 0; i < counts->count; i++) {
        free(counts->files[i].name);
        free(counts->files[i].path);
        free(counts->files[i].lines);
    }
    free(counts->files);
    *counts = (LineCounts){0};
}
