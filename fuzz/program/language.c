#include "fuzz/program/language.h"

#include "fuzz/program/process.h"
#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

extern const Language C_LANGUAGE, CPP_LANGUAGE, PYTHON_LANGUAGE, PYPY_LANGUAGE, JAVA_LANGUAGE,
    JAVASCRIPT_LANGUAGE, TYPESCRIPT_LANGUAGE, RUST_LANGUAGE, GO_LANGUAGE, KOTLIN_LANGUAGE;

const Language *const LANGUAGES[] = {
    &C_LANGUAGE,          &CPP_LANGUAGE,  &PYTHON_LANGUAGE, &JAVA_LANGUAGE,   &JAVASCRIPT_LANGUAGE,
    &TYPESCRIPT_LANGUAGE, &RUST_LANGUAGE, &GO_LANGUAGE,     &KOTLIN_LANGUAGE, NULL};

const Language *const EXECUTABLE_LANGUAGE = &C_LANGUAGE;

/* Judges allow PyPy the most time and memory. */
const Language *const UNKNOWN_LANGUAGE = &PYPY_LANGUAGE;

/* The file's extension with a blank on both sides, for the caller to free. */
static char *listed_extension(const char *path) {
    OWNED char *name = source_plain_name(path_name(path));
    const char *dot = strrchr(name, '.');
    return text_format(" %s ", dot ? dot : "none");
}

const Language *language_of_file(const char *path) {
    OWNED char *extension = listed_extension(path);

    /* Case counts first, since ".C" is not ".c". */
    for (const Language *const *language = LANGUAGES; *language; language++)
        if (strstr((*language)->extensions, extension)) return *language;
    for (const Language *const *language = LANGUAGES; *language; language++)
        if (strcasestr((*language)->extensions, extension)) return *language;
    return NULL;
}

const Language *language_of_source(const Solution *solution) {
    if (solution->command || !solution->name) return NULL;
    const Language *language = language_of_file(solution->name);
    bool has_alternative = language && language->alternative;
    return has_alternative && solution->uses_alternative ? language->alternative : language;
}

static bool is_run_by(const Language *language, const char *command) {
    return language && language->command && strstr(command, language->command);
}

const Language *language_of_command(const char *command) {
    for (const Language *const *language = LANGUAGES; *language; language++) {
        if (is_run_by((*language)->alternative, command)) return (*language)->alternative;
        if (is_run_by(*language, command)) return *language;
    }
    return UNKNOWN_LANGUAGE;
}

bool language_includes(const char *path) {
    OWNED char *extension = listed_extension(path);
    for (const Language *const *language = LANGUAGES; *language; language++)
        if ((*language)->includes && strcasestr((*language)->includes, extension)) return true;
    return false;
}

bool language_is_code(const char *path) {
    return language_of_file(path) || language_includes(path);
}

bool language_is_litter(const char *path) {
    /* macOS adds the first to a zip, and an editor's plug-in leaves the second beside a source. */
    const char *name = path_name(path);
    if (text_equal(name, "__MACOSX") || text_starts_with(name, "tempCodeRunnerFile.")) return true;

    OWNED char *word = text_format(" %s ", name);
    for (const Language *const *language = LANGUAGES; *language; language++)
        if ((*language)->litter && strstr((*language)->litter, word)) return true;
    return false;
}

bool language_may_start(const char *path, const Call *call) {
    /* Judges allow half as much at most. */
    enum { LONGEST_READ = 1 << 20 };
    const Language *language = language_of_file(path);
    if (!language) return false;
    const char *start = call ? call->name : language->start;
    if (!start) return true;

    OWNED char *text = source_read(path, &(Error){0});
    if (!text || strlen(text) > LONGEST_READ) return true;
    OWNED_TOKENS Tokens tokens = tokens_of(text, language->syntax);
    return tokens_contain(&tokens, start);
}

char *language_names(bool (*is_named)(const Language *language)) {
    OWNED_STRINGS Strings names = {0};
    for (const Language *const *language = LANGUAGES; *language; language++)
        if (!is_named || is_named(*language)) strings_add(&names, "%s", (*language)->name);

    char *text = text_copy("");
    for (int i = 0; i < names.count; i++) {
        const char *before = i == names.count - 1 ? " or " : ", ";
        text_append(&text, "%s%s", i ? before : "", names.items[i]);
    }
    return text;
}

const Spelling *language_spelling(const Language *language, const Call *call) {
    return call->site == SITE_LEETCODE ? language->on_leetcode : language->on_programmers;
}

const Language *language_alternative_of(const Language *language, const JudgeProfile *judge) {
    const Language *alternative = language->alternative;
    OWNED char *key = text_format(" %s ", judge->key);
    return alternative && strstr(alternative->chosen_by, key) ? alternative : NULL;
}

Extra language_extra(const Language *language, const JudgeProfile *judge) {
    for (const Extra *extra = language->extras; extra && extra->judge; extra++)
        if (text_equal(extra->judge, judge->extras_of)) return *extra;
    return (Extra){.time_factor = 1, .memory_factor = 1};
}

char *language_require_tool(const char *tool, const char *install, Error *error) {
    char *path = path_of_program(tool);
    if (path) return path;
    return error_blame_null(FAULT_OF_SOURCE, error, "%s is not installed: %s", tool, install);
}

/* A shim is a script, or a link to a program of another name. */
static bool looks_like_shim(const char *path) {
    OWNED char *target = realpath(path, NULL);
    if (target && !text_starts_with(path_name(target), path_name(path))) return true;

    FILE *file = fopen(path, "re");
    bool is_script = file && fgetc(file) == '#';
    if (file) fclose(file);
    return is_script;
}

static char *find_past_shim(const Language *language, Error *error) {
    char *tool = language_require_tool(language->tool, language->install, error);
    if (!tool || !language->ask_path) return tool;

    /* Asking starts an interpreter, which takes longer than many runs of a program. */
    if (!language->below_root && !looks_like_shim(tool)) return tool;

    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", tool);
    strings_add_words(&command, language->ask_path);
    OWNED char *answer = process_run(&command, NULL, &(Error){0});
    if (!answer) return tool;

    text_join_lines(answer);
    if (language->below_root) text_append(&answer, "%s", language->below_root);
    if (!file_is_regular(answer)) return tool;
    free(tool);
    return text_copy(answer);
}

char *language_find_tool(const Language *language, Error *error) {
    /* A shim may choose by the current folder, so the first answer holds for the whole command. */
    static Strings tools;
    static Strings paths;
    for (int i = 0; i < tools.count; i++)
        if (text_equal(tools.items[i], language->tool)) return text_copy(paths.items[i]);

    char *path = find_past_shim(language, error);
    if (!path) return NULL;
    strings_add(&tools, "%s", language->tool);
    strings_add(&paths, "%s", path);
    return path;
}
