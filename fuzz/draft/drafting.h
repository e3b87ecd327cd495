/* What the steps of a draft share. Each step adds keys to the descriptor, and keeps to what holds
 * in every case of the samples. */
#pragma once

#include "fuzz/draft/reading.h"

#include <jansson.h>

enum { INDEX_UNKNOWN = -1 };

typedef struct {
    Reading reading;
    SampleCases cases;
    Strings *entries[MOST_SECTIONS]; /* of the map and of each list, for each case */

    char fields[MOST_SLOTS][32]; /* what each slot is called in the header; empty until known */
    int first_index;
    const char *ground; /* the symbol that must be open ground; NULL if any may be */
    bool is_board;      /* the cases have a height and a width, even if no map is written */

    json_t *keys;
    Strings *assumptions;
} Drafting;

/* Makes the range include the value. `is_first` starts it anew. */
static inline void range_include(Range *range, int value, bool is_first) {
    if (is_first || value < range->least) range->least = value;
    if (is_first || value > range->most) range->most = value;
}

static inline json_t *range_json(Range range) {
    return json_pack("[ii]", range.least, range.most);
}

static inline int entry_number(const char *entry) {
    return (int)strtol(entry, NULL, 10);
}

/* Takes over `value`. */
static inline void drafting_set(Drafting *self, const char *key, json_t *value) {
    json_object_set_new(self->keys, key, value);
}

/* The same for a member of the object under `key`. */
void drafting_set_member(Drafting *self, const char *key, const char *name, json_t *value);

void drafting_name_slot(Drafting *self, int slot, const char *field);

/* The cells of a case's map. */
static inline const Strings *drafting_cells(const Drafting *self, int index) {
    return &self->entries[reading_map(&self->reading)][index];
}

/* How often a case's map has the symbol, and the range of that over all cases. */
int drafting_count(const Drafting *self, int index, const char *symbol);
Range drafting_counts(const Drafting *self, const char *symbol);

/* The symbol that every cell of every border holds; else NULL. */
const char *drafting_border(const Drafting *self);

/* Such as "list2", for the list in that section. */
ShortText drafting_list_name(const Reading *reading, int section);

/* The steps, in their order. */
void draft_board(Drafting *self);
void draft_ends(Drafting *self);
void draft_cell_counts(Drafting *self);
void draft_cells(Drafting *self);
void draft_lists(Drafting *self);
void draft_numbers(Drafting *self);
