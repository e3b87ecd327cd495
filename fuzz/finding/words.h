/* A failure in words. The caller frees each result. */
#pragma once

#include "fuzz/finding/types.h"

/* Why it failed beyond its answers, or NULL. */
char *words_cause(const Subject *subject, const Trial *trial);

/* Such as "expected 5, got -1", for the first case that differs. */
char *words_difference(const Format *format, const Trial *trial);

/* The text of the finding's line, or NULL. */
char *words_line(const Finding *finding);

/* Adds a sentence for each thing that is known about why it fails, beyond its cause. */
void words_add_reasons(const Finding *finding, Strings *sentences);
