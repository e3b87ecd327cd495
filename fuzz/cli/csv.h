/* JSON objects as a table for a spreadsheet. */
#pragma once

#include "fuzz/support/error.h"

#include <jansson.h>

/* One column for each of `keys`, which ends with NULL. No text is ever taken for a formula. */
bool csv_write(const char *path, const char *const *keys, const json_t *rows, Error *error);
