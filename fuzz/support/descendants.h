/* All the processes below one. `spared` is a child that is left out, with its own descendants; or
 * 0. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double cpu_seconds;
    double resident_mb; /* pages that several of the processes share count once */
    bool is_busy;       /* some thread is running, or waiting only for a processor or a disk */
} Usage;

Usage descendants_usage(pid_t ancestor, pid_t spared);

/* The time and memory of one process, which is cheaper to find. */
Usage descendant_usage(pid_t pid);

/* Kills and reaps those of this process. It is cheap when there are none. */
void descendants_kill(pid_t spared);
