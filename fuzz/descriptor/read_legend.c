/* The keys that say what a cell can be: the symbols, their counts, keys and costs, and values. */
#include "fuzz/descriptor/reader.h"
#include "grid/memory.h"

#include <string.h>

enum { ROLE_OPEN, ROLE_WALL, ROLE_SOURCE, ROLE_START, ROLE_GOAL };
static const char *const ROLES[] = {"open", "wall", "source", "start", "goal"};

static Symbol *symbol_of(Format *format, char code) {
    return &format->symbols[(int)code];
}

/* 0 if no symbol is written so. */
static char code_of(const Format *format, const char *text) {
    for (const char *code = format->codes; *code && *text; code++)
        if (text_equal(format_symbol(format, *code)->text, text)) return *code;
    return 0;
}

/* A symbol that is not one character gets a code below the visible ones. */
static bool add_symbol(Reader *reader, const char *text, char *code) {
    Format *format = &reader->format;
    if (code_of(format, text)) return refuse(reader, "'%s' stands for two things", text);

    bool is_one_character = strlen(text) == 1;
    char unused = (char)(is_one_character ? text[0] : 1);
    while (strchr(format->codes, unused)) unused++;
    *code = unused;

    bool has_run_into_visible = !is_one_character && *code >= ' ';
    if (strlen(format->codes) == MAX_SYMBOLS || has_run_into_visible)
        return refuse(reader, "too many symbols: at most %d, and %d of several characters",
                      MAX_SYMBOLS, ' ' - COUNT_OF(ROLES));

    format->codes[strlen(format->codes)] = *code;
    Symbol *symbol = symbol_of(format, *code);
    *symbol = (Symbol){.cost = !format->has_values, .count = {0, MAX_CELLS}};
    snprintf(symbol->text, sizeof symbol->text, "%s", text);
    format->has_wide_cells |= strlen(text) > 1;
    return true;
}

static bool check_spelling(const Reader *reader, const char *text) {
    return (text && text_matches(text, "^[!-~]{1,6}$") && !strchr(text, '\n')) ||
           refuse(reader, "a symbol is 1 to 6 visible ASCII characters");
}

/* Finds the symbol, or adds it as a further one. */
static bool find_symbol(Reader *reader, const char *text, char *code) {
    if (!check_spelling(reader, text)) return false;
    *code = code_of(&reader->format, text);
    return *code || add_symbol(reader, text, code);
}

/* Open ground and a wall always get a code, and so does an end that is given by coordinates. */
static bool read_role(Reader *reader, int role, bool has_coordinates, char *code) {
    const Format *format = &reader->format;
    const json_t *given = json_object_get(reader->value, ROLES[role]);
    const char *text = given ? json_string_value(given) : "";
    bool is_open = role == ROLE_OPEN;
    if (given && !check_spelling(reader, text)) return false;

    if (given && has_coordinates)
        return refuse(reader, "\"%s\" has no symbol where it is given by coordinates", ROLES[role]);
    if (given && is_open && format->has_values)
        return refuse(reader, "\"open\" has no symbol where it is given by \"values\"");
    if (!given && is_open && !format->has_values && reader->value)
        return refuse(reader, "expected the symbol \"open\" at least");

    /* A board that the input does not show still needs a symbol, to be drawn. */
    if (is_open && !format_has_field(format, FIELD_MAP)) text = ".";

    bool needs_code = given || is_open || role == ROLE_WALL || has_coordinates;
    if (needs_code && !add_symbol(reader, text, code)) return false;
    json_object_del(reader->value, ROLES[role]);
    return true;
}

