#include "fuzz/program/solution.h"

#include "fuzz/program/access.h"
#include "fuzz/program/built.h"
#include "fuzz/program/plan.h"
#include "fuzz/program/runner.h"
#include "fuzz/program/source.h"
#include "fuzz/run/builtin.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "fuzz/support/policy.h"
#include "grid/memory.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool is_elf(const char *bytes) {
    return bytes && text_starts_with(bytes, "\177ELF");
}

/* A confined script finds its interpreter past any shim, which could not read its own files. */
static void admit_executable(const char *path, const Language *language, Launch *launch) {
    words_add(&launch->confinement.readable, "%s", path);
    OWNED char *tool = language_find_tool(language, &(Error){0});
    if (!tool) return;

    OWNED char *folder = path_folder(tool);
    const char *search = getenv("PATH");
    access_add_tool(&launch->confinement, tool);
    words_add(&launch->environment, "PATH=%s:%s", folder, search ? search : "/usr/bin:/bin");
}

/* An executable or a command: `text` is that of its main file, or NULL. */
static Subject *open_ready(const Problem *problem, const Language *language,
                           const Solution *solution, const Words *command, const char *text,
                           Error *error) {
    Launch launch;
    plan_launch(problem, language, solution, &launch);
    plan_any_symptoms(&launch);
    launch.cold = *command;
    launch.via_shell = solution->command;
    if (language->plan_command) language->plan_command(&launch);
    if (launch.confinement.level == CONFINE_FULLY)
        admit_executable(command->bytes, language, &launch);

    Subject *subject = runner_open(problem, &launch, error);
    if (!subject) return NULL;
    subject->language = language;
    if (text && !is_elf(text)) subject->source = text_copy(text);
    return subject;
}

static Subject *open_executable(const Problem *problem, const Solution *solution, Error *error) {
    if (access(solution->name, X_OK) != 0) {
        OWNED char *languages = language_names(NULL);
        return error_null(error,
                          "%s is neither executable nor a source in %s; for another language use "
                          "--cmd 'COMMAND'",
                          solution->name, languages);
    }

    size_t length = 0;
    OWNED char *bytes = file_read(solution->name, &length, error);
    if (!bytes) return NULL;
    if (!is_elf(bytes) && !text_starts_with(bytes, "#!"))
        return error_null(error, "cannot run %s: it is no Linux program, and has no #! line",
                          solution->name);

    OWNED char *path = path_absolute(solution->name);
    OWNED char *first_line = text_line(bytes, 1);
    Words command = {0};
    words_add(&command, "%s", path);
    bool is_native = is_elf(bytes);
    const Language *language = is_native ? EXECUTABLE_LANGUAGE : language_of_command(first_line);
    Subject *subject = open_ready(problem, language, solution, &command, bytes, error);
    if (subject && is_native) subject->identity = text_hash(0, bytes, length);
    return subject;
}

static Subject *open_command(const Problem *problem, const Solution *solution, Error *error) {
    OWNED char *file = NULL;
    OWNED char *anchored = source_anchor_command(solution->command, &file);
    OWNED char *text =
        file && !text_starts_with(file, "/dev/") ? file_read(file, NULL, NULL) : NULL;

    Words command = {0};
    words_add(&command, "/bin/sh");
    words_add(&command, "-c");
    words_add(&command, "%s", anchored);

    bool is_native = file && is_elf(text) && text_equal(file, solution->command);
    const Language *language =
        is_native ? EXECUTABLE_LANGUAGE : language_of_command(solution->command);
    return open_ready(problem, language, solution, &command, text, error);
}

/* A built-in subject as a program: one of the builds of fuzz/run/answer_main.c. */
static Subject *open_helper(const Problem *problem, const char *path, const Solution *solution,
                            Error *error) {
    enum { AMPLE_MB = 4096 };
    Solution ample = {.name = solution->name,
                      .limits = {BUILT_IN_SECONDS, .memory_mb = AMPLE_MB, .stack_mb = 64}};
    Launch launch;
    plan_launch(problem, EXECUTABLE_LANGUAGE, &ample, &launch);

    words_add(&launch.cold, "%s", path);
    OWNED char *format = text_of_bytes(problem->format, sizeof(Format));
    words_add(&launch.cold, "%s", format);
    words_add(&launch.cold, "%s", solution->name);
    launch.server = launch.cold;

    OWNED char *folder = path_folder(path);
    if (solution->variant.counts)
        launch_count_with_gcov(&launch, folder, solution->variant.counts);
    else
        launch_expect_sanitizers(&launch, "");

    Subject *subject = runner_open(problem, &launch, error);
    if (subject) runner_serve_only(subject);
    return subject;
}

/* The solver's cold runs are also sanitized. */
static Subject *open_builtin(const Problem *problem, const Solution *solution, Error *error) {
    OWNED char *helper =
        layout_helper(solution->variant.counts ? "counted/answer" : "answer-sanitized");
    if ((solution->sanitize || solution->variant.counts) && !file_exists(helper))
        return error_null(error,
                          "this build has no %s: sudo apt-get install gcc clang libclang-rt-dev, "
                          "then configure and build gridfuzz again",
                          path_name(helper));
    if (solution->variant.counts) return open_helper(problem, helper, solution, error);

    Subject *subject = builtin_open(problem, solution->name, error);
    if (!subject) return NULL;

    bool wants_sanitizers = text_starts_with(subject->name, "solver") || solution->sanitize;
    if (wants_sanitizers && file_exists(helper)) {
        Subject *sanitized = open_helper(problem, helper, solution, error);
        if (!sanitized) {
            subject_close(subject);
            return NULL;
        }
        builtin_adopt_sanitized(subject, sanitized, solution->sanitize);
    }

    subject->identity = text_hash(layout_identity() + subject->is_always_cold, solution->name,
                                  strlen(solution->name));
    return subject;
}

