#include "fuzz/export/export.h"

#include "fuzz/archive/archive.h"
#include "fuzz/corpus/store.h"
#include "fuzz/descriptor/statement.h"
#include "fuzz/export/programs.h"
#include "fuzz/generate/extremes.h"
#include "fuzz/support/files.h"
#include "fuzz/support/json.h"
#include "fuzz/support/scratch.h"
#include "grid/memory.h"
#include "grid/print.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Problem *problem;
    const char *folder;
    Oracle *oracle;
    Exported *exported;
    Error *error;
    Asking asking; /* the extremes beyond the reach of the user's reference are left out */
    char *written; /* the hashes of its inputs */
} Package;

static bool write_inside(const Package *package, const char *name, const char *text) {
    OWNED char *path = text_format("%s/%s", package->folder, name);
    OWNED char *parent = text_format("%.*s", (int)(path_name(path) - path), path);
    return folder_make(parent, package->error) && file_write(path, text, package->error);
}

/* A string of JSON is one of YAML too. */
static char *yaml_string(const char *text) {
    json_t *string = json_text(text);
    char *quoted = memory_checked(json_dumps(string, JSON_ENCODE_ANY));
    json_decref(string);
    return quoted;
}

/* The name as YAML. It has no quotation marks, as in an export of format 1, unless YAML would then
 * read a number or a keyword. */
static char *yaml_name(const char *name) {
    bool is_bare =
        text_matches(name, "^[a-z]") && !text_matches(name, "^(yes|no|on|off|true|false|null)$");
    return is_bare ? text_copy(name) : yaml_string(name);
}

/* The caller frees it. */
static char *without_quoting(const char *yaml) {
    char *bare = text_copy("");
    for (const char *at = yaml; *at; at++)
        if (!strchr("\"'\\", *at)) text_append(&bare, "%c", *at);
    return bare;
}

/* Whether the folder holds an earlier export of this problem. Releases differ in how they quote,
 * and in how many lines they write. */
static bool is_earlier_export(const char *old_yaml, const char *yaml) {
    if (!old_yaml || !strstr(old_yaml, "memory:")) return false;

    OWNED char *old_bare = without_quoting(old_yaml);
    OWNED char *bare = without_quoting(yaml);
    return text_starts_with(bare, old_bare);
}

/* The text of problem.yaml. The caller frees it. */
static char *settings_text(const Problem *problem) {
    const char *name = problem->format->name;
    OWNED char *title = yaml_name(name);
    OWNED char *credit = yaml_string(problem->credit ? problem->credit : "");
    OWNED char *rules = statement_text(problem->format);
    char *yaml =
        text_format("# Exported by gridfuzz.\nname: %s\nsource: %s\nlimits:\n  memory: %ld\n",
                    title, credit, problem->memory_mb);

    /* The package's id is made from the problem, so that each export of it has the same. */
    uint64_t high = text_hash(0, name, strlen(name));
    uint64_t low = text_hash(high, rules, strlen(rules));
    text_append(&yaml,
                "uuid: %08x-%04x-4%03x-8%03x-%012" PRIx64
                "\nlicense: educational\nrights_owner: %s\nvalidation: %s\n",
                (unsigned)(high >> 32), (unsigned)(high >> 16 & 0xffff), (unsigned)(high & 0xfff),
                (unsigned)(low >> 52), low & 0xffffffffffff,
                problem->credit && *problem->credit ? credit : "\"The problem's setter\"",
                format_has_routes(problem->format) ? "custom" : "default");

    /* A package's tools take case to be ignored, unless they are told otherwise. */
    if (format_has_routes(problem->format) || !problem->format->ignores_case)
        text_append(&yaml, "validator_flags: case_sensitive\n");
    return yaml;
}

static bool write_settings(const Package *package) {
    const Problem *problem = package->problem;
    OWNED char *yaml = settings_text(problem);
    OWNED char *yaml_path = text_format("%s/problem.yaml", package->folder);
    OWNED char *old_yaml = file_read(yaml_path, NULL, NULL);
    OWNED_STRINGS Strings present = {0};
    if (!folder_list(package->folder, "", &present, package->error)) return false;
    if (present.count && !is_earlier_export(old_yaml, yaml))
        return error_set(
            package->error,
            "%s is not empty, and is not an unedited export of %s: choose another folder",
            package->folder, problem->format->name);

    OWNED char *seconds = text_format("%g\n", problem->seconds);
    return write_inside(package, "problem.yaml", yaml) &&
           write_inside(package, ".timelimit", seconds);
}

static bool write_statement(const Package *package) {
    const Problem *problem = package->problem;
    OWNED char *text = statement_whole(problem);
    if (!problem_has_rules(problem) && !problem->task)
        notice("the statement cannot say what to compute: give %s a \"task\"", problem->path);

    OWNED char *heading = text_for_latex(problem->format->name);
    OWNED char *paragraphs = text_for_latex(text);
    OWNED char *statement = text_format("\\problemname{%s}\n\n%s\n", heading, paragraphs);
    text_append(&text, "\n");
    return write_inside(package, "problem.txt", text) &&
           write_inside(package, "problem_statement/problem.en.tex", statement);
}

static bool write_program(const Package *package, const char *template, const char *name) {
    OWNED char *source = programs_source(package->problem->format, template, package->error);
    return source && write_inside(package, name, source);
}

