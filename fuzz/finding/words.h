/* A failure in words. The caller frees each result. */
#pragma once

#include "fuzz/finding/types.h"

/* Why it failed beyond its answers, or NULL. `right` is a right output, or NULL. */
char *words_cause(const Subject *subject, const Trial *trial, const char *right);

/* Such as "expected 5, got -1", for the first case that differs. */
char *words_difference(const Format *format, const Trial *trial);

/* The text of the finding's line, or NULL. */
char *words_line(const Finding *finding);

/* How its time or memory grows, or NULL. */
char *words_growth(const Finding *finding);

/* What the edit does, and what its copy passes; NULL if there is none. */
char *words_mend(const Mend *mend);

/* Opens a sentence that is only a hint. Such sentences come after all others. */
#define CLUE_OPENING "clue: "

/* These add a sentence for each thing that is known about why it fails, beyond its cause and its
 * edit: what kind of fault it is, and where to look for it. */
void words_add_diagnosis(const Finding *finding, Strings *sentences);
void words_add_pointers(const Finding *finding, Strings *sentences);

/* Adds the cause, then the sentences of the functions above, and then what the edit does. */
void words_add_reasons(const Finding *finding, Strings *sentences);
