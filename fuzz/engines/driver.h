/* What differs between the engines. Each runs in the state folder, where "seeds" holds the seeds,
 * "harness" is a link to its harness, and all output goes to "log". */
#pragma once

#include "fuzz/support/text.h"

typedef struct {
    uint64_t seed;
    int jobs;
    int hang_seconds; /* after which the engine gives up on one run */
} DriverSettings;

typedef struct {
    const char *harness, *tool, *packages; /* `tool` may be NULL */
    bool has_process_per_job;
    void (*command)(const DriverSettings *settings, int job, Strings *command,
                    Strings *environment);
    /* Adds the files in which the engine has saved failing inputs. */
    void (*list_failures)(const char *folder, Strings *paths);
} Driver;

extern const Driver LIBFUZZER_DRIVER, AFL_DRIVER;
