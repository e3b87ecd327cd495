/* Reads maps as people post them: several, with titles and separators, and answers after them. */
#pragma once

#include "grid/parse.h"

enum { MOST_PASTED = 10000 };

typedef struct {
    Input input;
    int line;
    Answers claimed; /* none, or one for each map; not yet checked */
    int claim_line;
} Pasted;

typedef struct {
    Pasted *items;
    int count;
    size_t capacity;
    int title_count, first_title_line; /* lines of other text, which were passed over */
} Paste;

/* A text that is one legal input gives one item. A line that could mean two things is an error. */
bool paste_read(const Format *format, const char *text, size_t length, Paste *paste,
                ParseError *error);

/* Makes an item of each map. */
void paste_split(Paste *paste);
void paste_free(Paste *paste);