static bool read_roles(Reader *reader) {
    Format *format = &reader->format;
    bool is_start_given = format_has_field(format, FIELD_START_ROW);
    bool is_goal_given = format_has_field(format, FIELD_GOAL_ROW);
    if (has(reader, "cells") && !json_is_object(reader->value))
        return refuse(reader, "expected an object, such as {\"open\": \".\", \"wall\": \"#\"}");

    if (!read_role(reader, ROLE_OPEN, false, &format->open)) return false;
    if (!read_role(reader, ROLE_WALL, false, &format->wall)) return false;
    if (!read_role(reader, ROLE_SOURCE, false, &format->source)) return false;
    if (!read_role(reader, ROLE_START, is_start_given, &format->start)) return false;
    if (!read_role(reader, ROLE_GOAL, is_goal_given, &format->goal)) return false;
    if (json_object_size(reader->value))
        return refuse(reader,
                      "unknown kind of cell \"%s\": choose from open, wall, source, start, goal",
                      json_object_iter_key(json_object_iter(reader->value)));

    Symbol *wall = symbol_of(format, format->wall);
    wall->blocks = true;
    if (!wall->text[0]) wall->count.most = 0;

    /* A goal that coordinates give may lie on the start, and then has no cell of its own. */
    if (format->start) symbol_of(format, format->start)->count = (Range){1, 1};
    if (format->goal) symbol_of(format, format->goal)->count = (Range){is_goal_given ? 0 : 1, 1};
    format->is_coded = format->has_values || is_start_given || is_goal_given;
    return true;
}

/* Calls `read_one` for each member of the key's object. */
static bool read_members(Reader *reader, const char *key,
                         bool (*read_one)(Reader *reader, const char *name, const json_t *value)) {
    if (has(reader, key) && !json_is_object(reader->value))
        return refuse(reader, "expected an object");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(reader->value, name, value) {
        if (!read_one(reader, name, value)) return false;
    }
    return true;
}

static bool is_further(const Format *format, char code) {
    return strchr(format_others(format), code);
}

static bool read_key(Reader *reader, const char *text, const json_t *opened) {
    Format *format = &reader->format;
    char key = 0;
    char door = 0;
    if (format->key_count == MAX_KEYS) return refuse(reader, "at most %d are supported", MAX_KEYS);

    uint16_t bit = (uint16_t)(1 << format->key_count);
    format->key_count++;
    if (!check_spelling(reader, text) || !add_symbol(reader, text, &key)) return false;
    symbol_of(format, key)->gives = bit;
    if (json_is_null(opened)) return true;

    if (!find_symbol(reader, json_string_value(opened), &door)) return false;
    if ((door != format->wall && !is_further(format, door)) || symbol_of(format, door)->gives)
        return refuse(reader, "a key opens a door of its own, or the walls, or null");
    symbol_of(format, door)->blocks = true;
    symbol_of(format, door)->opened_by |= bit;
    return true;
}

static bool read_cost(Reader *reader, const char *text, const json_t *cost) {
    char code = 0;
    if (!find_symbol(reader, text, &code)) return false;
    Symbol *symbol = symbol_of(&reader->format, code);

    /* A wall with a cost can be entered, but a door still needs its key. */
    if (!symbol->opened_by) symbol->blocks = false;
    return as_integer(reader, cost, 0, LARGEST_NUMBER, &symbol->cost);
}

static bool read_other(Reader *reader, const char *text, const json_t *count) {
    Format *format = &reader->format;
    bool is_new = !code_of(format, text);
    char code = 0;
    if (!find_symbol(reader, text, &code)) return false;
    if (!is_further(format, code)) return refuse(reader, "'%s' stands for two things", text);
    if (is_new) reader->unexplained = code;

    Range *range = &symbol_of(format, code)->count;
    if (!as_range(reader, count, 0, LARGEST_NUMBER, range)) return false;
    range->most = MIN_OF(range->most, MAX_CELLS);
    return true;
}

static bool read_count(Reader *reader, const char *role, const json_t *count) {
    Format *format = &reader->format;
    const char codes[] = {format->open, format->wall, format->source, format->start, format->goal};
    for (int i = 0; i < COUNT_OF(ROLES); i++) {
        Symbol *symbol = symbol_of(format, codes[i]);
        bool is_written = symbol->text[0] || codes[i] == format->open;
        if (!text_equal(role, ROLES[i]) || !is_written) continue;

        if (!as_range(reader, count, 0, MAX_CELLS, &symbol->count)) return false;
        return symbol->count.most || refuse(reader, "leave a symbol that never stands out");
    }
    return refuse(reader, "\"%s\" is neither open nor a wall, source, start or goal from \"cells\"",
                  role);
}

