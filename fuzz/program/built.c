#include "fuzz/program/built.h"

#include "fuzz/program/access.h"
#include "fuzz/program/build.h"
#include "fuzz/program/cache.h"
#include "fuzz/program/outcome.h"
#include "fuzz/program/plan.h"
#include "fuzz/program/project.h"
#include "fuzz/program/runner.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"

#include <string.h>

static bool takes_functions(const Language *language) {
    return language->on_leetcode;
}

static bool check_language(const Build *build, Error *error) {
    if (!build->call) return true;

    const Spelling *spelling = language_spelling(build->language, build->call);
    bool returns_list = build->call->result == TYPE_LIST || build->call->result == TYPE_STRINGS;
    if (spelling && spelling->hides_lengths && returns_list)
        return error_blame(
            FAULT_OF_SOURCE, error,
            "%s: on this site, a function in %s does not tell how long its result is, "
            "so the result cannot be checked",
            build->solution->name, build->language->name);
    if (spelling) return true;

    OWNED char *names = language_names(takes_functions);
    return error_blame(FAULT_OF_SOURCE, error, "%s: a function must be in %s",
                       build->solution->name, names);
}

static char *read_text(const Build *build, Error *error) {
    const Solution *solution = build->solution;
    if (solution->variant.draft) return text_copy(solution->variant.draft);

    char *text = source_read(solution->name, error);
    if (!text) error->fault = FAULT_OF_SOURCE;
    if (text && build->call) call_keep_submitted(text);
    if (text && build->language->tidy) build->language->tidy(text);
    return text;
}

/* Without links and dots, and with a closing slash. The caller frees it. */
static char *resolved_folder(const char *folder) {
    OWNED char *resolved = realpath(folder, NULL);
    return path_join(resolved ? resolved : folder, "");
}

/* All that the build depends on, but for the content of further files. */
static uint64_t key_of(const Problem *problem, const Build *build) {
    const Solution *solution = build->solution;
    const BuildVariant *variant = &solution->variant;
    const bool ways[] = {solution->sanitize, variant->guided,  variant->counts,
                         variant->samples,   variant->is_cold, variant->tests_luck,
                         variant->warns,     variant->recovers};

    /* The other languages build the same for every variant. */
    OWNED char *way = text_of_bytes(ways, build->language->can_sanitize ? sizeof ways : 0);

    /* In a project, a new file may change the program. */
    OWNED_STRINGS Strings files = {0};
    if (build_is_project(build)) project_list_files(build->root, &files);
    OWNED char *listing = strings_join(&files, "\n");

    OWNED char *description = call_description(&problem->format->call);
    OWNED char *recipe =
        text_format("%s\n%s\n%s\n%s\n%s\n%s\n%s", build->language->name, build->judge->symbols, way,
                    build->source, listing, description, build->text);
    return cache_key(build->tool, recipe);
}

static void set_paths(const Build *build, Launch *launch) {
    OWNED char *in_place = build_read(build, IN_PLACE_RECORD);
    OWNED char *copy = text_format("%s/%s", build->folder, build->copy_name);
    snprintf(launch->copy_path, sizeof launch->copy_path, "%s", in_place ? build->source : copy);
    snprintf(launch->build_folder, sizeof launch->build_folder, "%s", build->folder);
    snprintf(launch->root, sizeof launch->root, "%s", build->root);
}

/* Turns the tool's words in `error` into a message for the user. Returns false. */
static bool tell_failure(const Build *build, const Launch *launch, Error *error) {
    OWNED char *log = outcome_rename(launch, error->text);
    OWNED char *cause = build->call ? text_match(log, "^" CANNOT_CALL "(.*)") : NULL;
    if (cause) return outcome_refuse_call(launch, cause, error);

    Fault fault = error->fault;
    const char *name = build->solution->name;
    if (fault == FAULT_OF_RIG) return error_set(error, "cannot build %s:\n%s", name, log);
    return error_blame(fault, error, "%s does not compile:\n%s", name, log);
}

