/* Reads a program's output as the problem's answers, and checks the routes and tables in it. */
#pragma once

#include "reference/search.h"

/* A printed route that breaks the rules or is too long, or a wrong number in a table. */
typedef struct {
    int map;           /* its index in the input */
    const char *moves; /* of a route, in the output; else NULL */
    int steps;         /* up to the one that is wrong, or all */
    bool leaves_map;   /* the step after those is the wrong one, and does so */
    int cell;          /* the nearest wrong one of a table */
    int entry;         /* what stands there */
    char why[200];     /* empty if there is no flaw, or only the length is wrong */
} Flaw;

/* Moves on to the next token of an output, and returns its length; 0 at the end. */
size_t checker_next_token(const char **cursor);

/* Runs its body with `cursor` on each token in turn, and with `length` declared as the token's. */
#define FOR_EACH_TOKEN(cursor, length)                                                             \
    for (size_t length = checker_next_token(&(cursor)); (length);                                  \
         (cursor) += (length), (length) = checker_next_token(&(cursor)))

/* Moves both outputs on to the first token in which they differ, and returns its number from 1. If
 * their tokens are the same, it returns 0 and moves neither. */
int checker_find_difference(const Format *format, const char **first, const char **second);

/* For a problem whose rules are known. Returns whether the output is nothing but answers. Only the
 * judge's own spelling counts, so "+5", "05" and "5.0" are not 5. Blanks and line ends do not
 * matter. `search` is working memory. */
bool checker_read(Search *search, const Format *format, const Input *input, const char *output,
                  Answers *answers, Flaw *flaw);