static bool write_programs(const Package *package) {
    const Problem *problem = package->problem;
    if (!write_program(package, "validator.c", "input_validators/validate.c")) return false;
    if (format_has_routes(problem->format) &&
        !write_program(package, "checker.c", "output_validators/check.c"))
        return false;
    if (problem_has_oracle(problem))
        return write_program(package, "accepted.c", "submissions/accepted/search.c");

    /* Without rules, the user's reference is the accepted submission. */
    const Subject *reference = package->oracle->reference;
    const char *extension = strrchr(path_name(reference->name), '.');
    OWNED char *name = text_format("submissions/accepted/reference%s", extension ? extension : "");
    return !reference->source || write_inside(package, name, reference->source);
}

/* Whether the package does not have this input yet. From now on it counts as having it. */
static bool is_new_input(Package *package, const char *text) {
    OWNED char *hash = text_format(" %" PRIx64 " ", text_hash(0, text, strlen(text)));
    if (package->written && strstr(package->written, hash)) return false;
    text_append(&package->written, "%s", hash);
    return true;
}

static bool write_case(Package *package, bool is_sample, const char *name, const char *note,
                       const Input *input) {
    const Format *format = package->problem->format;
    if (interrupted()) return error_set(package->error, "interrupted");
    OWNED char *text = input_text(format, input);
    if (!is_new_input(package, text)) return true;

    /* An input that is too costly for the oracle is left out, and is no error. */
    OWNED char *expected = oracle_output(package->oracle, input, package->asking, package->error);
    if (!expected) return !package->error->text[0];

    if (is_sample)
        package->exported->samples++;
    else
        package->exported->secrets++;

    OWNED char *folder =
        text_format("%s/data/%s", package->folder, is_sample ? "sample" : "secret");
    OWNED char *stem = text_format("%s/%s", folder, name);
    OWNED char *line = text_format("%s\n", note);
    return folder_make(folder, package->error) &&
           store_case(stem, text, expected, "desc", line, package->error);
}

static bool write_examples(Package *package) {
    const Strings *examples = &package->problem->examples;
    for (int i = 0; i < examples->count; i += 2) {
        OWNED_INPUT Input input = {0};
        OWNED char *name = text_format("example-%d", i / 2 + 1);
        const char *text = examples->items[i];
        if (!problem_parse_input(package->problem, name, text, strlen(text), &input,
                                 package->error))
            return false;
        if (!write_case(package, true, name, "An example of the statement.", &input)) return false;
    }
    return true;
}

static bool write_corpus(Package *package, const Corpus *corpus) {
    for (const Case *entry = corpus->cases; entry < corpus->cases + corpus->count; entry++) {
        bool is_sample = text_starts_with(entry->name, "sample");
        bool is_namesake = false;
        for (const Case *other = corpus->cases; other < entry; other++)
            is_namesake |= text_equal(other->name, entry->name);

        OWNED char *name = text_format("%s%s", is_sample ? "" : "case-", entry->name);
        if (is_namesake) text_append(&name, "-shipped");
        if (!write_case(package, is_sample, name, entry->note, entry->input)) return false;
    }
    return true;
}

static bool write_findings(Package *package, const Corpus *findings) {
    for (const Case *entry = findings->cases; entry < findings->cases + findings->count; entry++) {
        OWNED char *name = text_format("finding-%s", entry->name);
        if (!write_case(package, false, name, "A wrong program fails on this.", entry->input))
            return false;
    }
    return true;
}

static bool write_extremes(Package *package) {
    OWNED_INPUT Input input = {0};
    const Format *format = package->problem->format;
    for (int i = 0; i < extremes_count(format); i++) {
        const char *extreme = extremes_build(format, (SizeCap){0}, i, &input);
        OWNED char *name = text_format("extreme-%s", extreme);

        /* A package needs a sample. */
        bool is_sample = !package->exported->samples && text_equal(extreme, "room");
        if (!write_case(package, is_sample, name, "Generated at the limits of the problem.",
                        &input))
            return false;
    }
    return true;
}

static bool export_folder(Oracle *oracle, const ExportedTests *tests, const char *folder,
                          Exported *exported, Error *error) {
    Package package = {oracle->rules.problem, folder, oracle, exported, error, ASK_IN_FULL};
    bool is_written =
        write_settings(&package) && write_statement(&package) && write_programs(&package);
    is_written = is_written && write_examples(&package) && write_corpus(&package, tests->corpus);

    /* The user chose the tests so far, so the oracle got its whole limit for them. */
    package.asking = ASK_USUALLY;
    is_written =
        is_written && write_findings(&package, tests->findings) && write_extremes(&package);
    if (oracle_reached_cells(oracle))
        notice("%s; so the larger extremes are left out", oracle->reach->trouble);

    free(package.written);
    return is_written;
}

bool export_package(Oracle *oracle, const ExportedTests *tests, const char *path,
                    Exported *exported, Error *error) {
    const Format *format = oracle->rules.problem->format;
    if (format_is_call(format))
        return error_set(
            error, "a problem package is for programs that read stdin, but %s asks for a function",
            format->name);
    if (!text_ends_with_any_case(path, ".zip"))
        return export_folder(oracle, tests, path, exported, error);
    if (file_exists(path))
        return error_set(error, "%s is already there: remove it, or choose another name", path);

    OWNED_SCRATCH Scratch scratch = {0};
    return scratch_open("export", &scratch, error) &&
           export_folder(oracle, tests, scratch.path, exported, error) &&
           archive_pack(scratch.path, path, error);
}