static bool compile(Build *build, const char *folder, Launch *launch, Error *error) {
    const Language *language = build->language;
    bool needs_wrapping = build->call && language->wrap;
    build->folder = folder;
    OWNED char *text = needs_wrapping ? language->wrap(build) : text_copy(build->text);
    if (!build_write(build, build->copy_name, text, error)) return false;

    bool is_compiled = language->compile(build, error);
    set_paths(build, launch);
    if (!is_compiled) return tell_failure(build, launch, error);

    OWNED char *parts = strings_join(&build->parts, "\n");
    return build_write(build, PARTS_RECORD, parts, error);
}

static bool make(const Problem *problem, Build *build, CacheEntry *entry, Launch *launch,
                 Error *error) {
    const Solution *solution = build->solution;
    if (solution->variant.draft)
        return compile(build, solution->variant.draft_folder, launch, error);
    if (!cache_open(solution->cache, key_of(problem, build), entry, error)) return false;

    bool is_cached = !entry->workshop.path;
    if (!is_cached && !compile(build, entry->workshop.path, launch, error)) return false;
    build->folder = entry->folder;
    return is_cached || cache_commit(entry, &build->inputs, error);
}

static void read_record(const Build *build, const char *name, char *text, size_t size) {
    OWNED char *record = build_read(build, name);
    if (record) snprintf(text, size, "%s", record);
}

static bool plan(const Build *build, Launch *launch, Error *error) {
    set_paths(build, launch);
    read_record(build, LACKS_RECORD, launch->symptoms.lacks, sizeof launch->symptoms.lacks);
    read_record(build, NOTE_RECORD, launch->note, sizeof launch->note);
    launch->has_driver = build->call;

    const Language *wanted = language_alternative_of(build->language, build->judge);
    if (wanted)
        snprintf(launch->note, sizeof launch->note,
                 "%s runs %s with %s. That is not installed, so %s ran, with more time",
                 build->judge->name, build->language->name, wanted->name, build->language->tool);

    Confinement *confinement = &launch->confinement;
    if (confinement->level == CONFINE_FULLY) {
        access_add_tool(confinement, build->tool);
        words_add(&confinement->readable, "%s", build->root);
        words_add(&confinement->readable, "%s", build->folder);
    }
    return build->language->plan(build, launch, error);
}

static Subject *open_build(const Problem *problem, Build *build, Error *error) {
    OWNED_CACHE_ENTRY CacheEntry entry = {0};
    Launch launch;
    plan_launch(problem, build->language, build->solution, &launch);
    if (!make(problem, build, &entry, &launch, error) || !plan(build, &launch, error)) return NULL;

    Subject *subject = runner_open(problem, &launch, error);
    if (!subject) return NULL;
    subject->language = build->language;
    subject->source = text_copy(build->text);

    /* A script that runs in place may load any file, so no hash is sure to follow its changes. */
    bool loads_unknown =
        build->language->loads_parts && text_equal(launch.copy_path, build->source);
    subject->identity = loads_unknown ? 0 : entry.hash;
    return subject;
}

Subject *built_open(const Problem *problem, const Solution *solution, Error *error) {
    Build build = {language_of_source(solution), problem->judge, solution, problem_call(problem)};
    if (!check_language(&build, error)) return NULL;
    OWNED char *text = read_text(&build, error);
    OWNED char *tool = text ? language_find_tool(build.language, error) : NULL;
    if (!tool) return NULL;

    /* The source is built as a copy with a plain name, such as Main.cpp. */
    OWNED char *named_folder = path_folder(solution->name);
    OWNED char *folder = resolved_folder(named_folder);
    OWNED char *root = resolved_folder(solution->folder ? solution->folder : folder);
    OWNED char *source = text_format("%s%s", folder, path_name(solution->name));
    const char *extension = build.language->extensions + 1;
    OWNED char *copy_name = text_format("Main%.*s", (int)strcspn(extension, " "), extension);

    build.text = text;
    build.tool = tool;
    build.root = root;
    build.source = source;
    build.copy_name = copy_name;

    Subject *subject = open_build(problem, &build, error);
    strings_free(&build.parts);
    strings_free(&build.inputs);
    return subject;
}

void built_list_parts(const Subject *subject, Strings *parts) {
    OWNED char *path = text_format("%s/" PARTS_RECORD, subject->launch->build_folder);
    OWNED char *record = file_read(path, NULL, NULL);
    strings_add_lines(parts, record);
}
