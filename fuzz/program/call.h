/* A solution that is a function becomes a program by a driver in its language. The driver reads the
 * arguments of each call, one JSON value a line, and writes each result on a line to RESULTS_FD of
 * fuzz/warden/protocol.h. The user's lines keep their numbers. */
#pragma once

#include "fuzz/support/text.h"
#include "grid/format.h"

/* The exit status of a driver that cannot make the call, and how its message begins. */
enum { EXIT_CANNOT_CALL = 126 };
#define CANNOT_CALL "cannot call the function: "

/* How one site writes a function in one language. */
typedef struct {
    const char *frame;             /* around the words RESULT, NAME and PARAMETERS */
    const char *parameters[TYPES]; /* each % stands for the parameter's name, and so does NULL */
    const char *results[TYPES];
    const char *size_parameters[TYPES]; /* through which a result's size is told; or NULL */
    bool hides_lengths; /* a list is returned without its length, so no driver can print it */
} Spelling;

/* To a language, a pair is just a list. */
Type call_passed_type(const Call *call, int index);

/* The function as the site's editor shows it; the caller frees it. */
char *call_signature(const Call *call, const Spelling *spelling);

/* What a driver is told: the site, the function's name, the result's type and each parameter's
 * type, parted by blanks. The caller frees it. */
char *call_description(const Call *call);

/* An editor's plug-in marks the part of a file that it submits. If `text` has such marks, this
 * empties every line outside them. */
void call_keep_submitted(char *text);
