#include "fuzz/engines/driver.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <inttypes.h>

static void command(const DriverSettings *settings, int job, Strings *words, Strings *environment) {
    strings_add_words(words, "afl-fuzz -i seeds -o queue -m none -p fast");
    strings_add(words, job ? "-Sjob%d" : "-Mjob%d", job);
    strings_add(words, "-s%" PRIu64, settings->seed + (uint64_t)job);
    strings_add(words, "-t%d000", settings->hang_seconds);
    strings_add_words(words, "-- ./harness");
    OWNED char *mutator = layout_helper("afl-mutator.so");
    strings_add(environment, "AFL_CUSTOM_MUTATOR_LIBRARY=%s", mutator);
    /* The last three keep it from asking for changes to the system's settings. */
    strings_add_words(
        environment,
        "AFL_CUSTOM_MUTATOR_ONLY=1 AFL_DISABLE_TRIM=1 AFL_AUTORESUME=1 AFL_NO_UI=1 "
        "AFL_FAST_CAL=1 AFL_QUIET=1 AFL_FORKSRV_INIT_TMOUT=30000 "
        "ASAN_OPTIONS=abort_on_error=1:symbolize=0:detect_leaks=0:quarantine_size_mb=16 "
        "UBSAN_OPTIONS=abort_on_error=1:symbolize=0 "
        "AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 AFL_NO_AFFINITY=1");
}

static void list_failures(const char *folder, Strings *paths) {
    OWNED char *queue = text_format("%s/queue", folder);
    OWNED_STRINGS Strings jobs = {0};
    OWNED_STRINGS Strings files = {0};
    folder_list(queue, "", &jobs);
    for (int i = 0; i < 2 * jobs.count; i++) {
        OWNED char *kind = text_format("%s/%s", jobs.items[i / 2], i % 2 ? "hangs" : "crashes");
        folder_list(kind, "", &files);
    }
    for (int i = 0; i < files.count; i++)
        if (text_starts_with(path_name(files.items[i]), "id"))
            strings_add(paths, "%s", files.items[i]);
}

const Driver AFL_DRIVER = {"harness-afl", "afl-fuzz", "afl++ clang libclang-rt-dev",
                           true,          command,    list_failures};
