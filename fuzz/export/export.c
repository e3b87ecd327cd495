#include "fuzz/corpus/export.h"

#include "fuzz/corpus/store.h"
#include "fuzz/descriptor/statement.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/run/referee.h"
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
    Reach reach; /* of the user's reference: the extremes beyond it are left out */
} Package;

static bool write_inside(const Package *package, const char *name, const char *text) {
    OWNED char *path = text_format("%s/%s", package->folder, name);
    OWNED char *parent = text_format("%.*s", (int)(path_name(path) - path), path);
    return folder_make(parent, package->error) && file_write(path, text, package->error);
}

static bool write_description(const Package *package) {
    const Problem *problem = package->problem;
    const char *name = problem->format->name;
    OWNED char *credit = text_replace(problem->credit ? problem->credit : "", "\"", "'");
    OWNED char *rules = statement_text(problem->format);
    OWNED char *yaml =
        text_format("# Exported by gridfuzz.\nname: %s\nsource: \"%s\"\nlimits:\n  memory: %ld\n",
                    name, credit, problem->memory_mb);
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
    for (const char *at = rules; *at; at++)
        text_append(&statement, strchr("#$%&_{}", *at) ? "\\%c" : "%c", *at);
    text_append(&statement, "\n");
    return write_inside(package, "problem.yaml", yaml) &&
           write_inside(package, ".timelimit", seconds) &&
           write_inside(package, "problem_statement/problem.en.tex", statement);
}

/* A range as the validators take it. */
static void append_range(char **text, int what, int least, int most) {
    text_append(text, "{%d, %d, %d}, ", what, least, most);
}

static char *rules_in_c(const Format *format) {
    char *text = text_format(
        "/* The rules of %s. Symbols are character codes; 0 means that there is none. */\n#define "
        "RULES \\\n    .open = %d, .wall = %d, .source = %d, .start = %d, .goal = %d, \\\n"
        "    .last_cell_is_goal = %d, .max_cases = %d, .is_spaced = %d, .promises_route = %d, \\\n "
        "   .breaks = %d, .breaks_field = %d, \\\n    .others = {",
        format->name, format->open, format->wall, format->source, format->start, format->goal,
        format->goal_kind == GOAL_LAST_CELL, format->max_cases, format->is_spaced,
        format->promises_route, format->breaks,
        format->breaks_number ? FIELD_NUMBER + format->breaks_number - 1 : 0);
    for (int i = 0; i < format->other_count; i++)
        append_range(&text, format->others[i].name[0], format->others[i].least,
                     format->others[i].most);
    text_append(&text, "{0, 0, 0}}, \\\n    .header = {");
    for (const HeaderField *field = format->header;
         field < format->header + format_field_count(format); field++) {
        Range range = field->meaning < FIELD_NUMBER
                          ? (Range){"", format->min_side, format->max_side}
                          : format->numbers[field->meaning - FIELD_NUMBER];
        append_range(&text, field->meaning, range.least, range.most);
    }
    text_append(&text, "}, \\\n    .endings = \"");
    for (int i = 0; i < format_field_count(format); i++)
        text_append(&text, format->header[i].ends_line ? "\\n" : " ");
    text_append(&text, "\"\n");
    return text;
}

static bool write_validator(const Package *package) {
    const Format *format = package->problem->format;
    OWNED char *template_path = layout_data("validator.c");
    OWNED char *template = file_read(template_path, NULL, package->error);
    if (!template) return false;
    OWNED char *rules = rules_in_c(format);
    OWNED char *source = text_format("%s\n%s", rules, template);
    return write_inside(package, "input_validators/validate.c", source);
}

static bool write_case(Package *package, bool is_sample, const char *name, const char *note,
                       const Input *input) {
    const Format *format = package->problem->format;
    OWNED char *folder =
        text_format("%s/data/%s", package->folder, is_sample ? "sample" : "secret");
    OWNED char *stem = text_format("%s/%s", folder, name);
    OWNED char *line = text_format("%s\n", note);
    if (interrupted()) return error_set(package->error, "interrupted");
    OWNED char *expected = referee_right_output(&package->oracle, input, package->error);
    if (!expected)
        return package->reach.most_cells && input_cells(input) > package->reach.most_cells;
    OWNED char *text = input_text(format, input);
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
    bool is_written =
        write_description(&package) && write_validator(&package) && write_corpus(&package, corpus);
    if (problem->referee) referee_begin_search(problem->referee, &package.reach);
    is_written = is_written && write_extremes(&package);
    if (problem->referee) referee_end_search(problem->referee);
    if (package.reach.troubles && !problem_has_rules(problem))
        notice("%s; so the larger extremes are left out", package.reach.first_trouble);
    oracle_free(&package.oracle);
    return is_written;
}
