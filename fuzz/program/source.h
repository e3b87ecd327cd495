/* A user's source file as text. */
#pragma once

#include "fuzz/support/error.h"

/* The file as UTF-8 without a BOM, converted from UTF-16 or CP949 if need be, as pasting it into a
 * judge's page would. The caller frees it; NULL if it cannot be read. */
char *source_read(const char *path, Error *error);

/* `command` with each word that names a file of the current folder made absolute, so that it works
 * in a scratch folder. `*first_file` gets the first such word, or NULL. The caller frees both. */
char *source_anchor_command(const char *command, char **first_file);
