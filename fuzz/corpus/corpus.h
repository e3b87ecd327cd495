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

/* Each of these adds cases. If one is illegal, the error names file, line and cause. */
bool corpus_load_own(const Problem *problem, const Strings *roots, Corpus *corpus, Error *error);
bool corpus_load_file(const Problem *problem, const char *path, Corpus *corpus, Error *error);

/* The same for a folder of tests in any layout, or for a corpus root. */
bool corpus_load_tests(const Problem *problem, const char *folder, Corpus *corpus, Error *error);

/* Sorts the cases, fewest cells first. */
void corpus_sort_by_size(Corpus *corpus);

/* The case with exactly this input, or NULL. */
const Case *corpus_find(const Corpus *corpus, const Input *input);

void corpus_free(Corpus *corpus);

#define OWNED_CORPUS __attribute__((cleanup(corpus_free)))
