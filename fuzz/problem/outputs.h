/* Outputs that are compared as text, because the descriptor does not say how to read them: word by
 * word for a program, and as JSON for a function. */
#pragma once

#include "grid/format.h"

bool outputs_agree(const Format *format, const char *right, const char *printed);

/* Such as `expected "5", got "4"`, for the caller to free. `printed` is NULL if a run broke off. */
char *outputs_difference(const Format *format, const char *right, const char *printed);

/* A checksum that is never negative, and is the same for outputs that agree. */
int outputs_checksum(const Format *format, const char *output);
