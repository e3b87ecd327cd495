/* Reads a program's output as the problem's answers, and walks the routes in it. */
#pragma once

#include "fuzz/problem/oracle.h"

/* A printed route that breaks the rules. */
typedef struct {
    int map;           /* its index in the input */
    const char *moves; /* in the output; NULL if no route is flawed */
    int steps;         /* up to the one that is wrong, or all */
    char why[200];
} Flaw;

/* Moves on to the next word of an output, and returns its length; 0 at the end. */
size_t checker_next_word(const char **cursor);

/* Returns whether the output is nothing but answers; only the judge's own spelling counts, so "+5",
 * "05" and "5.0" are not 5. Blanks and line ends do not matter. Where the rules are unknown, the
 * answers are a hash of the words. */
bool checker_read(Oracle *oracle, const Input *input, const char *output, Answers *answers,
                  Flaw *flaw);
