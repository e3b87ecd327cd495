/* The regression corpus: PROBLEM/NAME.in, NAME.ans and a one-line NAME.desc. A case exists once its
 * .in file does, and that is written last. */
#pragma once

#include "fuzz/problem/problem.h"
#include "fuzz/support/text.h"

typedef struct {
    char *name, *note;
    char *stem; /* the path without ".in" */
    Input *input;
} Case;

typedef struct {
    Case *cases;
    int count;
    size_t capacity;
} Corpus;

/* The folders in use: `chosen` alone, or if that is NULL, ./corpus and the shipped one. The first
 * is the one that is written. */
void corpus_roots(const char *chosen, Strings *roots);

/* Each of these adds cases, and ends the rig with file, line and cause if one is illegal. */
void corpus_load(const Problem *problem, const Strings *roots, Corpus *corpus);
void corpus_load_file(const Problem *problem, const char *path, Corpus *corpus);

/* The same for the roots that corpus_roots gives for `chosen`. */
void corpus_load_chosen(const Problem *problem, const char *chosen, Corpus *corpus);

/* The case with exactly this input, or NULL. */
const Case *corpus_find(const Corpus *corpus, const Input *input);

/* Reads answers in the judge's words, parted by blanks or commas. False if the text is anything
 * else, or empty. */
bool corpus_parse_answers(const Format *format, const char *text, size_t length, Answers *answers);

void corpus_free(Corpus *corpus);

#define OWNED_CORPUS __attribute__((cleanup(corpus_free)))
