/* A function's calls, written out as a program would read them, so that one set of steps drafts
 * both. The numbers come first, then the map and the lists, each after its size. */
#pragma once

#include "fuzz/draft/drafting.h"

typedef struct {
    Type type;
    int slot;    /* of a number, or of a pair's row */
    int section; /* of the map or a list */
    bool is_map;
} Argument;

typedef struct {
    Argument arguments[MOST_SECTIONS];
    int count;
    Reading reading;
    Samples samples;
} CallLayout;

/* With `reads_cells`, a list of two numbers is taken for a row and a column. Returns false if the
 * calls differ in their types, or have one that no descriptor knows. Its samples are to be freed
 * whatever the result. */
bool call_layout_make(const json_t *calls, bool reads_cells, CallLayout *layout);

/* Such as "f(grid: ints, a: int) -> int", once the draft has named the slots; the caller frees it.
 * NULL if a pair has not turned out to name a cell. */
char *call_layout_signature(const CallLayout *layout, const Drafting *drafting, const json_t *calls,
                            const char *name);
