#include "fuzz/corpus/export.h"

#include "fuzz/corpus/store.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/problem/oracle.h"
#include "fuzz/support/clock.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

static void write_inside(const char *folder, const char *name, const char *text) {
    OWNED char *path = text_format("%s/%s", folder, name);
    OWNED char *parent = text_format("%.*s", (int)(path_name(path) - path), path);
    folder_make(parent);
    file_write(path, text);
}

static void write_description(const Problem *problem, const char *folder) {
    const char *name = problem->format->name;
    OWNED char *yaml =
        text_format("# Exported by gridfuzz.\nname: %s\nsource: \"%s\"\nlimits:\n  memory: %ld\n",
                    name, problem->credit, problem->memory_mb);
    OWNED char *yaml_path = text_format("%s/problem.yaml", folder);
    OWNED char *old_yaml = file_try_read(yaml_path, NULL);
    OWNED_STRINGS Strings present = {0};
    folder_list(folder, "", &present);
    if (present.count && !(old_yaml && text_equal(old_yaml, yaml)))
        fail("%s is not empty, and is not an unedited export of %s: choose another folder", folder,
             name);
    write_inside(folder, "problem.yaml", yaml);
    OWNED char *seconds = text_format("%g\n", problem->seconds);
    write_inside(folder, ".timelimit", seconds);
    OWNED char *statement = text_format("\\problemname{%s}\n\n", name);
    for (const char *at = problem->rules; *at; at++)
        text_append(&statement, strchr("#$%&_{}", *at) ? "\\%c" : "%c", *at);
    text_append(&statement, "\n");
    write_inside(folder, "problem_statement/problem.en.tex", statement);
}

static void write_validator(const Format *format, const char *folder) {
    OWNED char *template_path = layout_data("validator.c");
    OWNED char *template = file_read(template_path, NULL);
    OWNED char *source = text_format(
        "/* The rules of %s. Symbols are character codes; 0 means that there is none. */\n"
        "#define RULES %d, %d, %d, %d, %d, %d, %d, %d, %d\n\n%s",
        format->name, format->open, format->wall, format->source, format->start, format->goal,
        format->goal_kind == GOAL_LAST_CELL, format->max_side, format->max_cases,
        format->width_first, template);
    write_inside(folder, "input_validators/validate.c", source);
}

static void write_case(const Problem *problem, const char *folder, const char *name,
                       const char *note, const Input *input) {
    OWNED char *stem = text_format("%s/%s", folder, name);
    OWNED char *line = text_format("%s\n", note);
    Answers answers;
    exit_if_interrupted();
    oracle_input(problem, input, &answers);
    folder_make(folder);
    store_case(problem->format, stem, input, &answers, "desc", line);
}

Exported export_package(const Problem *problem, const Corpus *corpus, const char *folder) {
    static Input input;
    OWNED char *sample = text_format("%s/data/sample", folder);
    OWNED char *secret = text_format("%s/data/secret", folder);
    Exported exported = {0};
    write_description(problem, folder);
    write_validator(problem->format, folder);
    for (const Case *entry = corpus->cases; entry < corpus->cases + corpus->count; entry++) {
        if (corpus_find(corpus, entry->input) != entry) continue;
        bool is_sample = text_starts_with(entry->name, "sample");
        bool is_namesake = false;
        for (const Case *other = corpus->cases; other < entry; other++)
            is_namesake |= text_equal(other->name, entry->name);
        OWNED char *name = text_format("%s%s%s", is_sample ? "" : "case-", entry->name,
                                       is_namesake ? "-shipped" : "");
        write_case(problem, is_sample ? sample : secret, name, entry->note, entry->input);
        ++*(is_sample ? &exported.samples : &exported.secrets);
    }
    for (int i = 0; i < extremes_count(problem->format); i++, exported.secrets++) {
        const char *extreme = extremes_build(problem->format, (SizeCap){0}, i, &input);
        OWNED char *name = text_format("extreme-%s", extreme);
        write_case(problem, secret, name, "Generated at the limits of the problem.", &input);
        if (exported.samples || !text_equal(extreme, "room")) continue;
        write_case(problem, sample, extreme, "An open room.",
                   &input); /* a package needs a sample */
        exported.samples++;
    }
    return exported;
}
