/* Runs commands as a user would, in a scratch folder. There, gridfuzz is on PATH, $SOURCE and
 * $BUILD are the project's folders, and $PROGRAMS holds the sample programs. */
#pragma once

#include "tests/support/check.h"

#include <jansson.h>

typedef struct {
    char *out, *err;
    json_t *json; /* stdout, if that is JSON */
} Output;

/* Of the latest command. */
extern Output last;

/* Runs a bash command, and fails the test unless it exits with `status`. */
void run(int status, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* Fields of the latest JSON, by a path such as "finding.input" or "cases.0.name". A field that is
 * absent or of another type fails the test. */
const json_t *field(const char *path);
const char *text_at(const char *path);
long number_at(const char *path);

/* Fails unless the latest stdout has the phrase, wherever its lines are wrapped. */
void assert_says(const char *phrase);

/* Writes a file in the scratch folder, and the folders on its path. */
void put(const char *path, const char *text);

typedef const char *const File[2]; /* a path and its text */

/* The files end at `count`, or at one without a path. */
void put_all(const File *files, int count);

/* Fails unless, within a few seconds, no process has its folder inside the scratch folder. */
void assert_no_process_left(void);

int scratch_enter(void **state);
int scratch_leave(void **state);

/* Both build a program of an exported package. The first does so as a judge would. The second
 * leaves out the functions that it never calls, and takes under half of the time. */
#define JUDGES_GCC "gcc -Wall -Werror -O2 "
#define QUICK_GCC "gcc -Wall -Werror -O1 -fwhole-program "

#define SHELL_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

/* Shell code that waits until a campaign in the background has got somewhere, and has saved that.
 */
#define UNTIL_POSITION_IS_SAVED                                                                    \
    "until grep -qs ' [1-9][0-9]* [0-9a-f]*$' findings/*/state/*/position; do sleep .05; done; "
