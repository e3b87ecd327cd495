/* JavaScript, on Node. fuzz/hosts/node_build.js checks the source, and says how it is to run. */
#include "fuzz/program/languages/node.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <string.h>

/* The records that node_build.js may leave. */
#define MODULE_RECORD "is-module"      /* it is an ES module, which the host cannot load afresh */
#define TRANSLATED_RECORD "translated" /* the path of the script that runs instead of the copy */

/* The driver begins on the user's first line, so that every line keeps its number. */
char *node_wrap(const Build *build) {
    OWNED char *host = layout_data("hosts/node_call.js");
    OWNED char *escaped = text_replace(host, "\\", "\\\\");
    OWNED char *quoted = text_replace(escaped, "'", "\\'");
    const char *name = build->call->name;
    return text_format("require = require('%s').begin(globalThis, process, require, __filename); "
                       "%s%s\n;require.run(typeof %s === 'function' && %s);\n",
                       quoted, text_starts_with(build->text, "#!") ? "//" : "", build->text, name,
                       name);
}

/* Variables that Node does not get, since they would add to every start-up. */
static const char UNWANTED_VARIABLES[] = "NODE_EXTRA_CA_CERTS NODE_OPTIONS";

bool node_compile(Build *build, Error *error) {
    OWNED char *host = layout_data("hosts/node_build.js");
    OWNED_STRINGS Strings environment = {0};
    strings_add_words(&environment, UNWANTED_VARIABLES);

    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", build->tool);
    strings_add_words(&command, "--experimental-vm-modules --no-warnings");
    strings_add(&command, "%s", host);
    strings_add(&command, "%s", build->copy_name);
    strings_add(&command, "%s", build->source);
    strings_add(&command, "%s", build->call ? "function" : "program");
    OWNED char *paths =
        build_run_with(build, &command, (ToolSetting){.environment = &environment}, error);
    build_note_parts(build, paths);

    /* Only a run shows which modules a script loads, so its identity follows all that it could. */
    bool may_name_file = strstr(build->text, "./") || strstr(build->text, "__dirname");
    OWNED_STRINGS Strings neighbours = may_name_file ? build_neighbours(build) : (Strings){0};
    for (int i = 0; i < neighbours.count; i++)
        strings_add(&build->inputs, "%s", neighbours.items[i]);
    return paths;
}

static void add_node(const Build *build, const Limits *limits, Words *words) {
    words_add(words, "%s", build->tool);
    words_add(words, "--stack-size=%ld", MIN_OF(limits->stack_mb * 1024 * 3 / 4, 65536));
    words_add(words, "--max-old-space-size=%ld", limits->memory_mb);
}

static void add_sampler(Launch *launch) {
    OWNED char *sampler = layout_data("hosts/node_sampler.js");
    words_add(&launch->cold, "--require=%s", sampler);
    words_add(&launch->environment, "GRIDFUZZ_SAMPLE_SECONDS=%g", launch->limits.seconds);

    /* The time of an inlined function would go to its caller. */
    words_add(&launch->cold, "--no-turbo-inlining");
}

bool node_plan(const Build *build, Launch *launch, Error *error) {
    (void)error;
    OWNED char *is_module = build_read(build, MODULE_RECORD);
    OWNED char *translated = build_read(build, TRANSLATED_RECORD);
    OWNED char *script =
        translated ? text_format("%s/%s", build->folder, translated) : text_copy(launch->copy_path);

    /* A name without a value takes that variable away. */
    OWNED_STRINGS Strings unwanted = {0};
    strings_add_words(&unwanted, UNWANTED_VARIABLES);
    for (int i = 0; i < unwanted.count; i++)
        words_add(&launch->environment, "%s", unwanted.items[i]);
    words_add(&launch->environment, "GRIDFUZZ_COPY=%s", launch->copy_path);
    words_add(&launch->environment, "GRIDFUZZ_SOURCE=%s", build->source);

    OWNED char *beside = layout_data("hosts/node_beside.js");
    add_node(build, &launch->limits, &launch->cold);
    words_add(&launch->cold, "--require=%s", beside);
    if (translated) words_add(&launch->cold, "--enable-source-maps");
    if (build->solution->variant.samples && !translated) add_sampler(launch);
    words_add(&launch->cold, "%s", script);

    /* An ES module cannot be run afresh in one process, so it gets no host. */
    if (is_module) return true;

    OWNED char *host = layout_data("hosts/node_host.js");
    add_node(build, &launch->limits, &launch->server);
    words_add(&launch->server, "%s", host);
    words_add(&launch->server, "%s", script);
    return true;
}

const Syntax NODE_SYNTAX = {LIKE_C,
                            .quotes = "\"'`",
                            .long_quotes = "`",
                            .digit_separator = '_',
                            .imports = "import",
                            .printers = "log"};

const Symptoms NODE_SYMPTOMS = {.exceptions = "^([A-Za-z_.]*(Error|Exception)(:.*| \\[.*)?)$",
                                .out_of_memory = "heap out of memory",
                                .cannot_start = "Cannot find (module|package)\n^SyntaxError",
                                .line_mark = ":"};

const Extra NODE_EXTRAS[] = {
    {"boj", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2},
    {"programmers", .time_factor = 1, .memory_factor = 2, .extra_mb = 128},
    {0},
};

static const Spelling ON_LEETCODE = {"var NAME = function(PARAMETERS)"};
static const Spelling ON_PROGRAMMERS = {"function NAME(PARAMETERS)"};

const Language JAVASCRIPT_LANGUAGE = {.name = "JavaScript",
                                      .extensions = " .js .cjs .mjs ",
                                      .command = "node",
                                      .on_leetcode = &ON_LEETCODE,
                                      .on_programmers = &ON_PROGRAMMERS,
                                      .can_sample = true,
                                      RUNS_ON_NODE};
