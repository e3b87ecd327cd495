/* Python, run by CPython or by PyPy. There is nothing to build, but fuzz/hosts/python_check.py
 * finds syntax errors and the program's own modules. */
#include "fuzz/program/build.h"

#include "fuzz/program/source.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

/* python_check.py writes this if the program's imports start from a folder above its own. */
#define PACKAGE_ROOT_RECORD "package-root"

/* The user's PYTHON... variables, byte-code files and warnings have no place on a judge. */
static const char AS_JUDGED[] = "-EBWignore";

/* The copy is UTF-8, so a line that declares another encoding must not say so any more. */
static void drop_coding_line(char *text) {
    for (int line = 0; line < 2; line++) {
        size_t length = strcspn(text, "\n");
        char *coding = memmem(text, length, "coding", strlen("coding"));
        if (text[0] == '#' && coding) coding[0] = 'C';

        text += length;
        if (*text) text++;
    }
}

static bool check(Build *build, Error *error) {
    OWNED char *host = layout_data("hosts/python_check.py");
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", build->tool);
    strings_add(&command, "%s", AS_JUDGED);
    strings_add(&command, "%s", host);
    strings_add(&command, "%s", build->copy_name);
    strings_add(&command, "%s", build->source);
    strings_add(&command, "%s", build->root);

    /* A function may be part of a file, and a notebook is no script, so their copies must run. */
    bool needs_copy = build->call || source_is_notebook(build->source);
    strings_add(&command, "%s", needs_copy ? "copy" : "in-place");
    strings_add(&command, "%s", build->call ? "function" : "program");

    OWNED char *paths = build_run(build, &command, error);
    build_note_parts(build, paths);
    return paths;
}

static void add_interpreter(const Build *build, Words *words) {
    words_add(words, "%s", build->tool);
    words_add(words, "%s", AS_JUDGED);
}

/* Packages that the user has installed with "pip --user" stay within a confined program's reach. */
static void admit_user_packages(Launch *launch) {
    const char *home = getenv("HOME");
    if (!home || launch->confinement.level != CONFINE_FULLY) return;
    words_add(&launch->confinement.readable, "%s/.local/lib", home);
    words_add(&launch->environment, "PYTHONUSERBASE=%s/.local", home);
}

static void explain_ignored_path(Symptoms *symptoms) {
    size_t length = strlen(symptoms->lacks);
    snprintf(symptoms->lacks + length, sizeof symptoms->lacks - length,
             "No module named\tPYTHONPATH is ignored, as on a judge: put the module beside the "
             "program.\n");
}

static const char *server_mode(const BuildVariant *variant) {
    if (variant->counts) return "count";
    return variant->guided ? "trace" : "serve";
}

static bool plan(const Build *build, Launch *launch, Error *error) {
    (void)error;
    const BuildVariant *variant = &build->solution->variant;
    OWNED char *host = layout_data("hosts/python_host.py");
    OWNED char *sampler = layout_data("hosts/python_sampler.py");
    OWNED char *package_root = build_read(build, PACKAGE_ROOT_RECORD);
    words_add(&launch->environment, "GRIDFUZZ_PACKAGE_ROOT=%s", package_root ? package_root : "");
    admit_user_packages(launch);
    if (getenv("PYTHONPATH")) explain_ignored_path(&launch->symptoms);

    /* A cold run starts the copy itself, unless it needs a sampler, a driver or its package. */
    add_interpreter(build, &launch->cold);
    if (variant->samples) {
        words_add(&launch->cold, "%s", sampler);
    } else if (build->call || package_root) {
        words_add(&launch->cold, "%s", host);
        words_add(&launch->cold, "once");
    }
    words_add(&launch->cold, "%s", launch->copy_path);

    /* Served runs always go through the host. */
    add_interpreter(build, &launch->server);
    words_add(&launch->server, "%s", host);
    words_add(&launch->server, "%s", server_mode(variant));
    words_add(&launch->server, "%s", launch->copy_path);
    if (variant->counts) words_add(&launch->server, "%s/lines", variant->counts);
    return true;
}

