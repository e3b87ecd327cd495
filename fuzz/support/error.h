/* How a stage tells its caller that it could not do its job. Only the command line ends the
 * process over that; a broken invariant aborts. */
#pragma once

#include <stdbool.h>

enum { EXIT_AGREE = 0, EXIT_DISAGREE = 1, EXIT_TROUBLE = 2, EXIT_INTERRUPTED = 130 };

/* It holds no pointer, so it can be copied between processes. It may quote a user's bytes. */
typedef struct {
    char text[8192];
} Error;

void error_write(Error *error, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* Sets the message, and is false: "return error_set(...)". */
#define error_set(...) (error_write(__VA_ARGS__), false)

/* The same for a function that returns a pointer. */
#define error_null(...) (error_write(__VA_ARGS__), NULL)

/* A line for the user on stderr, escaped for a terminal. */
void notice(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
