/* A list of mistakes in the making. To add one, change `draft` and call listing_add. */
#pragma once

#include "fuzz/mistakes/mistakes.h"
#include "fuzz/support/text.h"

typedef struct {
    const Format *format;
    Beliefs truth, draft;
    MistakeWords words; /* its `fix` serves each mistake until the next listing_rule */
    Mistakes mistakes;
} Listing;

/* States the rule that the next mistakes break. */
void listing_rule(Listing *listing, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* Lists the draft with a sentence on what is wrong with it, and sets it back to the truth. A draft
 * that is the truth, or is listed already, is left out. So a rule that the problem lacks can be
 * switched off without asking first. */
void listing_add(Listing *listing, const char *name, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));

/* The name "KIND.WHICH". */
ShortText listing_name(const char *kind, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

/* The kinds of mistake. Each is listed by a file of its own. */
void list_slips(Listing *listing);
void list_move_changes(Listing *listing);
void list_limit_changes(Listing *listing);
void list_state_changes(Listing *listing);
void list_cell_changes(Listing *listing);
void list_end_changes(Listing *listing);
