/* Printing that keeps users' text as text, in a terminal and in JSON. */
#pragma once

#include "fuzz/support/json.h"

/* Like fprintf, with control characters and bad UTF-8 escaped. */
void output(FILE *out, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

bool output_has_colour(FILE *out);

/* A result's first words: green if good, else red, where there is colour. */
void output_headline(FILE *out, const char *words, bool is_good);

/* Prints the object on one line of stdout, and releases it. */
void output_json(json_t *object);
