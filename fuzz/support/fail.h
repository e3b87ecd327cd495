/* How the rig ends when it cannot go on. */
#pragma once

enum { EXIT_AGREE = 0, EXIT_DISAGREE = 1, EXIT_TROUBLE = 2, EXIT_INTERRUPTED = 130 };

/* Prints the message, escaped for a terminal, and exits with EXIT_TROUBLE. */
_Noreturn void fail(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

typedef void FailListener(const char *message);

/* Has `listener`, unless it is NULL, told of the message first. Returns the one before. */
FailListener *fail_set_listener(FailListener *listener);

/* A line for the user on stderr, escaped for a terminal. */
void notice(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
