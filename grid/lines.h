/* Splits typed or pasted text into tidy lines. This is the one place that knows about encodings,
 * line ends and the many kinds of blank. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *text; /* NUL-terminated; no blank at either end; inner blanks are one space */
    size_t length;
    int number;       /* from 1, counting blank lines too */
    bool after_blank; /* a blank line stands right before it */
} Line;

typedef struct {
    Line *items; /* the lines that are not blank */
    size_t count;
    char *storage;
} Lines;

/* Takes UTF-8 or UTF-16, with LF, CRLF or CR line ends. A NUL in the text becomes byte 0x7f. */
Lines lines_split(const char *text, size_t length);
void lines_free(Lines *lines);

/* Reads a line made only of one or two integers; returns how many, or 0 for any other line.
 * Values too large for the type are clamped. */
int line_numbers(const Line *line, long numbers[2]);
