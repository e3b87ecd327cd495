/* One way to read the samples: each case is a sequence of sections, and a section's size may be one
 * of the numbers before it. The numbers of a case are called its slots, counted in their order. */
#pragma once

#include "fuzz/draft/samples.h"
#include "grid/format.h"

enum { MOST_SECTIONS = 8, MOST_SLOTS = 12, NO_SLOT = -1 };

typedef enum { SECTION_NUMBERS, SECTION_MAP, SECTION_LIST } SectionKind;

/* A size that a slot gives, or else that is fixed. With neither, a list is as long as its line. */
typedef struct {
    int slot, fixed;
} Amount;

typedef struct {
    SectionKind kind;
    int width;         /* the numbers on the line, or the words in an item */
    Amount length;     /* the map's rows, or the list's items */
    Amount cols;       /* of the map */
    ListLayout layout; /* of the list */
    bool is_spaced;    /* the map has blanks between its cells */
} Section;

typedef struct {
    bool has_cases; /* an input may have several */
    Framing framing;
    int count;
    Section sections[MOST_SECTIONS];
} Reading;

/* One case of a sample, as a reading takes it apart. */
typedef struct {
    int slots[MOST_SLOTS];
    int slot_count;
    int rows, cols;                /* of the map */
    int first_line[MOST_SECTIONS]; /* of each section */
    int line_count[MOST_SECTIONS];
    const Sample *sample;
} SampleCase;

typedef struct {
    SampleCase *items;
    int count;
    size_t capacity;
    int most_in_a_sample;
} SampleCases;

/* Reads section number `index` from line `*line` of the case's sample, and moves past it. */
bool section_read(const Section *section, int index, SampleCase *read, int *line);

/* Replaces `cases` with those of all samples. Returns false if some sample does not fit. */
bool reading_apply(const Reading *reading, const Samples *samples, SampleCases *cases);

/* Adds the cells of a case's map, or the entries of one of its lists. */
void reading_add_entries(const Reading *reading, int index, const SampleCase *read,
                         Strings *entries);

/* The index of the map's section, or -1. */
int reading_map(const Reading *reading);

/* Whether the slot gives the size of some section. */
bool reading_uses_slot(const Reading *reading, int slot);
