/* The ways to get a problem wrong: each change to its rules, and each slip of technique that is
 * possible in it. The one list says what a search must catch, what a set of tests is scored on, and
 * what a diagnosis may name. */
#pragma once

#include "fuzz/mistakes/beliefs.h"

#include <stddef.h>

typedef struct {
    char name[64];   /* "KIND", or "KIND.WHICH" where a problem has several of a kind */
    char wrong[200]; /* what such a program does, in a sentence */
    char fix[200];   /* what must hold instead, in words that assume nothing about its code */
} MistakeWords;

typedef struct {
    MistakeWords words;
    Beliefs beliefs;
} Mistake;

typedef struct {
    Mistake *items;
    int count;
    size_t capacity;
} Mistakes;

/* No two have the same beliefs. A change may be one that alters no answer. */
Mistakes mistakes_for(const Format *format);
void mistakes_free(Mistakes *mistakes);
#define OWNED_MISTAKES __attribute__((cleanup(mistakes_free)))

/* The name of a kind stands for the first of that kind. NULL if there is none. */
const Mistake *mistakes_find(const Mistakes *mistakes, const char *name);

bool mistake_is_of_kind(const MistakeWords *words, const char *kind);
