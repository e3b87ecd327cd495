#include "fuzz/corpus/export.h"

#include "fuzz/corpus/store.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/problem/oracle.h"
#include "fuzz/support/clock.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/print.h"

#include <string.h>

typedef struct {
    const Problem *problem;
    const char *folder;
    Oracle oracle;
    Exported *exported;
    Error *error;
} Package;

static bool write_inside(const Package *package, const char *name, const char *text) {
    OWNED char *path = text_format("%s/%s", package->folder, name);
    OWNED char *parent = text_format("%.*s", (int)(path_name(path) - path), path);
    return folder_make(parent, package->error) && file_write(path, text, package->error);
}

static bool write_description(const Package *package) {
    const Problem *problem = package->problem;
    const char *name = problem->format->name;
    OWNED char *yaml =
        text_format("# Exported by gridfuzz.\nname: %s\nsource: \"%s\"\nlimits:\n  memory: %ld\n",
                    name, problem->credit, problem->memory_mb);
    OWNED char *yaml_path = text_format("%s/problem.yaml", package->folder);
    OWNED char *old_yaml = file_read(yaml_path, NULL, NULL);
    OWNED_STRINGS Strings present = {0};
    if (!folder_list(package->folder, "", &present, package->error)) return false;
    if (present.count && !(old_yaml && text_equal(old_yaml, yaml)))
        return error_set(
            package->error,
            "%s is not empty, and is not an unedited export of %s: choose another folder",
            package->folder, name);
    OWNED char *seconds = text_format("%g\n", problem->seconds);
    OWNED char *statement = text_format("\\problemname{%s}\n\n", name);
    for (const char *at = problem->rules; *at; at++)
        text_append(&statement, strchr("#$%&_{}", *at) ? "\\%c" : "%c", *at);
    text_append(&statement, "\n");
    return write_inside(package, "problem.yaml", yaml) &&
           write_inside(package, ".timelimit", seconds) &&
           write_inside(package, "problem_statement/problem.en.tex", statement);
}

static bool write_validator(const Package *package) {
    const Format *format = package->problem->format;
    OWNED char *template_path = layout_data("validator.c");
    OWNED char *template = file_read(template_path, NULL, package->error);
    if (!template) return false;
    OWNED char *source = text_format(
        "/* The rules of %s. Symbols are character codes; 0 means that there is none. */\n"
        "#define RULES %d, %d, %d, %d, %d, %d, %d, %d, %d\n\n%s",
        format->name, format->open, format->wall, format->source, format->start, format->goal,
        format->goal_kind == GOAL_LAST_CELL, format->max_side, format->max_cases,
        format->width_first, template);
    return write_inside(package, "input_validators/validate.c", source);
}

static bool write_case(Package *package, bool is_sample, const char *name, const char *note,
                       const Input *input) {
    const Format *format = package->problem->format;
    OWNED char *folder =
        text_format("%s/data/%s", package->folder, is_sample ? "sample" : "secret");
    OWNED char *stem = text_format("%s/%s", folder, name);
    OWNED char *line = text_format("%s\n", note);
    Answers answers;
    if (interrupted()) return error_set(package->error, "interrupted");
    if (!oracle_input(&package->oracle, input, &answers, package->error)) return false;
    OWNED char *text = input_text(format, input);
    OWNED char *expected = answers_text(format, &answers);
    ++*(is_sample ? &package->exported->samples : &package->exported->secrets);
    return folder_make(folder, package->error) &&
           store_case(stem, text, expected, "desc", line, package->error);
}

static bool write_corpus(Package *package, const Corpus *corpus) {
    for (const Case *entry = corpus->cases; entry < corpus->cases + corpus->count; entry++) {
        if (corpus_find(corpus, entry->input) != entry) continue;
        bool is_sample = text_starts_with(entry->name, "sample"), is_namesake = false;
        for (const Case *other = corpus->cases; other < entry; other++)
            is_namesake |= text_equal(other->name, entry->name);
        OWNED char *name = text_format("%s%s%s", is_sample ? "" : "case-", entry->name,
                                       is_namesake ? "-shipped" : "");
        if (!write_case(package, is_sample, name, entry->note, entry->input)) return false;
    }
    return true;
}

static bool write_extremes(Package *package) {
    OWNED_INPUT Input input = {0};
    const Format *format = package->problem->format;
    for (int i = 0; i < extremes_count(format); i++) {
        const char *extreme = extremes_build(format, (SizeCap){0}, i, &input);
        OWNED char *name = text_format("extreme-%s", extreme);
        bool is_sample =
            !package->exported->samples && text_equal(extreme, "room"); /* a package needs one */
        if (!write_case(package, is_sample, name, "Generated at the limits of the problem.",
                        &input))
            return false;
    }
    return true;
}

bool export_package(const Problem *problem, const Corpus *corpus, const char *folder,
                    Exported *exported, Error *error) {
    Package package = {problem, folder, oracle_for(problem), exported, error};
    bool is_written = write_description(&package) && write_validator(&package) &&
                      write_corpus(&package, corpus) && write_extremes(&package);
    oracle_free(&package.oracle);
    return is_written;
}
