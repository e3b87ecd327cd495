/* Writes cases so that a kill or a full disk never leaves half of one. */
#pragma once

#include "fuzz/corpus/corpus.h"

/* Writes STEM.ans, then STEM.`extension` with `extra`, then STEM.in. If any write fails, it removes
 * what it wrote and returns false. */
bool store_case(const char *stem, const char *input, const char *answers, const char *extension,
                const char *extra, Error *error);

/* Whether the name is safe as a file name on any system. */
bool store_name_is_safe(const char *name, Error *error);

typedef struct {
    const Input *input;
    char *answers; /* as they are stored */
    char *name;
    char *path;  /* set by store_add: the new case, or the one that already has this input */
    bool is_new; /* likewise */
} Addition;

/* Adds to the first root those cases that no root has yet, holding the folder's lock. If a name
 * belongs to a different case, it fails before writing any. The caller frees each path. */
bool store_add(const Problem *problem, const Strings *roots, Addition *additions, int count,
               const char *note, Error *error);
