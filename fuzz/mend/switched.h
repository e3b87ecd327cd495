/* One source that holds many edits, and chooses among them when it runs. It takes one build to try
 * them all. */
#pragma once

#include "fuzz/mend/edits.h"

typedef struct {
    char *text;
    int *edit_of_line; /* for each line of the text, from 1: the index of its edit, or -1 */
    int lines;
} Switched;

/* Puts each edit that changes just one expression beside the original, on a line of its own. The
 * program takes the edit whose index stands in the file `choice_path`. An edit is left out unless
 * `is_held` is set for it, and that is cleared for the edits that do not fit. */
Switched switched_make(const char *source, const Syntax *syntax, const Edits *edits, bool *is_held,
                       const char *choice_path);

void switched_free(Switched *switched);
#define OWNED_SWITCHED __attribute__((cleanup(switched_free)))
