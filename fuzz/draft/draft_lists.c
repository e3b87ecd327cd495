/* What the columns of each list are, what its items promise, and the size of a board that only a
 * list speaks of. */
#include "fuzz/draft/drafting.h"
#include "fuzz/support/json.h"
#include "grid/list.h"
#include "grid/memory.h"

#include <string.h>

/* A list of the samples, under one guess at what its columns are. */
typedef struct {
    const Drafting *drafting;
    int section;
    ListFormat format;
    int first_index;
} Guess;

static const Strings *entries_of(const Guess *guess, int index) {
    return &guess->drafting->entries[guess->section][index];
}

/* Sets the range of the column's entries. Returns false if some are words. */
static bool find_numbers(const Guess *guess, int place, Range *range) {
    bool is_first = true;
    if (guess->format.layout == LIST_AS_WORD) return false;

    for (int index = 0; index < guess->drafting->cases.count; index++) {
        const Strings *entries = entries_of(guess, index);
        for (int i = place; i < entries->count; i += guess->format.width) {
            if (!word_is_number(entries->items[i])) return false;
            range_include(range, entry_number(entries->items[i]), is_first);
            is_first = false;
        }
    }
    return true;
}

/* In a guess, a word's entry is a hash of it, which is enough to tell items apart. */
static void fill_list(const Guess *guess, const Format *format, int index, List *list) {
    const Strings *entries = entries_of(guess, index);
    int width = guess->format.width;
    list_resize(list, entries->count / width, width);

    for (int i = 0; i < entries->count; i++) {
        const char *entry = entries->items[i];
        Column column = guess->format.columns[i % width];
        if (column.kind == COLUMN_WORD)
            list->entries[i] = (int)(text_hash(0, entry, strlen(entry)) % INT32_MAX);
        else
            list->entries[i] = entry_number(entry) - column_offset(format, column);
    }
}

/* The case's board, with only what a list's promises ask of it: which cells are open. */
static void fill_board(const Drafting *self, const Format *format, int index, Map *map) {
    const SampleCase *read = &self->cases.items[index];
    map_reset(map, MAX_OF(read->rows, 1), MAX_OF(read->cols, 1), format->open);

    const json_t *open = json_object_get(json_object_get(self->keys, "cells"), "open");
    for (int cell = 0; open && cell < map_size(map); cell++)
        if (!text_equal(drafting_cells(self, index)->items[cell], json_string_value(open)))
            map->cells[cell] = format->wall;
}

/* Whether the lists of all cases are legal as guessed. */
static bool holds(const Guess *guess) {
    const Format format = {.open = '.', .wall = '#', .first_index = guess->first_index};
    const ListFormat *rules = &guess->format;
    OWNED_MAP Map map = {0};
    List *list = map.lists;

    for (int index = 0; index < guess->drafting->cases.count; index++) {
        fill_board(guess->drafting, &format, index, &map);
        fill_list(guess, &format, index, list);
        int item = 0;
        if (list_fault(&format, &map, rules, list, &item)) return false;
    }
    return true;
}

static Guess plain_guess(const Drafting *self, int section) {
    const Section *read = &self->reading.sections[section];
    Guess guess = {self, section, {.layout = read->layout, .width = read->width}};
    for (int index = 0; index < self->cases.count; index++)
        range_include(&guess.format.length, entries_of(&guess, index)->count / read->width,
                      index == 0);

    for (int place = 0; place < read->width; place++) {
        Column *column = &guess.format.columns[place];
        if (!find_numbers(&guess, place, &column->range))
            *column = (Column){COLUMN_WORD, {0, INT32_MAX}};
    }
    return guess;
}

/* What the first columns of a list may be, the likeliest first. */
typedef struct {
    int columns;
    ColumnKind row, col;
    int first_index;
} Shape;

static const Shape SHAPES[] = {{4, COLUMN_ROW, COLUMN_COL, 1},
                               {4, COLUMN_ROW, COLUMN_COL, 0},
                               {4, COLUMN_ROW_EDGE, COLUMN_COL_EDGE, INDEX_UNKNOWN},
                               {2, COLUMN_ROW, COLUMN_COL, 1},
                               {2, COLUMN_ROW, COLUMN_COL, 0}};

static bool try_shape(Guess *guess, Shape shape, bool has_row_first) {
    int known_index = guess->drafting->first_index;
    bool conflicts = known_index != INDEX_UNKNOWN && shape.first_index != INDEX_UNKNOWN &&
                     shape.first_index != known_index;
    if (guess->format.width < shape.columns || conflicts) return false;

    Guess shaped = *guess;
    shaped.first_index = shape.first_index == INDEX_UNKNOWN ? known_index : shape.first_index;
    if (shape.columns == 4) shaped.format.promises = 1U << LIST_RECTANGLES;
    for (int place = 0; place < shape.columns; place++) {
        Column *column = &shaped.format.columns[place];
        if (column->kind != COLUMN_NUMBER) return false;

        bool is_first_of_two = place % 2 == 0;
        *column = (Column){is_first_of_two == has_row_first ? shape.row : shape.col};
    }

    if (!holds(&shaped)) return false;
    *guess = shaped;
    return true;
}

/* Takes the first columns for a cell or a rectangle, if they always lie on the board. */
static bool find_coordinates(Guess *guess) {
    for (int i = 0; i < COUNT_OF(SHAPES) && guess->format.length.most; i++)
        if (try_shape(guess, SHAPES[i], true) || try_shape(guess, SHAPES[i], false)) return true;
    return false;
}

