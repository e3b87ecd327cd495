/* The numbers of the header that give no size: coordinates, and named numbers with their bounds. */
#include "fuzz/draft/drafting.h"
#include "grid/memory.h"

/* The symbol under the two slots, read as a row and a column. NULL unless they name a cell with the
 * same symbol in every case, inside a fixed border. */
static const char *symbol_under(const Drafting *self, int slot, int first_index) {
    int inset = drafting_border(self) != NULL;
    const char *symbol = NULL;

    for (int i = 0; i < self->cases.count; i++) {
        const SampleCase *read = &self->cases.items[i];
        int row = read->slots[slot] - first_index;
        int col = read->slots[slot + 1] - first_index;
        if (row < inset || col < inset || row >= read->rows - inset || col >= read->cols - inset)
            return NULL;

        const char *own = drafting_cells(self, i)->items[row * read->cols + col];
        if (symbol && !text_equal(symbol, own)) return NULL;
        symbol = own;
    }
    return symbol;
}

static bool try_end(Drafting *self, int slot, const char *role) {
    if (self->fields[slot][0] || self->fields[slot + 1][0]) return false;

    for (int first_index = 1; first_index >= 0; first_index--) {
        if (self->first_index != INDEX_UNKNOWN && self->first_index != first_index) continue;
        const char *symbol = symbol_under(self, slot, first_index);
        if (!symbol || (self->ground && !text_equal(symbol, self->ground))) continue;

        OWNED char *row = text_format("%s_row", role);
        OWNED char *col = text_format("%s_col", role);
        drafting_name_slot(self, slot, row);
        drafting_name_slot(self, slot + 1, col);
        self->first_index = first_index;
        self->ground = symbol;
        strings_add(self->assumptions, "{%s} {%s} is a cell '%s'", row, col, symbol);
        return true;
    }
    return false;
}

/* Small numbers beside the size would fit by chance, so coordinates must open a line or follow
 * other coordinates. */
void draft_ends(Drafting *self) {
    static const char *const ROLES[] = {"start", "goal"};
    int found = 0;
    int first_slot = 0;

    for (int i = 0; i < self->reading.count; i++) {
        const Section *section = &self->reading.sections[i];
        if (section->kind != SECTION_NUMBERS) continue;

        for (int place = 0; place + 1 < section->width && found < COUNT_OF(ROLES); place += 2) {
            if (!try_end(self, first_slot + place, ROLES[found])) break;
            found++;
        }
        first_slot += section->width;
    }
}

static Range range_of_slot(const Drafting *self, int slot) {
    Range range = {0};
    for (int i = 0; i < self->cases.count; i++)
        range_include(&range, self->cases.items[i].slots[slot], i == 0);
    return range;
}

/* What a named number may never exceed: another slot, or the count of a symbol. */
typedef struct {
    int slot;
    const char *symbol;
} Ceiling;

static int value_of_ceiling(const Drafting *self, Ceiling ceiling, int index) {
    if (ceiling.symbol) return drafting_count(self, index, ceiling.symbol);
    return self->cases.items[index].slots[ceiling.slot];
}

/* How near the slot comes to the ceiling, summed over the cases. -1 if it exceeds it, or if their
 * ranges alone keep it below. */
static long slack_below(const Drafting *self, int slot, Ceiling ceiling) {
    long slack = 0;
    int lowest = INT32_MAX;
    for (int i = 0; i < self->cases.count; i++) {
        int value = value_of_ceiling(self, ceiling, i);
        if (value < self->cases.items[i].slots[slot]) return -1;
        slack += (long)value - self->cases.items[i].slots[slot];
        lowest = MIN_OF(lowest, value);
    }
    return lowest < range_of_slot(self, slot).most ? slack : -1;
}

typedef struct {
    long slack; /* -1 until there is one */
    char field[40];
} Tightest;

static void keep_tighter(Tightest *tightest, long slack, const char *prefix, const char *name) {
    if (slack < 0 || (tightest->slack >= 0 && tightest->slack <= slack)) return;
    tightest->slack = slack;
    snprintf(tightest->field, sizeof tightest->field, "%s%s", prefix, name);
}

static void add_ceiling(Drafting *self, int slot) {
    Tightest tightest = {-1};
    for (int other = 0; other < self->cases.items->slot_count; other++) {
        bool is_coordinate = text_matches(self->fields[other], "_(row|col)$");
        if (other == slot || is_coordinate) continue;
        keep_tighter(&tightest, slack_below(self, slot, (Ceiling){other}), "", self->fields[other]);
    }

    const char *symbol = NULL;
    json_t *counts = NULL;
    json_object_foreach(json_object_get(self->keys, "others"), symbol, counts) {
        keep_tighter(&tightest, slack_below(self, slot, (Ceiling){NO_SLOT, symbol}), "#", symbol);
    }

    if (tightest.slack < 0) return;
    drafting_set_member(self, "at_most", self->fields[slot], json_string(tightest.field));
    strings_add(self->assumptions, "%s is at most %s", self->fields[slot], tightest.field);
}

void draft_numbers(Drafting *self) {
    int slots = self->cases.items->slot_count;
    bool is_named_here[MOST_SLOTS] = {false};
    char name[] = "a";

    for (int slot = 0; slot < slots; slot++) {
        if (self->fields[slot][0]) continue;
        is_named_here[slot] = true;
        drafting_name_slot(self, slot, name);
        drafting_set_member(self, "numbers", name, range_json(range_of_slot(self, slot)));
        name[0]++;
    }
    for (int slot = 0; slot < slots; slot++)
        if (is_named_here[slot]) add_ceiling(self, slot);
}
