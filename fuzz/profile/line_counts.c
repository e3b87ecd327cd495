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
    counting.sanitize = counting.guided = false;
    counting.counts = counter->folder = folder_make_scratch("lines", error);
    counter->subject = counter->folder ? solution_open(problem, &counting, error) : NULL;
    if (counter->subject) runner_serve_only(counter->subject);
    return counter->subject;
}

static FileCounts *file_named(LineCounts *counts, const char *name, const char *path) {
    for (size_t i = 0; i < counts->count; i++)
        if (text_equal(counts->files[i].name, name)) return &counts->files[i];
    counts->files =
        memory_reserve(counts->files, &counts->capacity, counts->count + 1, sizeof(FileCounts));
    counts->files[counts->count] = (FileCounts){text_copy(name), path_absolute(path)};
    return &counts->files[counts->count++];
}

static void add_count(FileCounts *file, int number, uint64_t count) {
    size_t place = file->count;
    while (place && file->lines[place - 1].number >= number) place--;
    if (place == file->count || file->lines[place].number != number) {
        file->lines =
            memory_reserve(file->lines, &file->capacity, file->count + 1, sizeof(LineCount));
        memmove(file->lines + place + 1, file->lines + place,
                (file->count++ - place) * sizeof(LineCount));
        file->lines[place] = (LineCount){number, 0};
    }
    file->lines[place].count += count;
}

/* Headers of the system and of the user are left out. */
static void add_gcov_file(const Subject *subject, const json_t *file, LineCounts *counts) {
    const char *path = json_string_value(json_object_get(file, "file"));
    const char *part = text_starts_with(subject->name, "mistake:")
                           ? "/(fuzz/mistakes/[a-z_]+\\.[ch])$"
                           : "/(solvers/[a-z_]+\\.[ch])$";
    OWNED char *own = path && !subject->source ? text_match(path, part) : NULL;
    if (!own &&
        !(path && subject->source && text_equal(path, path_name(subject->launch->copy_path))))
        return;
    FileCounts *target =
        own ? file_named(counts, own, path) : file_named(counts, subject->name, subject->name);
    const json_t *lines = json_object_get(file, "lines");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        add_count(target, (int)json_integer_value(json_object_get(line, "line_number")),
                  (uint64_t)json_integer_value(json_object_get(line, "count")));
    }
}

/* gcov prints one object a line. */
static bool take_from_gcov(const LineCounter *counter, const Strings *data, LineCounts *counts,
                           Error *error) {
    OWNED_STRINGS Strings command = {0};
    strings_add_words(&command, "gcov --json-format --stdout");
    for (int i = 0; i < data->count; i++) strings_add(&command, "%s", path_name(data->items[i]));
    OWNED char *output = process_run(&command, counter->folder, error);
    if (!output) return error_set(error, "gcov failed: %.300s", error->text);
    for (char *rest = output, *line; (line = strsep(&rest, "\n"));) {
        json_t *report = json_loads(line, 0, NULL), *files = json_object_get(report, "files");
        for (size_t i = 0; i < json_array_size(files); i++)
            add_gcov_file(counter->subject, json_array_get(files, i), counts);
        json_decref(report);
    }
    return true;
}

bool line_counter_take(LineCounter *counter, LineCounts *counts, Error *error) {
    const char *name = counter->subject->name;
    OWNED char *path = text_format("%s/lines", counter->folder);
    OWNED char *text = file_read(path, NULL, NULL);
    for (char *at = text; at && *at && at[1];) {
        int number = (int)strtol(at, &at, 10);
        if (!number) break;
        add_count(file_named(counts, name, name), number, strtoull(at, &at, 10));
    }
    if (text && truncate(path, 0) != 0) return error_set(error, "cannot empty %s", path);
    OWNED_STRINGS Strings data = {0};
    folder_list(counter->folder, ".gcda", &data, NULL);
    bool is_read = !data.count || take_from_gcov(counter, &data, counts, error);
    for (int i = 0; i < data.count; i++) unlink(data.items[i]);
    return is_read &&
           (counts->count ||
            error_set(error, "no run of %s ended in a way that leaves its counts", name));
}

void line_counter_close(LineCounter *counter) {
    subject_close(counter->subject);
    if (counter->folder) folder_remove(counter->folder);
    free(counter->folder);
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
