/* The file through which the rig tells the harnesses and the mutator what to do, and hears back how
 * much was done. It is mapped by all of them, and named by the environment variable below. */
#pragma once

#include "fuzz/engines/climb.h"
#include "fuzz/generate/generate.h"
#include "fuzz/run/oracle.h"

#define SETTINGS_VARIABLE "GRIDFUZZ_SETTINGS"

/* For measuring what each kind of feedback from a program is worth: "coverage" or "none". */
#define FEEDBACK_VARIABLE "GRIDFUZZ_FEEDBACK"

typedef enum { FEEDBACK_FULL, FEEDBACK_COVERAGE, FEEDBACK_NONE } Feedback;

typedef struct {
    bool is_standalone; /* no rig is there: any bytes may come, and nothing is replayed */
    Format format;
    char family[32];
    char builtin[128]; /* empty if the subject is the program in `launch` */
    Launch launch;
    Launch reference; /* the user's own; it has no command if there is none */
    Reach reach;
    SizeCap cap;
    Feedback feedback;
    bool is_repeatable; /* nothing that the search does may depend on the clock */
    _Atomic uint64_t runs, maps;
    _Atomic double slowest_seconds, peak_mb;
    /* AFL++ passes over an input of its first queue that fails, and an engine may be stopped before
     * it has saved one, so the first harness to fail tells of it here too. */
    atomic_flag is_posting;
    _Atomic bool has_failed;
    char failing_input[ENGINE_MAX_BYTES + 1];
    Error trouble; /* why a harness could not go on */
    Climb climb;
} HarnessSettings;

/* New settings, all zeros, in the file at `path`; or NULL. */
HarnessSettings *settings_create(const char *path, Error *error);
void settings_close(HarnessSettings *settings);

/* Those of this process; it aborts if there are none. Without the variable they are private ones,
 * for every path of the solver of the problem that the executable is named for, as in
 * "fire_fuzzer". */
HarnessSettings *settings_of_process(void);

Generator settings_generator(const HarnessSettings *settings);
