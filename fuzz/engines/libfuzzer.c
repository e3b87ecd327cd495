#include "fuzz/engines/driver.h"
#include "fuzz/engines/settings.h"
#include "fuzz/support/files.h"

static void command(const DriverSettings *settings, int job, Strings *words, Strings *environment) {
    (void)job;
    /* Without -len_control=0 it would keep to short inputs for minutes. The mutator brings its own
     * randomness, so there is no use for crossing over bytes. */
    strings_add_words(words, "./harness -artifact_prefix=failures/ -len_control=0 -cross_over=0 "
                             "-mutate_depth=1 -reduce_inputs=1 -entropic_scale_per_exec_time=1 "
                             "-report_slow_units=1000000 -verbosity=0");
    strings_add(words, "-max_len=%d", ENGINE_MAX_BYTES);
    strings_add(words, "-timeout=%d", settings->hang_seconds);
    if (settings->jobs > 1) {
        /* Its jobs would all get the one seed, and so all do the same. */
        strings_add(words, "-jobs=%d", settings->jobs);
        strings_add(words, "-workers=%d", settings->jobs);
    } else {
        strings_add(words, "-seed=%u", (unsigned)(settings->seed % 0xffffffff) + 1);
    }
    strings_add_words(words, "queue seeds");
    strings_add(environment, "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:symbolize=0");
}

static void list_failures(const char *folder, Strings *paths) {
    OWNED char *failures = text_format("%s/failures", folder);
    folder_list(failures, "", paths);
}

const Driver LIBFUZZER_DRIVER = {"harness-libfuzzer", NULL, "clang libclang-rt-dev", false, command,
                                 list_failures};
