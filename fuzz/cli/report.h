/* A finding as one screen of text. It has two halves, so that the map can be read while an edit is
 * looked for. */
#pragma once

#include "fuzz/finding/types.h"

/* The map, with what went wrong and what kind of fault that is. */
void report_print_failure(FILE *out, const Finding *finding);

/* The edit, and whatever else points at the fault. */
void report_print_pointers(FILE *out, const Finding *finding, const char *indent);

/* The second half: what report_print_pointers prints, and the commands to paste next. */
void report_print_advice(FILE *out, const Finding *finding);

/* Both halves; the caller frees the text. */
char *report_text(const Finding *finding);
