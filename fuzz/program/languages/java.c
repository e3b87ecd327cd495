/* Java. The hosts do the work: JavaBuilder compiles a file of any name and finds its main class,
 * and JavaServer runs that class again and again in one JVM. */
#include "fuzz/program/languages/jvm.h"

#include "fuzz/program/access.h"
#include "fuzz/program/cache.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

#include <string.h>

typedef struct {
    char *java;  /* the JVM that belongs to javac */
    char *hosts; /* the folder of their classes, which are compiled once for each JDK */
} Jdk;

static void jdk_free(Jdk *jdk) {
    free(jdk->java);
    free(jdk->hosts);
}

static bool compile_hosts(const char *javac, CacheEntry *entry, Error *error) {
    OWNED char *hosts = layout_data("hosts");
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", javac);
    strings_add_words(&command, "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -d .");
    folder_list(hosts, ".java", &command, NULL);
    OWNED char *log = process_run(&command, entry->workshop.path, error);
    if (!log) return error_set(error, "cannot build the Java hosts:\n%s", error->text);
    return cache_commit(entry, &(Strings){0}, error);
}

static bool jdk_find(const Build *build, Jdk *jdk, Error *error) {
    OWNED char *javac = realpath(build->tool, NULL);
    if (!javac) return error_set(error, "cannot find %s", build->tool);

    OWNED_CACHE_ENTRY CacheEntry entry = {0};
    if (!cache_open(NULL, cache_key(javac, "java hosts"), &entry, error)) return false;
    if (entry.workshop.path && !compile_hosts(javac, &entry, error)) return false;
    jdk->hosts = text_copy(entry.folder);

    OWNED char *folder = path_folder(javac);
    OWNED char *java = path_join(folder, "java");
    jdk->java = file_exists(java) ? text_copy(java)
                                  : language_require_tool("java", build->language->install, error);
    return jdk->java;
}

/* The builder reads this: for each neighbour, the name of its decoded copy and then its own path.
 */
#define NEIGHBOURS_RECORD "neighbours"

static bool run_builder(Build *build, const Jdk *jdk, const Strings *neighbours, Error *error) {
    OWNED_STRINGS Strings lines = {0};
    for (int i = 0; i < neighbours->count; i++) {
        OWNED char *copy = text_format("neighbour-%d", i);
        if (!build_copy_source(build, neighbours->items[i], copy, "", error)) return false;
        strings_add(&lines, "%s\n%s\n", copy, neighbours->items[i]);
    }
    OWNED char *record = strings_join(&lines, "");
    if (!build_write(build, NEIGHBOURS_RECORD, record, error)) return false;

    OWNED_STRINGS Strings command = {0};
    OWNED char *call = build->call ? call_description(build->call) : text_copy("");
    strings_add(&command, "%s", jdk->java);
    strings_add(&command, "--class-path=%s", jdk->hosts);
    strings_add_words(&command, "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData");
    strings_add(&command, "gridfuzz.JavaBuilder");
    strings_add(&command, "%s", build->copy_name);
    strings_add(&command, "%s", build_is_project(build) ? "project" : "loose");
    strings_add_words(&command, call);

    OWNED char *used =
        build_run_with(build, &command, (ToolSetting){.readable = jdk->hosts}, error);
    build_note_parts(build, used);
    if (!used && strstr(error->text, "no class has")) error->fault = FAULT_NO_START;
    return used;
}

static bool compile(Build *build, Error *error) {
    __attribute__((cleanup(jdk_free))) Jdk jdk = {0};
    if (!jdk_find(build, &jdk, error)) return false;
    OWNED_STRINGS Strings neighbours = build_neighbours(build);
    const Strings none = {0};
    if (!neighbours.count) return run_builder(build, &jdk, &none, error);

    /* Whichever way is tried first, the error that is kept is the one with the neighbours. */
    if (build_is_project(build))
        return run_builder(build, &jdk, &neighbours, error) ||
               run_builder(build, &jdk, &none, &(Error){0});
    if (run_builder(build, &jdk, &none, error)) return true;
    return error->fault == FAULT_OF_SOURCE && run_builder(build, &jdk, &neighbours, error);
}

/* LeetCode's imports join the user's first line, or follow a package on its line, so that every
 * line keeps its number. */
static char *wrap(const Build *build) {
    static const char imports[] =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; "
        "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; "
        "import java.io.*; import javafx.util.*; ";
    OWNED char *package = text_match(build->text, "^[ \t]*(package [^;]*;)");
    int before = 0;
    if (package) before = (int)(strstr(build->text, package) - build->text) + (int)strlen(package);

    const char *added = build_is_for_leetcode(build) ? imports : "";
    return text_format("%.*s%s%s", before, build->text, added, build->text + before);
}

/* A heap that starts small keeps resident memory near what is live, on a machine of any size. */
void jvm_add_command(const Build *build, const char *java, Launch *launch, Words *words) {
    const Limits *limits = &launch->limits;
    if (launch->confinement.level == CONFINE_FULLY) access_add_tool(&launch->confinement, java);

    OWNED_STRINGS Strings flags = {0};
    strings_add_words(&flags, "-XX:+UseSerialGC -XX:-UsePerfData");
    strings_add_words(&flags, "-Dfile.encoding=UTF-8 -Djava.io.tmpdir=.");
    if (judge_profile_defines_symbol(build->judge)) strings_add(&flags, "-D" JUDGE_SYMBOL "=1");
    words_add(words, "%s", java);
    for (int i = 0; i < flags.count; i++) words_add(words, "%s", flags.items[i]);

    words_add(words, "-Xss%ldm", MIN_OF(limits->stack_mb, 512));
    words_add(words, "-Xms%ldm", MIN_OF(limits->memory_mb, 96));
    words_add(words, "-Xmx%ldm", MAX_OF(limits->memory_mb, 8));
    words_add(words, "-cp");
}

