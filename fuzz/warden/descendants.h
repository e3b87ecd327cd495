/* The warden's descendants. `spared` is a child that, with its own descendants, is left out; or 0.
 */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double cpu_seconds, resident_mb;
    bool is_busy; /* some thread is running, or waiting only for a processor or a disk */
} Usage;

Usage descendants_usage(pid_t spared);

/* The time and memory of one process, which is cheaper to find. */
Usage descendant_usage(pid_t pid);

/* Kills and reaps them all. It is cheap when there are none. */
void descendants_kill(pid_t spared);
