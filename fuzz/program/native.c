/* C and C++. One source gives two programs: "plain", exactly as the judge would build it, and
 * "served", with the supervisor linked in. */
#include "fuzz/program/language.h"
#include "fuzz/program/process.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <string.h>
#include <unistd.h>

/* Judges run x86-64, where char is signed, and compilers older than GCC 14, which only warned of
 * much that is now an error in C. */
static const char AS_JUDGED[] = "-w -fsigned-char -DONLINE_JUDGE -DBOJ";

/* The sanitizers miss accesses that the optimizer has removed. */
static const char SANITIZE[] =
    "-O0 -fsanitize=address,undefined -fno-sanitize-recover=all -g -D_GLIBCXX_ASSERTIONS -no-pie";

/* Inlining makes the standard library cheap; without -fno-... conditions lose their comparisons. */
static const char TRACE[] = "-O1 -fno-tree-phiprop -fno-ssa-phiopt -fno-tree-reassoc "
                            "-fno-tree-switch-conversion -fsanitize-coverage=trace-pc,trace-cmp";
static const char COUNT[] = "-O0 --coverage -fsanitize-coverage=trace-pc";

/* Lets the supervisor move the code to a huge page. */
static const char CODE_APART[] = "-Wl,-z,noseparate-code,-z,max-page-size=0x200000";

static bool compile_object(const Build *build, const char *compiler, const char *dialect,
                           const char *flags, Error *error) {
    OWNED char *folder = path_folder(build->solution->name);
    OWNED char *headers = text_format("-iquote%s", folder);
    OWNED char *all =
        text_format("%s %s %s -c %s %s", dialect, AS_JUDGED,
                    build->solution->sanitize ? SANITIZE : "-O2", build->copy_name, flags);
    return language_run_tool(build, compiler, headers, all, error);
}

static bool link_program(const Build *build, const char *compiler, const char *objects,
                         Error *error) {
    bool sanitize = build->solution->sanitize;
    OWNED char *flags = text_format("%s -lm -pthread %s", objects, sanitize ? SANITIZE : "-static");
    OWNED char *dynamic = text_format("%s -lm -pthread -no-pie", objects);
    return language_run_tool(build, compiler, NULL, flags, error) ||
           (!sanitize && language_run_tool(build, compiler, NULL, dynamic, error));
}

/* The compiler's list of the headers that it read is a rule for make, with that program's escapes.
 */
static void note_headers(Build *build) {
    OWNED char *path = text_format("%s/plain.d", build->folder);
    OWNED char *rule = file_read(path, NULL, NULL);
    for (char *at = rule; at && *(at += strspn(at, " \n\\"));) {
        char *word = at, *end = at;
        for (; *at && *at != ' ' && *at != '\n'; *end++ = *at++)
            at += (at[0] == '\\' && at[1] && strchr(" #", at[1])) || (at[0] == '$' && at[1] == '$');
        if (word[0] == '/') strings_add(&build->inputs, "%.*s", (int)(end - word), word);
    }
}

/* A program may have a "read" or a "fork" of its own. Those must stay its own: every name that the
 * code linked beside it asks for is made local to the program. */
static bool hide_names(const Build *build, const char *object, Error *error) {
    OWNED_STRINGS Strings command = {0};
    OWNED char *path = text_format("%s/names", build->folder);
    OWNED char *flags = text_format("--localize-symbols=names %s served.o", object);
    strings_add_words(&command, "nm --portability --undefined-only supervisor.o");
    OWNED char *names = process_run(&command, build->folder, error);
    if (!names) return false;
    OWNED char *list =
        text_replace(names, " ", "#"); /* which makes a comment of each line's rest */
    text_append(&list, "open\nfcntl\naccess\nmkdir\ngetpid\n"); /* of the line counter's library */
    return file_write_in_place(path, list, error) &&
           language_run_tool(build, "objcopy", NULL, flags, error);
}

