#include "fuzz/support/clock.h"

#include <signal.h>

static volatile sig_atomic_t stop_requested;

double clock_read(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}

void clock_sleep(double seconds) {
    long nanoseconds = (long)(seconds * 1e9);
    nanosleep(&(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
}

static void request_stop(int signal_number) {
    stop_requested = signal_number;
}

void interrupts_catch(void) {
    struct sigaction action = {.sa_handler = request_stop};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    /* Under nohup, a hang-up stays ignored. */
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

bool interrupted(void) {
    return stop_requested;
}

InterruptShield interrupts_shield(void) {
    InterruptShield shield = stop_requested;
    stop_requested = 0;
    return shield;
}

void interrupts_unshield(InterruptShield shield) {
    if (shield) stop_requested = shield;
}
