/* Reads judge input as people type it, and says exactly what is wrong with an illegal one. */
#pragma once

#include "grid/lines.h"
#include "grid/map.h"

typedef struct {
    int line;
    char cause[320]; /* may quote the user's bytes: escape it before showing it */
} ParseError;

/* Reads one whole input. On failure `input` is unspecified. */
bool input_parse(const Format *format, const char *text, size_t length, Input *input,
                 ParseError *error);

/* A position in a text, for readers of formats that hold maps among other things. */
typedef struct {
    const Format *format;
    Lines lines;
    size_t next;
    ParseError *error;
} Parser;

/* The next line, or NULL at the end. */
const Line *parser_peek(Parser *parser);

/* Whether the line could open a map's header. `line` may be NULL. */
bool parser_is_header(const Parser *parser, const Line *line);

/* Reads a header and its rows. */
bool parser_read_map(Parser *parser, Map *map);

/* The number of cells on a line made only of the format's symbols and blanks; else 0. */
int parser_row_width(const Parser *parser, const Line *line);

/* Records an error on `line`, or on the last line if that is NULL. Returns false. */
bool parser_fail(Parser *parser, const Line *line, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));