static bool plan(const Build *build, Launch *launch, Error *error) {
    __attribute__((cleanup(jdk_free))) Jdk jdk = {0};
    OWNED char *record = text_format("%s/main-class", build->folder);
    OWNED char *main_class = file_read(record, NULL, error);
    if (!main_class || !jdk_find(build, &jdk, error)) return false;
    words_add(&launch->confinement.readable, "%s", jdk.hosts);

    jvm_add_command(build, jdk.java, launch, &launch->cold);
    if (build->solution->variant.samples) {
        words_add(&launch->cold, "%s/classes:%s", build->folder, jdk.hosts);
        /* Above this level, tight loops cannot be sampled. */
        words_add(&launch->cold, "-XX:TieredStopAtLevel=1");
        words_add(&launch->cold, "gridfuzz.JavaSampler");
    } else if (build->call) {
        words_add(&launch->cold, "%s/classes:%s", build->folder, jdk.hosts);
        words_add(&launch->cold, "gridfuzz.JavaCall");
    } else {
        words_add(&launch->cold, "%s/classes", build->folder);
    }
    words_add(&launch->cold, "%s", main_class);

    jvm_add_command(build, jdk.java, launch, &launch->server);
    words_add(&launch->server, "%s", jdk.hosts);
    words_add(&launch->server, "gridfuzz.JavaServer");
    words_add(&launch->server, "%s/classes", build->folder);
    words_add(&launch->server, "%s", main_class);
    return true;
}

/* Without the heap limit that a source gets, a JVM lets garbage pile up. */
static void plan_command(Launch *launch) {
    OWNED char *here = path_absolute("");
    if (!getenv("CLASSPATH")) words_add(&launch->environment, "CLASSPATH=%s", here);
    words_add(&launch->environment, "JDK_JAVA_OPTIONS=-Xmx%ldm", launch->limits.memory_mb);
}

/* The host loads the classes afresh for each run, so the file is read each time. */
static const char CHOICE_CLASS[] =
    "\nclass GridfuzzChoice { static final int N = read(); static int read() {\n"
    "try (java.io.BufferedReader in = new java.io.BufferedReader(new "
    "java.io.FileReader(\"PATH\"))) {\n"
    "return java.lang.Integer.parseInt(in.readLine()); } catch (java.io.IOException e) { return "
    "-1; } } }\n";

static const Syntax SYNTAX = {LIKE_C,
                              .choice = "GridfuzzChoice.N",
                              .choice_declaration = "",
                              .choice_definition = CHOICE_CLASS,
                              .quotes = "\"'",
                              .long_quotes = "\"\"\"",
                              .digit_separator = '_',
                              .imports = "import package",
                              .printers = "print println"};

const Symptoms JVM_SYMPTOMS = {.exceptions = "^Exception in thread \"[^\"]*\" (.*)",
                               .out_of_memory = "OutOfMemoryError",
                               .cannot_start = "Could not find or load main class\n"
                                               "Could not create the Java Virtual\n"
                                               "no main manifest attribute",
                               .line_mark = ":"};

const Extra JVM_EXTRAS[] = {
    {"boj", .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_mb = 16},
    {"kattis", .time_factor = 1, .memory_factor = 1, .stack_mb = 64},
    {"programmers", .time_factor = 1, .memory_factor = 2, .extra_mb = 128},
    {0},
};

static const Spelling SPELLING = {"class Solution { public RESULT NAME(PARAMETERS) }",
                                  {[TYPE_INT] = "int %",
                                   [TYPE_LIST] = "int[] %",
                                   [TYPE_INTS] = "int[][] %",
                                   [TYPE_CHARS] = "char[][] %",
                                   [TYPE_STRING] = "String %",
                                   [TYPE_STRINGS] = "String[] %"},
                                  {[TYPE_INT] = "int",
                                   [TYPE_BOOL] = "boolean",
                                   [TYPE_LIST] = "int[]",
                                   [TYPE_INTS] = "int[][]",
                                   [TYPE_STRING] = "String",
                                   [TYPE_STRINGS] = "String[]",
                                   [TYPE_VOID] = "void"}};

const Language JAVA_LANGUAGE = {
    .name = "Java",
    .extensions = " .java ",
    .syntax = &SYNTAX,
    .start = "void main",
    .tool = "javac",
    .install = BY_APT "default-jdk-headless",
    .command = "java ",
    .extras = JVM_EXTRAS,
    .slack_mb = JVM_SLACK_MB,
    .symptoms = &JVM_SYMPTOMS,
    .on_leetcode = &SPELLING,
    .on_programmers = &SPELLING,
    .wrap = wrap,
    .compile = compile,
    .plan = plan,
    .plan_command = plan_command,
    .can_sample = true,
    .can_edit = true,
};
