/* Writes cases so that a kill or a full disk never leaves half of one. */
#pragma once

#include "fuzz/corpus/corpus.h"

/* Writes STEM.ans, then STEM.`extension` with `extra`, then STEM.in. If any write fails, it removes
 * what it wrote and ends the rig. */
void store_case(const Format *format, const char *stem, const Input *input, const Answers *answers,
                const char *extension, const char *extra);

/* Ends the rig unless the name is safe as a file name on any system. */
void store_require_safe_name(const char *name);

typedef struct {
    const Input *input;
    Answers answers;
    char *name;
    char *path;  /* set by store_add: the new case, or the one that already has this input */
    bool is_new; /* likewise */
} Addition;

/* Adds to the first root those cases that no root has yet, holding the folder's lock. If a name
 * belongs to a different case, it ends the rig before writing any. The caller frees each path. */
void store_add(const Problem *problem, const Strings *roots, Addition *additions, int count,
               const char *note);
