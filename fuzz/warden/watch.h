/* Runs a program once within its limits. */
#pragma once

#include "fuzz/warden/protocol.h"

#include <sys/types.h>

typedef struct {
    Launch launch;
    int child_signals; /* a signalfd for SIGCHLD */
    pid_t server;      /* 0 while there is none */
    int orders, reports;
    double server_cpu_seconds; /* when its latest run ended */
} Watch;

/* Starts a command in a process group of its own; -1 with errno set if it cannot be executed.
 * `launch` is NULL unless the command is one of its own. */
pid_t watch_spawn(char *const *command, const Launch *launch, bool on_cold_streams);

/* Reads all that a signalfd holds, so that a poll waits for the next signal. */
void watch_drop_signals(int child_signals);

/* If the rig has gone, it stops the run at once. No process of the run is left afterwards. */
Reply watch_run(Watch *watch, const Request *request);
