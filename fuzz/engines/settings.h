/* The file through which the rig tells a harness and the mutator what to do, and hears back how
 * much was done. It is mapped by all of them, and named by the environment variable below. */
#pragma once

#include "fuzz/generate/generate.h"
#include "fuzz/problem/problem.h"
#include "fuzz/run/launch.h"

#define SETTINGS_VARIABLE "GRIDFUZZ_SETTINGS"

/* With this set, a harness answers standard input like a judge-style program, and exits. */
#define ANSWER_VARIABLE "GRIDFUZZ_ANSWER"

/* The longest input that an engine keeps. */
enum { ENGINE_MAX_BYTES = 32768 };

typedef struct {
    char problem[32], family[32];
    char builtin[128]; /* empty if the subject is the program in `launch` */
    Launch launch;
    SizeCap cap;
    _Atomic uint64_t runs, maps;
} HarnessSettings;

/* A new settings, all zeros, in the file at `path`. */
HarnessSettings *settings_create(const char *path);
void settings_close(HarnessSettings *settings);

/* This process's settings. Without the variable it is a private one, for every path of the solver
 * of the problem that the executable's name ends in, as in "harness-flood". */
HarnessSettings *settings_current(void);

Generator settings_generator(const HarnessSettings *settings);
