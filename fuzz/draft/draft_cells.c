/* The map's symbols or values, how many of each it has, and the cells that never change. */
#include "fuzz/draft/drafting.h"
#include "grid/memory.h"

#include <string.h>

/* Numbers in cells are taken for values, not for symbols, if more than this many different ones
 * occur a varying number of times. */
enum { MOST_NUMERIC_SYMBOLS = 4 };

/* With fewer maps than this, a number may occur equally often in all by chance. */
enum { LEAST_WITNESSES = 3 };

/* A symbol on less than one in this many cells stands for a thing, of which a statement often
 * allows only a few. Among very many kinds, each is rare and none is such a thing. */
enum { RARITY = 5, MOST_KINDS_OF_THINGS = 6 };

typedef struct {
    const char *text;
    long total;
    Range counts;
} Kind;

typedef struct {
    Kind kinds[MAX_SYMBOLS]; /* the commonest first; any further ones are left out */
    int count;
    long cells;
    bool are_numbers;
} Census;

static int compare_kinds(const void *a, const void *b) {
    const Kind *left = a;
    const Kind *right = b;
    if (left->total != right->total) return left->total > right->total ? -1 : 1;
    return strcmp(left->text, right->text);
}

static void count_cell(Census *census, const char *text) {
    census->cells++;
    census->are_numbers &= word_is_number(text);

    int i = 0;
    while (i < census->count && !text_equal(census->kinds[i].text, text)) i++;
    if (i == MAX_SYMBOLS) return;
    if (i == census->count) census->kinds[census->count++] = (Kind){text};
    census->kinds[i].total++;
}

static Census take_census(const Drafting *self) {
    Census census = {.are_numbers = true};
    for (int i = 0; i < self->cases.count; i++)
        for (int cell = 0; cell < drafting_cells(self, i)->count; cell++)
            count_cell(&census, drafting_cells(self, i)->items[cell]);

    qsort(census.kinds, (size_t)census.count, sizeof(Kind), compare_kinds);
    for (int i = 0; i < census.count; i++)
        census.kinds[i].counts = drafting_counts(self, census.kinds[i].text);
    return census;
}

static bool has_values(const Drafting *self, const Census *census) {
    if (!census->are_numbers || census->count <= MOST_NUMERIC_SYMBOLS) return false;
    if (census->count == MAX_SYMBOLS || self->cases.count < LEAST_WITNESSES) return true;

    int varying = 0;
    for (const Kind *kind = census->kinds; kind < census->kinds + census->count; kind++)
        varying += kind->counts.least < kind->counts.most;
    return !varying || varying > MOST_NUMERIC_SYMBOLS;
}

static bool is_rare(const Census *census, const Kind *kind) {
    return kind->total * RARITY < census->cells && census->count <= MOST_KINDS_OF_THINGS;
}

static bool has_constant_count(const Drafting *self, const Kind *kind) {
    return kind->counts.least == kind->counts.most && (self->cases.count > 1 || kind->total == 1);
}

static bool is_counted_in_header(const Drafting *self, const char *symbol) {
    for (int slot = 0; slot < MOST_SLOTS; slot++)
        if (self->fields[slot][0] == '#' && text_equal(self->fields[slot] + 1, symbol)) return true;
    return false;
}

static bool equals_count_of(const Drafting *self, int slot, const char *symbol) {
    for (int i = 0; i < self->cases.count; i++)
        if (self->cases.items[i].slots[slot] != drafting_count(self, i, symbol)) return false;
    return true;
}

/* Finds the header's numbers that count the cells with some symbol. A count of one would match by
 * chance, and the count of a value could not be kept in its range. */
void draft_cell_counts(Drafting *self) {
    Census census = take_census(self);
    if (has_values(self, &census)) return;

    int named = 0;
    for (int slot = 0; slot < self->cases.items->slot_count; slot++)
        for (int i = 0; i < census.count && !self->fields[slot][0] && named < MAX_COUNTS; i++) {
            const Kind *kind = &census.kinds[i];
            if (kind->counts.most <= 1 || is_counted_in_header(self, kind->text)) continue;
            if (!equals_count_of(self, slot, kind->text)) continue;

            OWNED char *field = text_format("#%s", kind->text);
            drafting_name_slot(self, slot, field);
            strings_add(self->assumptions, "{%s} is the number of cells '%s'", field, kind->text);
            named++;
        }
}

static bool has_start(const Drafting *self) {
    for (int slot = 0; slot < MOST_SLOTS; slot++)
        if (text_equal(self->fields[slot], "start_row")) return true;
    return false;
}

/* Makes a symbol that stands once on each map the start or the goal, if one of those is left. */
static bool add_marker(Drafting *self, const Kind *kind) {
    const json_t *cells = json_object_get(self->keys, "cells");
    if (kind->counts.least != 1 || kind->counts.most != 1 || has_start(self)) return false;
    if (json_object_get(cells, "goal")) return false;

    const char *role = json_object_get(cells, "start") ? "goal" : "start";
    drafting_set_member(self, "cells", role, json_string(kind->text));
    strings_add(self->assumptions, "a map has exactly one '%s'", kind->text);
    return true;
}

static json_t *counts_json(Drafting *self, const Census *census, const Kind *kind) {
    if (census->count > MOST_KINDS_OF_THINGS && kind->counts.least < kind->counts.most)
        return json_pack("[in]", 0);

    if (is_rare(census, kind) || has_constant_count(self, kind) ||
        is_counted_in_header(self, kind->text)) {
        strings_add(self->assumptions, "a map has %d to %d of '%s'", kind->counts.least,
                    kind->counts.most, kind->text);
        return range_json(kind->counts);
    }

    bool is_needed = kind->counts.least && census->count <= MOST_KINDS_OF_THINGS;
    if (is_needed) strings_add(self->assumptions, "a map has at least one '%s'", kind->text);
    return json_pack("[in]", is_needed);
}

