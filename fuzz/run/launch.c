#include "fuzz/run/launch.h"

#include "fuzz/support/files.h"

#include <unistd.h>

void words_add(Words *words, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t room = sizeof words->bytes - (size_t)words->length;
    int length = vsnprintf(words->bytes + words->length, room, pattern, arguments);
    va_end(arguments);
    if ((size_t)length < room)
        words->length += length + 1;
    else
        words->overflowed = true;
}

void launch_expect_sanitizers(Launch *launch, const char *options) {
    launch->sanitized = true;
    /* Checking the order of linking would make every run a crash, given a library in LD_PRELOAD. */
    words_add(&launch->environment,
              "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32:"
              "verify_asan_link_order=0:%s",
              options);
    words_add(&launch->environment, "UBSAN_OPTIONS=print_stacktrace=1");
}

void launch_count_with_gcov(Launch *launch, const char *built, const char *counts) {
    OWNED_STRINGS Strings notes = {0};
    folder_list(built, ".gcno", &notes, NULL);
    for (int i = 0; i < notes.count; i++) {
        OWNED char *link = text_format("%s/%s", counts, path_name(notes.items[i]));
        if (symlink(notes.items[i], link) != 0) break; /* gcov then says what is missing */
    }

    words_add(&launch->environment, "GCOV_PREFIX=%s", counts);
    words_add(&launch->environment, "GCOV_PREFIX_STRIP=99");
}
