/* Builds every sequence of sections that fits the opening of some sample, and keeps those that fit
 * all samples whole. The plainest leaves the least unexplained: few sections, few numbers that give
 * no size, and few sizes that no number gives. */
#include "fuzz/draft/readings.h"

#include "grid/lines.h"
#include "grid/memory.h"

#include <limits.h>
#include <string.h>

/* What each feature adds to how far-fetched a reading is. */
enum {
    DOUBT_SECTION = 1,
    DOUBT_LIST = 1,
    DOUBT_CASES = 1,
    DOUBT_FREE_NUMBER = 2,
    DOUBT_FREE_SIZE = 3,
    DOUBT_PARTED_SIZES = 4 /* other numbers stand between the height and the width */
};

/* Samples of only zeros and ones fit very many readings, so the search is bounded. */
enum { MOST_TRIED = 200000 };

/* The samples whose openings are followed. One is not enough, since its list may be empty. */
enum { MOST_GUIDES = 4 };

typedef struct {
    const Samples *samples;
    Reading reading; /* the one being built */
    SampleCases cases;
    Readings best;
    int least_doubt;
    int tried;
} Finder;

static int doubt_of_section(const Section *section) {
    if (section->kind == SECTION_NUMBERS) return DOUBT_SECTION;

    int free_sizes = section->length.slot == NO_SLOT;
    if (section->kind == SECTION_LIST)
        return DOUBT_SECTION + DOUBT_LIST + free_sizes * DOUBT_FREE_SIZE;
    free_sizes += section->cols.slot == NO_SLOT;
    bool are_parted = !free_sizes && abs(section->length.slot - section->cols.slot) > 1;
    return DOUBT_SECTION + free_sizes * DOUBT_FREE_SIZE + are_parted * DOUBT_PARTED_SIZES;
}

/* How far-fetched the sections are. Adding a section never lowers that. */
static int doubt_of_sections(const Reading *reading) {
    int doubt = 0;
    for (int i = 0; i < reading->count; i++) doubt += doubt_of_section(&reading->sections[i]);
    return doubt;
}

static int doubt_of(const Reading *reading, const SampleCases *cases) {
    int doubt = doubt_of_sections(reading);
    for (int slot = 0; slot < cases->items->slot_count; slot++)
        if (!reading_uses_slot(reading, slot)) doubt += DOUBT_FREE_NUMBER;
    if (!reading->has_cases || reading->framing == CASES_UNTIL_ZEROS) return doubt;
    if (reading->framing == CASES_UNTIL_END) return doubt + DOUBT_FREE_SIZE;

    /* A count that is always 1 may as well be any other number. */
    return doubt + (cases->most_in_a_sample > 1 ? DOUBT_CASES : DOUBT_SECTION + DOUBT_FREE_NUMBER);
}

static bool amounts_equal(Amount a, Amount b) {
    return a.slot == b.slot && a.fixed == b.fixed;
}

/* With a single cell or item on a line, the samples do not show whether blanks part them. Readings
 * that differ only in that are equal. */
static bool readings_equal(const Reading *a, const Reading *b) {
    if (a->has_cases != b->has_cases || a->framing != b->framing || a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++) {
        const Section *left = &a->sections[i];
        const Section *right = &b->sections[i];
        if (left->kind != right->kind || left->width != right->width) return false;
        if (!amounts_equal(left->length, right->length)) return false;
        if (!amounts_equal(left->cols, right->cols)) return false;
    }
    return true;
}

static int count_sections(const Reading *reading, SectionKind kind) {
    int count = 0;
    for (int i = 0; i < reading->count; i++) count += reading->sections[i].kind == kind;
    return count;
}

static int count_given_sizes(const Reading *reading) {
    int count = 0;
    for (int slot = 0; slot < MOST_SLOTS; slot++) count += reading_uses_slot(reading, slot);
    return count;
}

static void consider(Finder *finder) {
    const Reading *reading = &finder->reading;
    bool has_content = count_sections(reading, SECTION_NUMBERS) < reading->count;
    if (!has_content || !reading_apply(reading, finder->samples, &finder->cases)) return;

    int doubt = doubt_of(reading, &finder->cases);
    if (doubt < finder->least_doubt) finder->best.count = 0;
    if (doubt > finder->least_doubt || finder->best.count == COUNT_OF(finder->best.items)) return;
    if (finder->best.count && readings_equal(reading, finder->best.items)) return;

    finder->least_doubt = doubt;
    finder->best.items[finder->best.count++] = *reading;

    /* That a number equals a size is seldom chance, so such a reading goes first among equals. */
    if (count_given_sizes(reading) > count_given_sizes(finder->best.items)) {
        finder->best.items[finder->best.count - 1] = finder->best.items[0];
        finder->best.items[0] = *reading;
    }
}

