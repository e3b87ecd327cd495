#include "fuzz/engines/settings.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static HarnessSettings *map_settings(const char *path, int flags, Error *error) {
    int file = open(path, O_RDWR | O_CLOEXEC | flags, 0666);
    int cause = file < 0 ? errno : posix_fallocate(file, 0, sizeof(HarnessSettings));

    void *settings = MAP_FAILED;
    if (!cause) {
        settings = mmap(NULL, sizeof(HarnessSettings), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        cause = errno;
    }
    if (file >= 0) close(file);

    if (settings == MAP_FAILED)
        return error_null(error, "cannot use %s: %s", path, strerror(cause));
    return settings;
}

HarnessSettings *settings_create(const char *path, Error *error) {
    return map_settings(path, O_CREAT | O_TRUNC, error);
}

void settings_close(HarnessSettings *settings) {
    munmap(settings, sizeof *settings);
}

static _Noreturn void give_up(const Error *error) {
    notice("gridfuzz: %s", error->text);
    abort();
}

HarnessSettings *settings_of_process(void) {
    Error error;
    const char *path = getenv(SETTINGS_VARIABLE);
    if (path) {
        HarnessSettings *shared = map_settings(path, 0, &error);
        if (!shared) give_up(&error);
        return shared;
    }

    /* Started without gridfuzz, as by OSS-Fuzz, the harness finds the problem in its own name. */
    HarnessSettings *settings = memory_zeroed(1, sizeof *settings);
    settings->is_standalone = true;
    settings->climb.thins_out = true;
    snprintf(settings->builtin, sizeof settings->builtin, "solver");

    OWNED char *name = text_copy(program_invocation_short_name);
    char *rest = name;
    while (rest) {
        const Format *format = problem_native_format(strsep(&rest, "-_."));
        if (format) settings->format = *format;
    }

    if (!settings->format.name[0]) {
        error_write(&error, "%s is named for no problem that has a solver, as fire_fuzzer is",
                    program_invocation_short_name);
        give_up(&error);
    }
    return settings;
}

Generator settings_generator(const HarnessSettings *settings) {
    return (Generator){&settings->format, settings->cap, family_named(settings->family)};
}