static const Syntax SYNTAX = {.line_comment = "#",
                              .quotes = "\"'",
                              .long_quotes = "\"\"\" '''",
                              .digit_separator = '_',
                              .operators = "// ** == != <= >= << >> += -= |= -> :=",
                              .imports = "import from",
                              .printers = "print",
                              .truths = "True False",
                              .idle_line = "^([() \t]*|def .*:)$",
                              .conditional = "THEN if IF else ELSE"};

static const Symptoms SYMPTOMS = {
    .exceptions = "^([A-Za-z_.]*(Error|Exception)(:.*)?)$",
    .out_of_memory = "^MemoryError",
    .cannot_start = "No module named\ncan't open file\n^(Syntax|Indentation|Tab|Import)Error",
    .line_mark = "\", line ",
    .innermost_is_last = true};

#define PARAMETER_HINTS                                                                            \
    {                                                                                              \
        [TYPE_INT] = "%: int", [TYPE_LIST] = "%: List[int]", [TYPE_INTS] = "%: List[List[int]]",   \
        [TYPE_CHARS] = "%: List[List[str]]", [TYPE_STRING] = "%: str",                             \
        [TYPE_STRINGS] = "%: List[str]"                                                            \
    }

#define RESULT_HINTS                                                                               \
    {                                                                                              \
        [TYPE_INT] = "int", [TYPE_BOOL] = "bool", [TYPE_LIST] = "List[int]",                       \
        [TYPE_INTS] = "List[List[int]]", [TYPE_STRING] = "str", [TYPE_STRINGS] = "List[str]",      \
        [TYPE_VOID] = "None"                                                                       \
    }

static const Spelling ON_LEETCODE = {"class Solution: def NAME(self, PARAMETERS) -> RESULT",
                                     PARAMETER_HINTS, RESULT_HINTS};
static const Spelling ON_PROGRAMMERS = {"def NAME(PARAMETERS) -> RESULT", PARAMETER_HINTS,
                                        RESULT_HINTS};

#define ANY_PYTHON                                                                                 \
    .extensions = " .py .ipynb ", .litter = " __pycache__ venv site-packages ", .syntax = &SYNTAX, \
    .ask_path = "-Ic print(__import__('sys').executable)", .symptoms = &SYMPTOMS,                  \
    .on_leetcode = &ON_LEETCODE, .on_programmers = &ON_PROGRAMMERS, .tidy = drop_coding_line,      \
    .compile = check, .plan = plan, .loads_parts = true, .can_count_lines = true,                  \
    .can_sample = true, .can_edit = true

static const Extra PYPY_EXTRAS[] = {
    {"boj", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_mb = 128},
    {"programmers", .time_factor = 1, .memory_factor = 2, .extra_mb = 128},
    {0},
};

const Language PYPY_LANGUAGE = {.name = "PyPy",
                                .tool = "pypy3",
                                .install = BY_APT "pypy3",
                                .command = "pypy",
                                .extras = PYPY_EXTRAS,
                                .slack_mb = 128,
                                .chosen_by = " kattis ",
                                ANY_PYTHON};

/* Kattis has no CPython. That runs only where PyPy is not installed, and needs more time. */
static const Extra CPYTHON_EXTRAS[] = {
    {"boj", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_mb = 32},
    {"kattis", .time_factor = 3, .extra_seconds = 2, .memory_factor = 1},
    {"programmers", .time_factor = 1, .memory_factor = 2, .extra_mb = 128},
    {0},
};

const Language PYTHON_LANGUAGE = {.name = "Python",
                                  .tool = "python3",
                                  .install = BY_APT "python3",
                                  .command = "python",
                                  .extras = CPYTHON_EXTRAS,
                                  .alternative = &PYPY_LANGUAGE,
                                  ANY_PYTHON};