static bool is_file(const char *path) {
    return file_exists(path) && !file_is_folder(path);
}

static bool is_builtin(const Solution *solution) {
    const char *name = solution->name;
    return !solution->command && (!name || (builtin_is_named(name) && !is_file(name)));
}

static bool can_sanitize(const Language *language) {
    return language->can_sanitize;
}

static bool can_count_lines(const Language *language) {
    return language->can_count_lines;
}

static bool has_alternative(const Language *language) {
    return language->alternative;
}

/* Refuses a solution whose language, if it has one, lacks what `feature` needs. */
static bool require_language(const Solution *solution, bool (*has_it)(const Language *),
                             const char *feature, Error *error) {
    const Language *language = solution->command ? NULL : language_of_file(solution->name);
    if (language && has_it(language)) return true;
    OWNED char *names = language_names(has_it);
    return error_set(error, "%s needs a %s source file", feature, names);
}

static bool check_wishes(const Solution *solution, Error *error) {
    const Language *language = language_of_source(solution);
    if (solution->variant.samples && !(language && language->can_sample))
        return error_set(error, "it has no sampler");
    if (solution->sanitize && !require_language(solution, can_sanitize, "--sanitize", error))
        return false;
    if (solution->variant.counts &&
        !require_language(solution, can_count_lines, "counting lines", error))
        return false;
    return !solution->uses_alternative || solution->command ||
           require_language(solution, has_alternative, "--" ALTERNATIVE_OPTION, error);
}

Subject *solution_open(const Problem *problem, const Solution *solution, Error *error) {
    Solution named = *solution;
    const char *name = named.name = solution->name ? solution->name : "solver";
    if (is_builtin(solution)) return open_builtin(problem, &named, error);
    if (!solution->command && !is_file(name))
        return error_blame_null(FAULT_OF_SOURCE, error, "cannot read %s: %s", name,
                                strerror(file_exists(name) ? EISDIR : errno));
    if (!check_wishes(solution, error)) return NULL;
    if (solution->command) return open_command(problem, solution, error);
    if (language_of_source(solution)) return built_open(problem, solution, error);

    Subject *subject = open_executable(problem, solution, error);
    if (!subject) error->fault = FAULT_OF_SOURCE;
    return subject;
}

void solution_adapt(const Problem *problem, Solution *solution) {
    const Language *language = language_of_source(solution);
    if (!language) return;
    const Language *alternative = language_alternative_of(language, problem->judge);
    if (!alternative) return;

    OWNED char *tool = path_of_program(alternative->tool);
    solution->uses_alternative = tool;
}

Solution solution_variant(const Subject *subject, const Solution *solution, BuildVariant variant) {
    Solution varied = *solution;
    varied.variant = variant;
    if (subject->launch && subject->launch->build_folder[0])
        varied.variant.built = subject->launch->build_folder;
    return varied;
}

bool solution_can_sanitize(const Solution *solution) {
    const Language *language = language_of_source(solution);
    return language && language->can_sanitize;
}

bool solution_can_trace(const Solution *solution) {
    const Language *language = language_of_source(solution);
    return is_builtin(solution) || (language && language->can_count_lines);
}

char *solution_arguments(const Solution *solution) {
    const char *name = solution->folder ? solution->folder : solution_name(solution);
    OWNED char *word = text_shell_word(name);
    OWNED char *flags = solution_flags(solution);
    if (solution->command) return text_format(" --cmd %s%s", word, flags);

    /* A path must not look like an option. */
    return text_format(" %s%s%s", name[0] == '-' ? "./" : "", word, flags);
}

char *solution_flags(const Solution *solution) {
    char *words = text_copy("");
    const Limits *limits = &solution->limits;
    if (solution->uses_alternative) text_append(&words, " --" ALTERNATIVE_OPTION);
    if (solution->trust == TRUST_FULLY) text_append(&words, " --no-confine");
    if (solution->sanitize) text_append(&words, " --sanitize");

    if (limits->seconds > 0) text_append(&words, " --time-limit %g", limits->seconds);
    if (limits->wall_seconds > 0) text_append(&words, " --wall-limit %g", limits->wall_seconds);
    if (limits->memory_mb) text_append(&words, " --memory-limit %ld", limits->memory_mb);
    if (limits->stack_mb) text_append(&words, " --stack-limit %ld", limits->stack_mb);
    if (limits->output_mb) text_append(&words, " --output-limit %ld", limits->output_mb);
    return words;
}

char *solution_conditions(const Problem *problem, const Solution *solution) {
    OWNED char *flags = solution_flags(solution);
    bool is_first = !problem->id || problem->id == problem->ids.items[0];
    return is_first ? text_copy(flags) : text_format(" %s%s", problem->id, flags);
}
