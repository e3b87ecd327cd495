/* Printing that keeps users' text as text, in a terminal and in JSON. */
#pragma once

#include "fuzz/run/subject.h"
#include "fuzz/support/json.h"

/* Like fprintf, with control characters and bad UTF-8 escaped. */
void output(FILE *out, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

enum { SCREEN_COLS = 80 };

/* What becomes of a word that is longer than a line. Only a whole path can be pasted. */
typedef enum { WORDS_STAY_WHOLE, WORDS_MAY_BREAK } LongWords;

/* Adds the text as lines of at most `width` bytes, the later ones indented. */
void output_wrap(Strings *lines, const char *text, int width, LongWords long_words);

/* Prints the text after `lead`, and wraps it to the screen below itself. */
void output_wrapped(FILE *out, const char *lead, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));

/* A headline, followed by the problem, the subject and the figures, on further lines if need be. */
void output_opening(FILE *out, const char *words, bool is_good, const Subject *subject,
                    const char *figures);

bool output_has_colour(FILE *out);

/* A result's first words: green if good, else red, where there is colour. */
void output_headline(FILE *out, const char *words, bool is_good);

/* Prints the object on one line of stdout, and releases it. */
void output_json(json_t *object);

/* Prints the result if JSON is wanted, and releases it in any case. */
void output_json_if(bool is_wanted, json_t *result);
