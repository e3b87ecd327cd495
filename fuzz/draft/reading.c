#include "fuzz/draft/reading.h"

#include "grid/memory.h"

#include <string.h>

static int value_of(Amount amount, const SampleCase *read) {
    return amount.slot == NO_SLOT ? amount.fixed : read->slots[amount.slot];
}

/* Its words if they are spaced, else its characters; -1 if it then has a blank. */
static int entries_on(const SampleLine *line, bool is_spaced) {
    if (is_spaced) return line->words.count;
    return line->words.count == 1 ? (int)strlen(line->words.items[0]) : -1;
}

static bool has_spaced_entries(const Section *section) {
    if (section->kind == SECTION_MAP) return section->is_spaced;
    return section->kind == SECTION_NUMBERS || section->layout != LIST_AS_WORD;
}

bool section_read(const Section *section, int index, SampleCase *read, int *line) {
    const Sample *sample = read->sample;
    int lines = 1;
    int entries = section->width; /* on each line; -1 for any number */

    if (section->kind == SECTION_MAP) {
        read->rows = value_of(section->length, read);
        read->cols = value_of(section->cols, read);
        lines = read->rows;
        entries = read->cols;
        if (lines < 1 || entries < 1) return false;
    } else if (section->kind == SECTION_LIST) {
        int length = value_of(section->length, read);
        if (length < 0) return false;
        if (section->layout == LIST_IN_LINES)
            lines = length;
        else if (section->length.slot == NO_SLOT)
            entries = -1;
        else if (length)
            entries = length;
        else
            lines = 0;
    }

    if (lines > sample->line_count - *line) return false;
    for (int i = *line; i < *line + lines; i++) {
        int found = entries_on(&sample->lines[i], has_spaced_entries(section));
        if (found < 1 || (entries >= 0 && found != entries)) return false;
    }

    if (section->kind == SECTION_NUMBERS) {
        const SampleLine *numbers = &sample->lines[*line];
        if (!numbers->is_numbers || read->slot_count + entries > MOST_SLOTS) return false;
        for (int i = 0; i < entries; i++)
            read->slots[read->slot_count++] = (int)strtol(numbers->words.items[i], NULL, 10);
    }

    read->first_line[index] = *line;
    read->line_count[index] = lines;
    *line += lines;
    return true;
}

static bool read_case(const Reading *reading, const Sample *sample, int *line, SampleCases *cases) {
    SampleCase read = {.sample = sample};
    for (int i = 0; i < reading->count; i++)
        if (!section_read(&reading->sections[i], i, &read, line)) return false;

    cases->items =
        memory_reserve(cases->items, &cases->capacity, (size_t)cases->count + 1, sizeof read);
    cases->items[cases->count++] = read;
    return true;
}

static bool is_closing_zeros(const Reading *reading, const SampleLine *line) {
    for (int i = 0; i < line->words.count; i++)
        if (!text_equal(line->words.items[i], "0")) return false;
    return line->words.count == reading->sections[0].width;
}

static bool read_sample(const Reading *reading, const Sample *sample, SampleCases *cases) {
    int line = 0;
    int end = sample->line_count;
    long promised = reading->has_cases ? 0 : 1;
    if (!end) return false;

    if (reading->has_cases && reading->framing == CASES_COUNTED) {
        const SampleLine *first = &sample->lines[line++];
        if (!first->is_numbers || first->words.count != 1) return false;
        promised = strtol(first->words.items[0], NULL, 10);
        if (promised < 1) return false;
    }
    if (reading->framing == CASES_UNTIL_ZEROS) {
        end--;
        if (!is_closing_zeros(reading, &sample->lines[end])) return false;
    }

    int count = 0;
    for (; line < end && count < MAX_CASES; count++)
        if (!read_case(reading, sample, &line, cases)) return false;

    cases->most_in_a_sample = MAX_OF(cases->most_in_a_sample, count);
    return line == end && count && (!promised || count == promised);
}

bool reading_apply(const Reading *reading, const Samples *samples, SampleCases *cases) {
    cases->count = 0;
    cases->most_in_a_sample = 0;
    for (int i = 0; i < samples->count; i++)
        if (!read_sample(reading, &samples->items[i], cases)) return false;
    return true;
}

void reading_add_entries(const Reading *reading, int index, const SampleCase *read,
                         Strings *entries) {
    bool is_spaced = has_spaced_entries(&reading->sections[index]);
    for (int i = 0; i < read->line_count[index]; i++) {
        const Strings *words = &read->sample->lines[read->first_line[index] + i].words;
        for (int word = 0; is_spaced && word < words->count; word++)
            strings_add(entries, "%s", words->items[word]);
        for (const char *letter = words->items[0]; !is_spaced && *letter; letter++)
            strings_add(entries, "%c", *letter);
    }
}

int reading_map(const Reading *reading) {
    for (int i = 0; i < reading->count; i++)
        if (reading->sections[i].kind == SECTION_MAP) return i;
    return -1;
}

bool reading_uses_slot(const Reading *reading, int slot) {
    for (int i = 0; i < reading->count; i++) {
        const Section *section = &reading->sections[i];
        if (section->kind != SECTION_NUMBERS && section->length.slot == slot) return true;
        if (section->kind == SECTION_MAP && section->cols.slot == slot) return true;
    }
    return false;
}
