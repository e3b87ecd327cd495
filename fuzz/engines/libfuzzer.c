#include "fuzz/engines/climb.h"
#include "fuzz/engines/driver.h"
#include "fuzz/support/files.h"

static void add_harness(const DriverJob *job, Strings *words) {
    strings_add_words(words, "./harness-libfuzzer -artifact_prefix=failures/ "
                             "-report_slow_units=1000000 -verbosity=0 -detect_leaks=0");
    strings_add(words, "-max_len=%d", ENGINE_MAX_BYTES);
    strings_add(words, "-timeout=%d", job->hang_seconds);
}

static void search(const DriverJob *job, Strings *words, Strings *environment) {
    (void)environment;
    add_harness(job, words);
    /* Without -len_control=0 it would keep to short inputs for minutes. The mutator brings its own
     * randomness, so there is no use for crossing over bytes. */
    strings_add_words(words, "-len_control=0 -cross_over=0 -mutate_depth=1 -reduce_inputs=0");
    strings_add(words, job->is_repeatable ? "-reload=0" : "-entropic_scale_per_exec_time=1");

    /* The seed 0 would ask libFuzzer to choose one itself. */
    unsigned seed = (unsigned)((job->seed * 1024 + (uint64_t)job->job) % 0xffffffff) + 1;
    strings_add(words, "-seed=%u", seed);
    strings_add(words, "queue");
}

static void prune(const DriverJob *job, Strings *words) {
    add_harness(job, words);
    strings_add_words(words, "-merge=1 pruned queue");
}

static void list_failures(const char *folder, Strings *paths) {
    OWNED char *failures = text_format("%s/failures", folder);
    folder_list(failures, "", paths, NULL);
}

const Driver LIBFUZZER_DRIVER = {
    .name = "libfuzzer",
    .harness = "harness-libfuzzer",
    .packages = "clang libclang-rt-dev",
    .environment =
        "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=4:symbolize=0:malloc_context_size=0",
    .ends_at_failure = true,
    .search = search,
    .prune = prune,
    .list_failures = list_failures,
};