/* Gives each case the board that those two slots tell. Returns false if some is no legal size. */
static bool size_boards(Drafting *self, int rows_slot, int cols_slot) {
    bool are_legal = !self->fields[rows_slot][0] && !self->fields[cols_slot][0];
    for (int i = 0; i < self->cases.count; i++) {
        SampleCase *read = &self->cases.items[i];
        read->rows = read->slots[rows_slot];
        read->cols = read->slots[cols_slot];
        are_legal &= read->rows > 0 && read->cols > 0 && (long)read->rows * read->cols <= MAX_CELLS;
    }
    return are_legal;
}

static bool try_board(Drafting *self, int section, int rows_slot, int cols_slot) {
    Guess guess = plain_guess(self, section);
    if (!size_boards(self, rows_slot, cols_slot) || !find_coordinates(&guess)) return false;

    drafting_name_slot(self, rows_slot, "rows");
    drafting_name_slot(self, cols_slot, rows_slot == cols_slot ? "side" : "cols");
    self->is_board = true;
    return true;
}

/* Two neighbouring numbers are likelier to give the size than one alone. */
void draft_board(Drafting *self) {
    int slots = self->cases.items->slot_count;
    for (int section = 0; section < self->reading.count; section++) {
        if (self->reading.sections[section].kind != SECTION_LIST) continue;
        for (int gap = 1; gap >= 0; gap--)
            for (int slot = 0; slot + gap < slots; slot++)
                if (try_board(self, section, slot, slot + gap)) return;
    }

    /* No numbers fit, so there is no board to speak of. */
    for (int i = 0; i < self->cases.count; i++) {
        self->cases.items[i].rows = 1;
        self->cases.items[i].cols = 1;
    }
}

static bool can_promise(const Guess *guess, ListPromise promise) {
    const ListFormat *format = &guess->format;
    Column first = format->columns[0];
    bool has_cell = column_is_coordinate(first) && !list_promises(format, LIST_RECTANGLES);
    bool has_open_ground = json_object_get(json_object_get(guess->drafting->keys, "cells"), "open");

    switch (promise) {
    case LIST_DISTINCT: return !list_promises(format, LIST_RISING) && format->length.most > 1;
    case LIST_RISING: return first.kind == COLUMN_NUMBER && format->length.most > 1;
    case LIST_RECTANGLES: return false;
    case LIST_ON_OPEN_GROUND: return has_cell && has_open_ground;
    default: return has_cell;
    }
}

static json_t *promises_json(Drafting *self, Guess *guess, const char *name) {
    static const ListPromise ORDER[] = {LIST_RECTANGLES,     LIST_RISING,
                                        LIST_DISTINCT,       LIST_ON_OPEN_GROUND,
                                        LIST_OFF_FIRST_CELL, LIST_OFF_LAST_CELL};
    OWNED_STRINGS Strings words = {0};
    strings_add_words(&words, LIST_PROMISE_WORDS);

    json_t *promises = json_array();
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        Guess stricter = *guess;
        stricter.format.promises |= 1U << ORDER[i];
        if (can_promise(guess, ORDER[i]) && holds(&stricter)) *guess = stricter;
        if (!list_promises(&guess->format, ORDER[i])) continue;

        json_array_append_new(promises, json_string(words.items[ORDER[i]]));
        strings_add(self->assumptions, "the items of %s are %s", name, words.items[ORDER[i]]);
    }
    return promises;
}

static json_t *words_json(const Guess *guess, int place) {
    OWNED_STRINGS Strings words = {0};
    for (int index = 0; index < guess->drafting->cases.count; index++) {
        const Strings *entries = entries_of(guess, index);
        for (int i = place; i < entries->count && words.count <= MAX_WORDS;
             i += guess->format.width)
            if (!strings_has(&words, entries->items[i]))
                strings_add(&words, "%s", entries->items[i]);
    }
    if (guess->format.layout != LIST_AS_WORD) return json_texts(&words);

    OWNED char *letters = strings_join(&words, "");
    return json_pack("{so}", "letters", json_text(letters));
}

static json_t *column_json(const Guess *guess, int place) {
    static const char *const COORDINATES[] = {"row", "col", "row-edge", "col-edge"};
    Column column = guess->format.columns[place];
    if (column.kind == COLUMN_NUMBER) return range_json(column.range);
    if (column.kind == COLUMN_WORD) return words_json(guess, place);
    return json_string(COORDINATES[column.kind - COLUMN_ROW]);
}

static void add_list(Drafting *self, int section) {
    ShortText name = drafting_list_name(&self->reading, section);
    Guess guess = plain_guess(self, section);
    if (self->is_board && find_coordinates(&guess)) {
        self->first_index = guess.first_index;
        strings_add(self->assumptions, "each item of %s opens with coordinates", name.text);
    }

    json_t *columns = json_array();
    for (int place = 0; place < guess.format.width; place++)
        json_array_append_new(columns, column_json(&guess, place));
    json_t *list =
        json_pack("{so so}", "length", range_json(guess.format.length), "columns", columns);

    if (guess.format.layout != LIST_IN_LINES)
        json_object_set_new(list, "layout",
                            json_string(guess.format.layout == LIST_AS_WORD ? "word" : "one-line"));
    json_auto_t *promises = promises_json(self, &guess, name.text);
    if (json_array_size(promises)) json_object_set(list, "promises", promises);
    drafting_set_member(self, "lists", name.text, list);
}

void draft_lists(Drafting *self) {
    for (int section = 0; section < self->reading.count; section++)
        if (self->reading.sections[section].kind == SECTION_LIST) add_list(self, section);
}
