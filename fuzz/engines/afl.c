#include "fuzz/engines/driver.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <inttypes.h>
#include <string.h>

static void search(const DriverJob *job, Strings *words, Strings *environment) {
    /* The first job is AFL++'s main one, which also reads the shared queue. */
    strings_add_words(words, "afl-fuzz -i start -o afl -m none -p fast");
    strings_add(words, job->job ? "-Sjob%d" : "-Mjob%d", job->job);
    if (!job->job) strings_add_words(words, "-F queue");
    strings_add(words, "-s%" PRIu64, job->seed * 1024 % INT64_MAX + (uint64_t)job->job);
    strings_add(words, "-t%d000", job->hang_seconds);
    strings_add_words(words, "-- ./harness-afl");

    OWNED char *mutator = layout_helper("afl-mutator.so");
    strings_add(environment, "AFL_CUSTOM_MUTATOR_LIBRARY=%s", mutator);
    strings_add_words(
        environment,
        "AFL_CUSTOM_MUTATOR_ONLY=1 AFL_DISABLE_TRIM=1 AFL_NO_UI=1 AFL_FAST_CAL=1 AFL_SYNC_TIME=1");
}

static void prune(const DriverJob *job, Strings *words) {
    strings_add_words(words, "afl-cmin -i queue/ -o pruned -m none -t");
    strings_add(words, "%d000", job->hang_seconds);
    strings_add_words(words, "-- ./harness-afl");
}

/* Lists the inputs that AFL++ has found itself, without those that it copied from elsewhere. */
static void list_inputs(const char *folder, const char *kind, Strings *paths) {
    OWNED char *output = text_format("%s/afl", folder);
    OWNED_STRINGS Strings jobs = {0};
    OWNED_STRINGS Strings files = {0};
    folder_list(output, "", &jobs, NULL);
    for (int i = 0; i < jobs.count; i++) {
        OWNED char *path = text_format("%s/%s", jobs.items[i], kind);
        folder_list(path, "", &files, NULL);
    }

    for (int i = 0; i < files.count; i++) {
        const char *name = path_name(files.items[i]);
        bool is_copy =
            text_equal(kind, "queue") && (strstr(name, ",orig") || strstr(name, ",sync"));
        if (text_starts_with(name, "id") && !is_copy) strings_add(paths, "%s", files.items[i]);
    }
}

static void list_failures(const char *folder, Strings *paths) {
    list_inputs(folder, "crashes", paths);
    list_inputs(folder, "hangs", paths);
}

static void list_finds(const char *folder, Strings *paths) {
    list_inputs(folder, "queue", paths);
}

const Driver AFL_DRIVER = {
    .name = "afl",
    .harness = "harness-afl",
    .tool = "afl-fuzz",
    .packages = "afl++ clang libclang-rt-dev",
    /* Running out of memory exits 2. The last four stop it asking for changes to the system. */
    .environment = "ASAN_OPTIONS=abort_on_error=1:symbolize=0:detect_leaks=0:quarantine_size_mb=4:"
                   "malloc_context_size=0 "
                   "UBSAN_OPTIONS=abort_on_error=1:symbolize=0 AFL_QUIET=1 "
                   "AFL_FORKSRV_INIT_TMOUT=30000 AFL_CRASH_EXITCODE=2 "
                   "AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 AFL_NO_AFFINITY=1 "
                   "AFL_ALLOW_TMP=1",
    .search = search,
    .prune = prune,
    .list_failures = list_failures,
    .list_finds = list_finds,
};
