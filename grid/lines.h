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

/* MOST_LINES is four times as many lines as the tallest legal map has. */
enum { MOST_LINES = 400000, LINES_PER_BLOCK = 32 };

/* Lines are split as they are asked for, so an early error costs nothing however long the text. */
typedef struct {
    const char *rest, *end; /* of the text */
    char *decoded, *storage, *stored_end;
    Line **blocks; /* of the lines that are not blank */
    size_t count, block_capacity;
    int number; /* of the last line that was split */
} Lines;

/* Takes UTF-8 or UTF-16, with LF, CRLF or CR line ends; the text must outlive the result. A NUL in
 * it becomes byte 0x7f. */
Lines lines_open(const char *text, size_t length);

/* Line `index` of those that are not blank, valid until they are freed. NULL past the last, and
 * from MOST_LINES on. */
const Line *lines_at(Lines *lines, size_t index);

void lines_free(Lines *lines);

enum { MOST_LINE_NUMBERS = 10 };

/* Reads a line that holds only integers, and no more of them than there is room for. Returns how
 * many, or 0 for any other line. Values too large for the type are clamped. */
int line_numbers(const Line *line, long numbers[MOST_LINE_NUMBERS]);
