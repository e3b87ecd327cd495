#include "fuzz/engines/settings.h"

#include "fuzz/support/fail.h"
#include "fuzz/support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static HarnessSettings *map_settings(const char *path, int flags) {
    int file = open(path, O_RDWR | O_CLOEXEC | flags, 0666);
    if (file >= 0) errno = posix_fallocate(file, 0, sizeof(HarnessSettings));
    HarnessSettings *settings =
        errno ? MAP_FAILED
              : mmap(NULL, sizeof(HarnessSettings), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (settings == MAP_FAILED) fail("cannot use %s: %s", path, strerror(errno));
    close(file);
    return settings;
}

HarnessSettings *settings_create(const char *path) {
    return map_settings(path, O_CREAT | O_TRUNC);
}

void settings_close(HarnessSettings *settings) {
    munmap(settings, sizeof *settings);
}

HarnessSettings *settings_current(void) {
    static HarnessSettings *settings, standalone = {.builtin = "solver:all"};
    if (settings) return settings;
    const char *path = getenv(SETTINGS_VARIABLE);
    if (path) return settings = map_settings(path, 0);
    const char *dash = strrchr(program_invocation_short_name, '-');
    snprintf(standalone.problem, sizeof standalone.problem, "%s", dash ? dash + 1 : "");
    return settings = &standalone;
}

Generator settings_generator(const HarnessSettings *settings) {
    return (Generator){problem_named(settings->problem)->format, settings->cap,
                       family_named(settings->family)};
}
