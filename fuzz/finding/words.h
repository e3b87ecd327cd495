/* A failed trial in words. The caller frees each result. */
#pragma once

#include "fuzz/run/trial.h"

/* Why it failed beyond its answers, or NULL. */
char *words_cause(const Subject *subject, const Trial *trial);

/* Such as "expected 5, got -1", for the first case that differs. */
char *words_difference(const Format *format, const Trial *trial);
