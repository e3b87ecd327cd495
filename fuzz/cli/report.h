/* A finding on one screen. */
#pragma once

#include "fuzz/finding/types.h"

/* The map with its notes, and the next commands. */
void report_print(FILE *out, const Finding *finding);

/* The same as a string, for the caller to free. */
char *report_text(const Finding *finding);
