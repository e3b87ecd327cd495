/* Python, PyPy and Node: nothing to build, but a syntax error should not pass for a crash. */
#include "fuzz/program/language.h"
#include "fuzz/program/process.h"
#include "fuzz/program/runner.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <string.h>

/* Also leaves the real interpreter's path in the file "interpreter": the one on PATH may be a
 * version manager's slow shim. */
static bool check_python(const Build *build, char **log) {
    OWNED char *host = layout_data("hosts/python_host.py");
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", build->tool);
    strings_add_words(&command, "-E -B -W ignore");
    strings_add(&command, "%s", host);
    strings_add(&command, "check");
    strings_add(&command, "%s", build->copy_name);
    return process_run(&command, build->folder, log);
}

static void plan_python(const Build *build, Launch *launch) {
    OWNED char *record = text_format("%s/interpreter", build->folder);
    OWNED char *interpreter = file_read(record, NULL);
    OWNED char *host = layout_data("hosts/python_host.py");
    for (Words *words = &launch->cold; words;
         words = words == &launch->cold ? &launch->server : NULL) {
        words_add(words, "%s", file_exists(interpreter) ? interpreter : build->tool);
        words_add(words, "-EBWignore");
    }
    words_add(&launch->cold, "%s", launch->copy_path);
    words_add(&launch->server, "%s", host);
    words_add(&launch->server, "serve");
    words_add(&launch->server, "%s", launch->copy_path);
}

static bool check_node(const Build *build, char **log) {
    OWNED char *manifest = text_format("%s/package.json", build->folder);
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", build->tool);
    strings_add(&command, "--check");
    strings_add(&command, "%s", build->copy_name);
    file_write_in_place(manifest, "{\"type\": \"commonjs\"}\n");
    if (process_run(&command, build->folder, log)) return true;
    OWNED char *module_log = NULL;
    file_write_in_place(manifest, "{\"type\": \"module\"}\n");
    return process_run(&command, build->folder, &module_log);
}

static void add_node(const Build *build, const Limits *limits, Words *words) {
    long stack_kb = limits->stack_mb * 1024 * 3 / 4;
    words_add(words, "%s", build->tool);
    words_add(words, "--stack-size=%ld", stack_kb < 65536 ? stack_kb : 65536);
    words_add(words, "--max-old-space-size=%ld", limits->memory_mb);
}

static void plan_node(const Build *build, Launch *launch) {
    OWNED char *host = layout_data("hosts/node_host.js");
    add_node(build, &launch->limits, &launch->cold);
    words_add(&launch->cold, "%s", launch->copy_path);
    if (strstr(build->text, "require")) {
        add_node(build, &launch->limits, &launch->server);
        words_add(&launch->server, "%s", host);
        words_add(&launch->server, "%s", launch->copy_path);
    } else {
        launch->pace = SPAWNED_PACE; /* perhaps an ES module, which the host cannot load afresh */
    }
    /* These would add to every start-up, or colour the numbers that it prints. */
    words_add(&launch->environment, "NODE_EXTRA_CA_CERTS");
    words_add(&launch->environment, "NODE_OPTIONS");
    words_add(&launch->environment, "FORCE_COLOR");
}

const Language PYTHON_LANGUAGE = {"Python", " .py ", "python3", "python3",    3,          2, 2,
                                  32,       0,       500,       check_python, plan_python};
const Language PYPY_LANGUAGE = {"PyPy", " .py ", "pypy3", "pypy3",      3,          2, 2,
                                128,    128,     150,     check_python, plan_python};
const Language NODE_LANGUAGE = {"Node", " .js .cjs .mjs ", "node",   "nodejs", 3, 2, 2, 0, 128,
                                400,    check_node,        plan_node};
