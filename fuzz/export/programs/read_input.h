/* What the programs of a package share. An export defines RULES, the bytes of the problem's Format,
 * above this. */
#pragma once

#include "grid/memory.h"
#include "grid/parse.h"

#include <stdio.h>
#include <stdlib.h>

/* How a validator exits. */
enum { VALID = 42, INVALID = 43 };

static const union {
    unsigned char bytes[sizeof(Format)];
    Format format;
} rules = {{RULES}};

/* All of the file and a NUL. */
static char *read_all(FILE *file, size_t *length) {
    char *text = NULL;
    size_t capacity = 0;
    size_t count = 0;
    *length = 0;

    do {
        text = memory_reserve(text, &capacity, *length + BUFSIZ, 1);
        count = fread(text + *length, 1, capacity - *length - 1, file);
        *length += count;
    } while (count);
    text[*length] = '\0';
    return text;
}

/* Returns the text too. An illegal input exits with INVALID and the reason. */
static char *read_input(FILE *file, Input *input, size_t *length) {
    ParseError error;
    char *text = read_all(file, length);
    if (input_parse(&rules.format, text, *length, input, &error)) return text;
    fprintf(stderr, "line %d: %s\n", error.line, error.cause);
    exit(INVALID);
}