/* The symbol in the same corner of every map; else NULL. */
static const char *corner_symbol(const Drafting *self, bool is_last) {
    const char *symbol = NULL;
    for (int i = 0; i < self->cases.count; i++) {
        const Strings *cells = drafting_cells(self, i);
        const char *own = cells->items[is_last ? cells->count - 1 : 0];
        if (symbol && !text_equal(symbol, own)) return NULL;
        symbol = own;
    }
    return symbol;
}

static void add_open_corners(Drafting *self, const char *open) {
    const json_t *cells = json_object_get(self->keys, "cells");
    if (has_start(self) || json_object_get(cells, "start")) return;

    const char *first = corner_symbol(self, false);
    const char *last = corner_symbol(self, true);
    if (!first || !text_equal(first, open)) return;

    drafting_set(self, "start", json_string("first-cell"));
    strings_add(self->assumptions, "the top left cell is '%s'", open);
    if (!last || !text_equal(last, open)) return;

    drafting_set(self, "goal", json_string("last-cell"));
    strings_add(self->assumptions, "the bottom right cell is '%s'", open);
}

/* Open ground cannot have a count, and is all that a corner can be fixed as. So it is one of the
 * two commonest symbols whose count is free, and the one in the corner if that is among them and
 * not rare. */
static const char *choose_open(const Drafting *self, const Census *census, const char *border) {
    if (self->ground) return self->ground;

    const char *corner = border ? NULL : corner_symbol(self, false);
    const char *commonest = NULL;
    for (int i = 0; i < census->count; i++) {
        const Kind *kind = &census->kinds[i];
        if (has_constant_count(self, kind) || is_counted_in_header(self, kind->text)) continue;
        if (!commonest) {
            commonest = kind->text;
            continue;
        }

        bool fills_corner = corner && text_equal(corner, kind->text);
        return fills_corner && !is_rare(census, kind) ? corner : commonest;
    }
    return commonest ? commonest : census->kinds[0].text;
}

static void add_symbols(Drafting *self, const Census *census, const char *border) {
    const char *open = choose_open(self, census, border);
    bool has_wall = false;
    drafting_set_member(self, "cells", "open", json_string(open));

    for (int i = 0; i < census->count; i++) {
        const Kind *kind = &census->kinds[i];
        if (text_equal(kind->text, open) || add_marker(self, kind)) continue;

        /* A fixed border is open ground or the wall. */
        bool may_be_wall = !border || text_equal(border, open) || text_equal(border, kind->text);
        if (has_wall || !may_be_wall) {
            drafting_set_member(self, "others", kind->text, counts_json(self, census, kind));
            continue;
        }

        has_wall = true;
        drafting_set_member(self, "cells", "wall", json_string(kind->text));
        if (!border || text_equal(border, open))
            drafting_set_member(self, "counts", "wall", counts_json(self, census, kind));
    }

    if (!border) add_open_corners(self, open);
    if (has_wall && drafting_counts(self, open).least)
        drafting_set(self, "promises", json_pack("[s]", "not-all-walls"));
}

/* The range of the cells' values, without those that are `except`. Empty if there are none. */
static Range range_of_values(const Drafting *self, Range except) {
    Range range = {1, 0};
    bool is_first = true;
    for (int i = 0; i < self->cases.count; i++)
        for (int cell = 0; cell < drafting_cells(self, i)->count; cell++) {
            int value = entry_number(drafting_cells(self, i)->items[cell]);
            if (range_has(except, value)) continue;
            range_include(&range, value, is_first);
            is_first = false;
        }
    return range;
}

/* The least or the greatest value is a symbol if it lies apart from the rest, and each map has as
 * many of it. Returns whether it is. */
static bool add_outlier(Drafting *self, int value, Range rest) {
    OWNED char *text = text_format("%d", value);
    Kind kind = {text, .counts = drafting_counts(self, text)};
    bool has_gap = value > rest.most + 1 || value < rest.least - 1;
    bool is_apart = (has_gap && self->cases.count > 1) || (value < 0 && rest.least >= 0);
    if (!is_apart || kind.counts.least != kind.counts.most) return false;
    if (add_marker(self, &kind)) return true;

    drafting_set_member(self, "others", text, range_json(kind.counts));
    strings_add(self->assumptions, "a map has exactly %d of '%s'", kind.counts.least, text);
    return true;
}

static void add_values(Drafting *self) {
    Range values = range_of_values(self, (Range){1, 0});
    Range lower = range_of_values(self, (Range){values.most, values.most});
    Range higher = range_of_values(self, (Range){values.least, values.least});

    if (add_outlier(self, values.most, lower))
        values = lower;
    else if (add_outlier(self, values.least, higher))
        values = higher;
    drafting_set(self, "values", range_json(values));
}

void draft_cells(Drafting *self) {
    Census census = take_census(self);
    const char *border = drafting_border(self);
    if (self->reading.sections[reading_map(&self->reading)].is_spaced)
        drafting_set(self, "spaced", json_true());

    if (has_values(self, &census))
        add_values(self);
    else
        add_symbols(self, &census, border);

    if (!border) return;
    drafting_set(self, "border", json_string(border));
    strings_add(self->assumptions, "every cell of the border is '%s'", border);
}
