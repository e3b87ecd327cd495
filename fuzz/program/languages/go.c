/* Go, whose programs always run cold. The go tool finds a program's packages, and lists them. */
#include "fuzz/program/build.h"

#include "fuzz/program/project.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

/* Prints the files of every package that is not the standard library's. */
static const char LIST_FILES[] =
    "-f={{if not .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}{{end}}";

/* Runs "go ACTION ARGUMENT FILES" in `folder`. It fetches nothing, and runs no C compiler. Its
 * cache holds the compiled standard library, and only the go tool itself can reach that. */
static char *run_go(const Build *build, const char *folder, const char *action,
                    const char *argument, const Strings *files, Error *error) {
    OWNED char *cache = layout_cache(error);
    if (!cache) return NULL;
    text_append(&cache, "/go");
    if (!folder_make(cache, error)) return NULL;

    OWNED_STRINGS Strings environment = {0};
    strings_add_words(&environment, "GOPROXY=off GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0");
    strings_add(&environment, "GOFLAGS=-buildvcs=false");
    strings_add(&environment, "GOCACHE=%s", cache);

    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", build->tool);
    strings_add_words(&command, action);
    strings_add(&command, "%s", argument);
    for (int i = 0; i < files->count; i++) strings_add(&command, "./%s", files->items[i]);

    /* The tool must be able to read the standard library, which lies beside its own folder. */
    OWNED char *bin = path_folder(build->tool);
    OWNED char *installation = text_format("%s..", bin);
    OWNED char *library = text_format("%s/src/runtime", installation);
    ToolSetting setting = {folder, &environment, .writable = cache};
    if (file_is_folder(library)) setting.readable = installation;
    return build_run_with(build, &command, setting, error);
}

static bool build_files(const Build *build, const char *folder, const Strings *files,
                        Error *error) {
    OWNED char *output = text_format("-o=%s/plain", build->folder);
    OWNED char *log = run_go(build, folder, "build", output, files, error);
    return log;
}

static bool is_in_main_package(const char *text, Error *error) {
    OWNED char *package = text_match(text, "^[ \t]*package +([[:alnum:]_]+)");
    return !package || text_equal(package, "main") ||
           error_blame(FAULT_OF_SOURCE, error,
                       "it says \"package %s\", but a program must say \"package main\"", package);
}

/* A package is all the files of one folder, but people keep several programs in one. */
static bool build_in_place(Build *build, const Strings *neighbours, Error *error) {
    OWNED_STRINGS Strings files = {0};
    strings_add(&files, "%s", path_name(build->source));
    for (int i = 0; i < neighbours->count; i++) {
        const char *path = neighbours->items[i];
        bool is_beside = project_distance(build->source, path) == 0;
        if (is_beside && !text_ends_with(path, "_test.go") && !language_may_start(path, NULL))
            strings_add(&files, "%s", path_name(path));
    }

    OWNED char *folder = path_folder(build->source);
    if (!build_write(build, IN_PLACE_RECORD, "", error)) return false;
    if (!build_files(build, folder, &files, error)) return false;
    OWNED char *used = run_go(build, folder, "list -deps", LIST_FILES, &files, error);
    build_note_parts(build, used);
    return used;
}

static bool compile(Build *build, Error *error) {
    if (!is_in_main_package(build->text, error)) return false;
    OWNED_STRINGS Strings copy = {0};
    strings_add(&copy, "%s", build->copy_name);
    if (build_files(build, build->folder, &copy, error)) return true;

    OWNED_STRINGS Strings neighbours = build_neighbours(build);
    return error->fault == FAULT_OF_SOURCE && neighbours.count &&
           build_in_place(build, &neighbours, error);
}

static const Syntax SYNTAX = {LIKE_C, .quotes = "\"'`", .long_quotes = "`", .digit_separator = '_'};

static const Symptoms SYMPTOMS = {
    .exceptions = "^(panic: .*)", .out_of_memory = "runtime: out of memory", .line_mark = ":"};

static const Extra EXTRAS[] = {
    {"boj", .time_factor = 1, .extra_seconds = 2, .memory_factor = 1, .extra_mb = 512},
    {0},
};

const Language GO_LANGUAGE = {
    .name = "Go",
    .extensions = " .go ",
    .syntax = &SYNTAX,
    .start = "func main",
    .tool = "go",
    .install = BY_APT "golang-go",
    .ask_path = "env GOROOT",
    .below_root = "/bin/go",
    .build_cost = 4,
    .extras = EXTRAS,
    .symptoms = &SYMPTOMS,
    .compile = compile,
    .plan = build_plan_executable,
};
