/* Lists, counts of cells, bounds that name other values and a fixed border, in words. */
#pragma once

#include "grid/format.h"

/* Appends what a field from FIELD_LIST on stands for. */
void statement_add_part(const Format *format, int meaning, char **text);

/* Appends a sentence for each promise. */
void statement_add_promises_of_parts(const Format *format, char **text);
