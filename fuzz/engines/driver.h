/* What differs between the engines. Each runs in a folder where "queue" is the queue that they
 * share, "start" a copy of it that does not change, and its harness is linked under its own name.
 */
#pragma once

#include "fuzz/support/text.h"

typedef struct {
    uint64_t seed;
    int job;            /* from 0 */
    bool is_repeatable; /* the engine is the only one, and must not look at the clock */
    int hang_seconds;   /* after which the engine gives up on one run */
} DriverJob;

typedef struct {
    const char *name, *harness, *tool, *packages; /* `tool` may be NULL */
    const char *environment;                      /* NAME=VALUE words */
    bool ends_at_failure;                         /* by itself, once it has saved the input */
    void (*search)(const DriverJob *job, Strings *command, Strings *environment);
    /* Copies into the empty folder "pruned" as few inputs of "queue" as cover all that it does. */
    void (*prune)(const DriverJob *job, Strings *command);
    /* Adds the files in which the engine has saved failing inputs. */
    void (*list_failures)(const char *folder, Strings *paths);
    /* Adds the inputs that it has found and keeps outside "queue"; may be NULL. */
    void (*list_finds)(const char *folder, Strings *paths);
} Driver;

extern const Driver LIBFUZZER_DRIVER, AFL_DRIVER;