static bool read_islands(Reader *reader) {
    Format *format = &reader->format;
    if (!has(reader, "islands")) return true;

    Symbol *land = symbol_of(format, format_land(format));
    bool has_two_kinds = format->start ? land->text[0] : format_has_walls(format);
    if (!has_two_kinds || format_has_layers(format))
        return refuse(reader, "islands are made of the \"start\" symbol or, without one, of open "
                              "ground among walls, on a map without layers");
    if (!as_range(reader, reader->value, 1, MAX_CELLS, &format->islands)) return false;

    land->count.least = format->islands.least;
    if (format->start) land->count.most = MAX_CELLS;
    return true;
}

static bool read_promises(Reader *reader) {
    Format *format = &reader->format;
    bool *promises[] = {&format->is_permutation, &format->pairs_keys, &format->has_ground,
                        &format->has_no_lakes};
    if (has(reader, "promises") && !json_is_array(reader->value))
        return refuse(reader, "expected a list");

    for (size_t i = 0; i < json_array_size(reader->value); i++) {
        int index = 0;
        if (!as_choice(reader, json_array_get(reader->value, i),
                       "each-value-once paired-keys not-all-walls no-lakes", &index))
            return false;
        *promises[index] = true;
    }

    /* Each promise needs the keys that give it a meaning. */
    if (format->has_no_lakes && !format->islands.most)
        return refuse(reader, "\"no-lakes\" needs \"islands\"");

    bool has_only_values = format->has_values && !format_has_walls(format) && !format->codes[2];
    if (format->is_permutation &&
        (!has_only_values || range_size(format->values) < format->area.most))
        return refuse(reader, "\"each-value-once\" needs a value for each cell, and no \"cells\"");

    unsigned opening = 0;
    for (const char *code = format_others(format); *code; code++)
        opening |= format_symbol(format, *code)->opened_by;
    unsigned all_keys = (1U << format->key_count) - 1;
    bool has_all_doors = opening && opening == all_keys;
    if (format->pairs_keys && !has_all_doors)
        return refuse(reader, "\"paired-keys\" needs \"keys\" that each have a door");
    return true;
}

/* Each cell must be told from its neighbours, and fit the type that holds it. */
static bool check_spellings(Reader *reader) {
    Format *format = &reader->format;
    bool has_ints = format_map_type(format) == TYPE_INTS;
    format->has_wide_cells |= format->values.least < 0 || format->values.most > 9;
    format->is_coded |= format->has_wide_cells;

    reader->key = format->has_values ? "values" : "cells";
    if (format->has_wide_cells && format_is_call(format) && !has_ints)
        return refuse(reader, "cells of several characters need the type ints");
    if (format->has_wide_cells && !format_is_call(format) && !format->is_spaced)
        return refuse(reader, "cells of several characters need \"spaced\": true");

    reader->key = "cells";
    for (const char *code = format->codes; *code; code++) {
        const char *text = format_symbol(format, *code)->text;
        bool is_number = text_matches(text, "^(0|-?[1-9][0-9]*)$");
        if (has_ints && *text && !is_number)
            return refuse(reader, "'%s' is no number, so it cannot stand among ints", text);
        if (is_number && format->has_values && range_has(format->values, strtol(text, NULL, 10)))
            return refuse(reader, "'%s' is one of the \"values\" too", text);
    }
    return true;
}

/* An end that is given by coordinates is open ground, and costs as much. */
static void price_unwritten_ends(Format *format) {
    const char ends[] = {format->start, format->goal};
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] && !symbol_of(format, ends[i])->text[0])
            symbol_of(format, ends[i])->cost = symbol_of(format, format->open)->cost;
}

bool read_legend(Reader *reader) {
    Format *format = &reader->format;
    format->has_values = has(reader, "values");
    if (format->has_values &&
        !as_range(reader, reader->value, -LARGEST_NUMBER, LARGEST_NUMBER, &format->values))
        return false;

    /* The symbols, and what each does. */
    if (!read_roles(reader) || !read_members(reader, "keys", read_key)) return false;
    if (!read_members(reader, "costs", read_cost)) return false;
    price_unwritten_ends(format);
    if (!read_members(reader, "others", read_other)) return false;

    /* What the problem promises about them. */
    if (!read_members(reader, "counts", read_count) || !read_islands(reader)) return false;
    return read_promises(reader) && check_spellings(reader);
}
