/* Rust, whose programs always run cold. The compiler finds a program's modules, and lists them. */
#include "fuzz/program/build.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

/* The error that is kept is that of the first edition. */
static bool compile_file(Build *build, const char *path, Error *error) {
    static const char *const editions[] = {"2021", "2024"};
    for (int i = 0; i < COUNT_OF(editions); i++) {
        OWNED_STRINGS Strings command = {0};
        strings_add(&command, "%s", build->tool);
        strings_add(&command, "--edition=%s", editions[i]);
        strings_add_words(&command, "-O -A warnings --crate-name plain --emit=link,dep-info");
        strings_add(&command, "%s", path);

        Error cause;
        OWNED char *log = build_run(build, &command, &cause);
        if (log) return true;
        if (i == 0) *error = cause;
        if (cause.fault != FAULT_OF_SOURCE) break;
    }
    return false;
}

static bool compile(Build *build, Error *error) {
    if (compile_file(build, build->copy_name, error)) return true;

    /* Modules and included files are looked for beside the source, so it is built where it lies. */
    bool misses_file = strstr(error->text, "[E0583]") || strstr(error->text, "couldn't read");
    if (!misses_file || !build_write(build, IN_PLACE_RECORD, "", error)) return false;
    if (!compile_file(build, build->source, error)) return false;
    build_note_rule(build, "plain.d");
    return true;
}

/* An apostrophe also opens a lifetime, so it counts as no quote. */
static const Syntax SYNTAX = {LIKE_C, .quotes = "\"", .digit_separator = '_'};

static const Symptoms SYMPTOMS = {.exceptions = "^thread .* (panicked) at",
                                  .out_of_memory = "^memory allocation of [0-9]+ bytes failed",
                                  .line_mark = ":"};

const Language RUST_LANGUAGE = {
    .name = "Rust",
    .extensions = " .rs ",
    .syntax = &SYNTAX,
    .start = "fn main",
    .tool = "rustc",
    .install = BY_APT "rustc",
    .ask_path = "--print sysroot",
    .below_root = "/bin/rustc",
    .build_cost = 4,
    .symptoms = &SYMPTOMS,
    .compile = compile,
    .plan = build_plan_executable,
};
