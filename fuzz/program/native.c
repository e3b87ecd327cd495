/* C and C++. One source gives two programs: "plain", exactly as the judge would build it, and
 * "served", with the supervisor linked in. */
#include "fuzz/program/language.h"
#include "fuzz/program/process.h"
#include "fuzz/program/runner.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

static const char SANITIZE[] =
    "-fsanitize=address,undefined -fno-sanitize-recover=all -g -D_GLIBCXX_ASSERTIONS -no-pie";

/* Lets the supervisor move the code to a huge page. */
static const char CODE_APART[] = "-Wl,-z,noseparate-code,-z,max-page-size=0x200000";

/* `path` may be NULL; it is the one argument that can hold blanks. */
static bool run_compiler(const Build *build, const char *compiler, const char *path,
                         const char *flags, char **log) {
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", compiler);
    if (path) strings_add(&command, "%s", path);
    strings_add_words(&command, flags);
    free(*log);
    return process_run(&command, build->folder, log);
}

static bool compile_object(const Build *build, const char *compiler, const char *dialect,
                           const char *object_flags, char **log) {
    OWNED char *source = path_absolute(build->solution->name);
    OWNED char *headers = text_format("-iquote%.*s", (int)(path_name(source) - source), source);
    /* The sanitizers miss accesses that the optimizer has removed. */
    OWNED char *flags =
        text_format("%s -w -DONLINE_JUDGE -DBOJ %s %s -c %s %s", dialect,
                    build->solution->sanitize ? "-O0" : "-O2",
                    build->solution->sanitize ? SANITIZE : "", build->copy_name, object_flags);
    return run_compiler(build, compiler, headers, flags, log);
}

static bool link_program(const Build *build, const char *compiler, const char *objects,
                         char **log) {
    bool sanitize = build->solution->sanitize;
    OWNED char *flags = text_format("%s -lm -pthread %s", objects, sanitize ? SANITIZE : "-static");
    OWNED char *dynamic = text_format("%s -lm -pthread -no-pie", objects);
    return run_compiler(build, compiler, NULL, flags, log) ||
           (!sanitize && run_compiler(build, compiler, NULL, dynamic, log));
}

static bool compile_as(const Build *build, const char *compiler, const char *dialect, char **log) {
    OWNED char *supervisor = layout_data("hosts/supervisor.c");
    bool coverage = build->solution->coverage;
    OWNED char *served =
        text_format("%s.o supervisor.o -o served %s", coverage ? "traced" : "plain",
                    build->solution->sanitize ? "" : CODE_APART);
    OWNED char *c_compiler = language_require_tool("gcc", "gcc");
    return compile_object(build, compiler, dialect, "-o plain.o", log) &&
           link_program(build, compiler, "plain.o -o plain", log) &&
           (!coverage || compile_object(build, compiler, dialect,
                                        "-fsanitize-coverage=trace-pc -o traced.o", log)) &&
           run_compiler(build, c_compiler, supervisor, "-O2 -D_GNU_SOURCE -c -o supervisor.o",
                        log) &&
           link_program(build, compiler, served, log);
}

static bool compile_cpp(const Build *build, char **log) {
    OWNED char *compiler = language_require_tool("g++", "g++");
    OWNED char *later_log = NULL;
    return compile_as(build, compiler, "-x c++ -std=gnu++17", log) ||
           compile_as(build, compiler, "-x c++ -std=gnu++20", &later_log);
}

/* People save C++ as .c. */
static bool compile_c(const Build *build, char **log) {
    if (compile_as(build, build->tool, "-std=gnu11", log)) return true;
    if (strstr(build->text, "namespace") || strstr(build->text, "std::"))
        return compile_cpp(build, log);
    OWNED char *cpp_compiler = path_of_program("g++");
    OWNED char *cpp_log = NULL;
    return cpp_compiler && compile_cpp(build, &cpp_log);
}

static void plan(const Build *build, Launch *launch) {
    words_add(&launch->cold, "%s/plain", build->folder);
    words_add(&launch->server, "%s/served", build->folder);
    if (!build->solution->sanitize) return;
    launch->sanitized = true;
    launch->pace /= 5;
    words_add(&launch->environment,
              "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32");
    words_add(&launch->environment, "UBSAN_OPTIONS=print_stacktrace=1");
}

const Language C_LANGUAGE = {"C", " .c ", "gcc", "gcc", 1, 0, 1, 0, 0, 2500, compile_c, plan};
const Language CPP_LANGUAGE = {
    "C++", " .cpp .cc .cxx .c++ .C ", "g++", "g++", 1, 0, 1, 0, 0, 2500, compile_cpp, plan};
