/* Java. The hosts do the work: JavaBuilder compiles a file of any name and finds its main class,
 * and JavaServer runs that class again and again in one JVM. */
#include "fuzz/program/cache.h"
#include "fuzz/program/language.h"
#include "fuzz/program/process.h"
#include "fuzz/program/runner.h"
#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "grid/memory.h"

/* The JVM that belongs to this javac. */
static char *java_of(const Build *build) {
    OWNED char *javac = realpath(build->tool, NULL);
    OWNED char *java =
        javac ? text_format("%.*sjava", (int)(path_name(javac) - javac), javac) : NULL;
    return java && file_exists(java) ? text_copy(java)
                                     : language_require_tool("java", build->language->package);
}

/* The folder of the hosts' classes, which are compiled once for each JDK. */
static char *compiled_hosts(const Build *build) {
    CacheEntry entry = cache_open(cache_key(build->tool, "java hosts"));
    if (entry.workshop) {
        OWNED char *hosts = layout_data("hosts");
        OWNED_STRINGS Strings command = {0};
        OWNED char *log = NULL;
        strings_add(&command, "%s", build->tool);
        strings_add_words(&command, "-d .");
        folder_list(hosts, ".java", &command);
        if (!process_run(&command, entry.workshop, &log))
            fail("cannot build the Java hosts:\n%s", log);
        cache_commit(&entry);
    }
    return entry.folder;
}

static bool compile(const Build *build, char **log) {
    OWNED char *java = java_of(build);
    OWNED char *hosts = compiled_hosts(build);
    OWNED_STRINGS Strings command = {0};
    strings_add(&command, "%s", java);
    strings_add_words(&command, "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp");
    strings_add(&command, "%s", hosts);
    strings_add(&command, "JavaBuilder");
    strings_add(&command, "%s", build->copy_name);
    return process_run(&command, build->folder, log);
}

/* A heap that starts small keeps resident memory near what is live, on a machine of any size. */
static void add_jvm(const Build *build, const Limits *limits, Words *words) {
    static const char *const flags[] = {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1",
                                        "-Dfile.encoding=UTF-8"};
    OWNED char *java = java_of(build);
    words_add(words, "%s", java);
    for (int i = 0; i < COUNT_OF(flags); i++) words_add(words, "%s", flags[i]);
    words_add(words, "-Xss%ldm", MIN_OF(limits->stack_mb, 512));
    words_add(words, "-Xms%ldm", MIN_OF(limits->memory_mb, 96));
    words_add(words, "-Xmx%ldm", MAX_OF(limits->memory_mb, 8));
    words_add(words, "-cp");
}

static void plan(const Build *build, Launch *launch) {
    OWNED char *record = text_format("%s/main-class", build->folder);
    OWNED char *main_class = file_read(record, NULL);
    OWNED char *hosts = compiled_hosts(build);
    add_jvm(build, &launch->limits, &launch->cold);
    words_add(&launch->cold, "%s/classes", build->folder);
    words_add(&launch->cold, "%s", main_class);
    add_jvm(build, &launch->limits, &launch->server);
    words_add(&launch->server, "%s", hosts);
    words_add(&launch->server, "JavaServer");
    words_add(&launch->server, "%s/classes", build->folder);
    words_add(&launch->server, "%s", main_class);
}

const Language JAVA_LANGUAGE = {
    "Java", " .java ", "javac", "default-jdk-headless", 2, 1, 2, 16, 128, 500, compile, plan};
