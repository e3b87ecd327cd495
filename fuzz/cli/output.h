/* Printing that keeps users' text as text, in a terminal and in JSON. */
#pragma once

#include "fuzz/mistakes/catalogue.h"
#include "fuzz/run/trial.h"

#include <jansson.h>

/* Like fprintf, with control characters and bad UTF-8 escaped. */
void output(FILE *out, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

bool output_has_colour(FILE *out);

/* A result's first words: green if good, else red, where there is colour. */
void output_headline(FILE *out, const char *words, bool is_good);

/* "wrong answer", and so on. */
const char *verdict_words(Verdict verdict);

/* Such as "expected 5, got -1", for the first case that differs; the caller frees it. */
char *trial_difference(const Format *format, const Trial *trial);

/* The index of the first map that got a wrong answer, or 0 if that cannot be told. */
int trial_first_wrong_case(const Trial *trial);

/* A JSON string for any bytes; null for NULL. */
json_t *json_text(const char *text);

/* The same, and frees `text`. */
json_t *json_owned(char *text);

/* Null for NULL. */
json_t *json_mistake(const Mistake *mistake);

/* Prints the object on one line of stdout, and releases it. */
void output_json(json_t *object);
