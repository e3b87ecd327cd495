/* Runs numbered tasks, each in a process of its own. */
#pragma once

#include "fuzz/support/error.h"

typedef struct {
    void *context; /* for both functions */
    int count, jobs;

    /* In the worker, whose stderr is closed. Returns its exit status. */
    int (*work)(void *context, int task);

    /* In the parent, once the worker has ended with `status`, as from wait. False ends all. */
    bool (*take)(void *context, int task, int status, Error *error);
} Workers;

/* Returns once all tasks have ended. If the user interrupts, it returns early, and with success. */
bool workers_run(const Workers *workers, Error *error);