// NOLINTBEGIN(misc-no-recursion): a reading has at most MOST_SECTIONS
static void extend(Finder *finder, const SampleCase *read, int line);

static void try_section(Finder *finder, Section section, SampleCase read, int line) {
    Reading *reading = &finder->reading;
    if (!section_read(&section, reading->count, &read, &line)) return;

    reading->sections[reading->count++] = section;
    bool may_be_plainest = doubt_of_sections(reading) <= finder->least_doubt;
    if (may_be_plainest && finder->tried < MOST_TRIED) {
        finder->tried++;
        consider(finder);
        if (reading->count < MOST_SECTIONS) extend(finder, &read, line);
    }
    reading->count--;
}

static bool is_available(const Finder *finder, int slot) {
    return slot == NO_SLOT || !reading_uses_slot(&finder->reading, slot);
}

/* A fixed height is that of all the lines that are as wide as the first. */
static void try_maps(Finder *finder, const SampleCase *read, int line, bool is_spaced) {
    const Sample *sample = read->sample;
    const Strings *words = &sample->lines[line].words;
    int width = is_spaced ? words->count : (int)strlen(words->items[0]);

    Section one_row = {SECTION_MAP, 0, {NO_SLOT, 1}, {NO_SLOT, width}, .is_spaced = is_spaced};
    SampleCase scratch = *read;
    int end = line;
    while (section_read(&one_row, 0, &scratch, &end)) continue;

    /* Try each free slot, and no slot, for the height and for the width. */
    for (int rows = NO_SLOT; rows < read->slot_count; rows++)
        for (int cols = NO_SLOT; cols < read->slot_count; cols++) {
            if (!is_available(finder, rows) || !is_available(finder, cols)) continue;
            Section map = one_row;
            map.length = (Amount){rows, rows == NO_SLOT ? end - line : 0};
            map.cols = (Amount){cols, cols == NO_SLOT ? width : 0};

            /* One fixed line is a list, or numbers. */
            if (map.length.fixed != 1 && map.cols.fixed != 1) try_section(finder, map, *read, line);
        }
}

static void try_lists(Finder *finder, const SampleCase *read, int line) {
    const SampleLine *next = &read->sample->lines[line];
    for (int slot = NO_SLOT; slot < read->slot_count; slot++) {
        if (!is_available(finder, slot)) continue;
        Section list = {SECTION_LIST, next->words.count, {slot}};
        if (slot != NO_SLOT && list.width <= MAX_COLUMNS) try_section(finder, list, *read, line);

        /* Without a length, a line of numbers is taken for named numbers. */
        list.width = 1;
        if (slot == NO_SLOT && next->is_numbers) continue;
        list.layout = LIST_AS_WORD;
        try_section(finder, list, *read, line);
        list.layout = LIST_ON_ONE_LINE;
        try_section(finder, list, *read, line);
    }
}

static void extend(Finder *finder, const SampleCase *read, int line) {
    const Reading *reading = &finder->reading;
    if (line == read->sample->line_count) return;

    bool must_be_numbers = reading->has_cases && !reading->count;
    if (!must_be_numbers && reading_map(reading) < 0) {
        try_maps(finder, read, line, false);
        try_maps(finder, read, line, true);
    }
    if (!must_be_numbers && count_sections(reading, SECTION_LIST) < MAX_LISTS)
        try_lists(finder, read, line);

    int width = read->sample->lines[line].words.count;
    if (width <= MOST_LINE_NUMBERS)
        try_section(finder, (Section){SECTION_NUMBERS, width}, *read, line);
}

// NOLINTEND(misc-no-recursion)

Readings readings_find(const Samples *samples) {
    static const Reading FRAMINGS[] = {
        {false}, {true, CASES_COUNTED}, {true, CASES_UNTIL_ZEROS}, {true, CASES_UNTIL_END}};

    Finder finder = {samples, .least_doubt = INT_MAX};
    for (int framing = 0; framing < COUNT_OF(FRAMINGS); framing++)
        for (int i = 0; i < MIN_OF(samples->count, MOST_GUIDES); i++) {
            const Sample *guide = &samples->items[i];
            finder.reading = FRAMINGS[framing];
            finder.tried = 0;

            bool has_count = finder.reading.has_cases && finder.reading.framing == CASES_COUNTED;
            int first_line = has_count ? 1 : 0;
            if (guide->line_count) extend(&finder, &(SampleCase){.sample = guide}, first_line);
        }
    free(finder.cases.items);
    return finder.best;
}
