/* A problem's sample inputs, as lines of words. */
#pragma once

#include "fuzz/support/error.h"
#include "fuzz/support/text.h"

#include <jansson.h>

/* The most bytes of one file, and of all samples together. */
enum { MOST_SAMPLE_BYTES = 4 << 20 };

typedef struct {
    Strings words;
    bool is_numbers; /* each word is a whole number */
} SampleLine;

typedef struct {
    char *input;
    char *output; /* NULL if it is not known */
    SampleLine *lines;
    int line_count;
} Sample;

typedef struct {
    Sample *items;
    int count;
    size_t capacity, bytes;

    /* What a browser extension's file says of the problem; else 0 and NULL. */
    double seconds;
    int memory_mb;
    char *title, *address;

    json_t *calls; /* for each sample, as calls_read gives it; NULL unless they are a function's */
    const char *function; /* its name, if the user has given one */
} Samples;

/* Adds an input file, with the NAME.out or NAME.ans beside it; the samples in a JSON file of
 * Competitive Companion or cph; or a function's test cases. */
bool samples_add_file(Samples *samples, const char *path, Error *error);

/* `output` may be NULL. A function's test cases may hold several samples. */
void samples_add(Samples *samples, const char *input, const char *output);

void samples_free(Samples *samples);
#define OWNED_SAMPLES __attribute__((cleanup(samples_free)))

/* Whether the word is a whole number that a descriptor can hold, as a program would print it. */
bool word_is_number(const char *word);
