/* How a command ends when it cannot go on. */
#pragma once

#include "fuzz/support/error.h"

/* Prints the message, escaped for a terminal, and exits with EXIT_TROUBLE; or, if the user has
 * interrupted, with EXIT_INTERRUPTED. */
_Noreturn void fail(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

/* From now on it also prints the message as JSON. */
void fail_in_json(void);

/* Fails with the error unless a stage has succeeded. */
#define REQUIRE(success, error) ((success) ? (void)0 : fail("%s", (error).text))