static bool build_served(const Build *build, const char *compiler, const char *dialect,
                         Error *error) {
    const Solution *solution = build->solution;
    bool is_traced = solution->guided || solution->counts;
    OWNED char *supervisor = layout_data("hosts/supervisor.c");
    OWNED char *traced = text_format("%s %s -o traced.o", solution->counts ? COUNT : TRACE,
                                     solution->sanitize ? "-O0" : "");
    OWNED char *objects =
        text_format("served.o supervisor.o -o served %s %s", solution->sanitize ? "" : CODE_APART,
                    solution->counts ? "--coverage" : "");
    return (!is_traced || compile_object(build, compiler, dialect, traced, error)) &&
           language_run_tool(build, "gcc", supervisor, "-O2 -D_GNU_SOURCE -c -o supervisor.o",
                             error) &&
           hide_names(build, is_traced ? "traced.o" : "plain.o", error) &&
           link_program(build, compiler, objects, error);
}

/* addr2line needs fixed addresses, and the C library cannot unwind a static program's signal. */
static bool build_sampled(const Build *build, const char *compiler, Error *error) {
    OWNED char *sampler = layout_data("hosts/sampler.c");
    return language_run_tool(build, "gcc", sampler, "-O1 -D_GNU_SOURCE -c -o sampler.o", error) &&
           language_run_tool(build, compiler, NULL,
                             "plain.o sampler.o -o plain -lm -pthread -no-pie", error);
}

static bool borrow(const Build *build, const char *name) {
    OWNED char *from = text_format("%s/%s", build->solution->built, name);
    OWNED char *to = text_format("%s/%s", build->folder, name);
    return link(from, to) == 0 || file_exists(to);
}

/* Compiling C++ takes seconds, so the builds for profiling borrow the first one's object. */
static bool compile_as(Build *build, const char *compiler, const char *dialect, Error *error) {
    const Solution *solution = build->solution;
    bool has_object =
        (solution->built && borrow(build, "plain.d") && borrow(build, "plain.o")) ||
        compile_object(build, compiler, dialect,
                       solution->sanitize ? "-MMD -o plain.o" : "-g1 -MMD -o plain.o", error);
    if (!has_object) return false;
    note_headers(build);
    if (solution->samples) return build_sampled(build, compiler, error);
    return (solution->counts || link_program(build, compiler, "plain.o -o plain", error)) &&
           (solution->is_cold || build_served(build, compiler, dialect, error));
}

/* Tries each dialect in turn, since people save C++ as .c. The error that is kept is that of the
 * dialect which the source most likely has. */
static bool compile(Build *build, Error *error) {
    static const char *const dialects[][2] = {{"gcc", "-std=gnu11 -fpermissive"},
                                              {"g++", "-x c++ -std=gnu++17"},
                                              {"g++", "-x c++ -std=gnu++20"}};
    int first = !text_equal(build->language->name, "C");
    int likeliest = first || strstr(build->text, "namespace") || strstr(build->text, "std::");
    for (int i = first; i < COUNT_OF(dialects); i++) {
        Error cause;
        OWNED char *compiler = language_require_tool(dialects[i][0], dialects[i][0], &cause);
        if (compiler && compile_as(build, compiler, dialects[i][1], &cause)) return true;
        if (i == likeliest || cause.fault != FAULT_OF_SOURCE) *error = cause;
        if (cause.fault != FAULT_OF_SOURCE) break;
    }
    return false;
}

static bool plan(Build *build, Launch *launch, Error *error) {
    (void)error;
    words_add(&launch->cold, "%s/plain", build->folder);
    if (!build->solution->is_cold) words_add(&launch->server, "%s/served", build->folder);
    if (build->solution->sanitize) launch_expect_sanitizers(launch);
    if (build->solution->counts)
        launch_count_with_gcov(launch, build->folder, build->solution->counts);
    return true;
}

const Runtime NATIVE_RUNTIME = {.compile = compile,
                                .plan = plan,
                                .reads_neighbours = true,
                                .can_sanitize = true,
                                .can_count_lines = true,
                                .can_sample = true};
