/* The keys that say how an input is laid out: its header or signature, its sizes and its cases. */
#include "fuzz/descriptor/reader.h"
#include "grid/lines.h"
#include "grid/memory.h"

#include <string.h>

static bool read_numbers(Reader *reader) {
    Format *format = &reader->format;
    if (!has(reader, "numbers")) return true;
    if (!json_is_object(reader->value) || json_object_size(reader->value) > MAX_NUMBERS)
        return refuse(reader, "expected an object with at most %d ranges", MAX_NUMBERS);

    const char *name = NULL;
    json_t *range = NULL;
    json_object_foreach(reader->value, name, range) {
        Number *number = &format->numbers[format->number_count++];
        if (!text_matches(name, NAME_PATTERN) || text_matches(name, "^(rows|cols)$"))
            return refuse(reader, "\"%s\" cannot name a number", name);

        const char *word = json_string_value(json_array_get(range, 1));
        number->is_within_cells = word && text_equal(word, "cells");
        if (number->is_within_cells) json_array_set_new(range, 1, json_null());

        if (!as_range(reader, range, -LARGEST_NUMBER, LARGEST_NUMBER, &number->range)) return false;
        snprintf(number->name, sizeof number->name, "%s", name);
    }
    return true;
}

static bool add_field(Reader *reader, const char *name, int meaning, bool ends_line) {
    Format *format = &reader->format;
    if (meaning < 0)
        return refuse(reader,
                      "\"%s\" is not rows, cols, side, layers, start_row, start_col, goal_row, "
                      "goal_col, map, a name from \"numbers\" or \"lists\", or one of at most %d "
                      "counts of cells",
                      name, MAX_COUNTS);
    if (format_has_field(format, meaning)) return refuse(reader, "%s stands twice", name);
    format->fields[format->field_count++] = (Field){meaning, ends_line};
    return true;
}

static bool check_header(Reader *reader) {
    const Format *format = &reader->format;
    bool is_after_map = false;
    int on_line = 0;

    for (int i = 0; i < format->field_count; i++) {
        Field field = format->fields[i];
        if (!field_is_number(field.meaning) && (on_line || !field.ends_line))
            return refuse(reader, "{map} stands on a line of its own, and so does each list");
        if (is_after_map && field.meaning <= FIELD_SIDE)
            return refuse(reader, "the sizes stand before {map}");

        on_line++;
        if (on_line > MOST_LINE_NUMBERS)
            return refuse(reader, "a line holds at most %d numbers", MOST_LINE_NUMBERS);
        if (field.ends_line) on_line = 0;

        is_after_map |= field.meaning == FIELD_MAP;
    }
    return true;
}

/* The rows come last unless {map} places them. A problem without cells has none. */
static bool read_header(Reader *reader, bool has_cells) {
    Format *format = &reader->format;
    char text[200];
    if (!needs(reader, "header") || !as_text(reader, reader->value, text, sizeof text))
        return false;

    /* Each word is a field, such as "{rows}". */
    for (const char *at = text + strspn(text, " \n"); *at; at += strspn(at, " \n")) {
        int length = (int)strcspn(at, " \n");
        OWNED char *word = text_format("%.*s", length, at);
        OWNED char *name = text_match(word, "^\\{(.*)\\}$");
        at += length;

        int meaning = name ? part_meaning_of(format, name) : -1;
        char following = at[strspn(at, " ")];
        bool ends_line = following == '\n' || following == '\0';
        if (!add_field(reader, word, meaning, ends_line)) return false;
    }

    if (!format->field_count) return refuse(reader, "it cannot be empty");
    if (has_cells && !format_has_field(format, FIELD_MAP))
        format->fields[format->field_count++] = (Field){FIELD_MAP, true};
    return check_header(reader);
}

static bool as_type(const Reader *reader, const char *name, Type *type) {
    for (Type named = 0; named < TYPES; named++) {
        if (!text_equal(name, type_name(named))) continue;
        *type = named;
        return true;
    }
    return refuse(
        reader,
        "\"%s\" is no type: choose from int, bool, pair, list, ints, chars, string, strings, void",
        name);
}

/* The first pair is the start, and the second the goal. */
static bool add_pair_fields(Reader *reader, const char *name) {
    int row = format_has_field(&reader->format, FIELD_START_ROW) ? FIELD_GOAL_ROW : FIELD_START_ROW;
    return add_field(reader, name, row, false) && add_field(reader, name, row + 1, true);
}

static bool add_parameter_fields(Reader *reader, const char *name, Type type) {
    int meaning = part_meaning_of(&reader->format, name);
    if (field_is_list(meaning)) return add_field(reader, name, meaning, true);

    switch (type) {
    case TYPE_INT:
        if (meaning == FIELD_MAP || meaning == FIELD_LAYERS)
            return refuse(reader, "%s cannot be an argument of type int", name);
        return add_field(reader, name, meaning, true);
    case TYPE_PAIR: return add_pair_fields(reader, name);
    case TYPE_INTS:
    case TYPE_CHARS:
    case TYPE_STRINGS: return add_field(reader, name, FIELD_MAP, true);
    case TYPE_LIST:
    case TYPE_STRING: return refuse(reader, "%s needs an entry of that name in \"lists\"", name);
    default: return refuse(reader, "only a result can be %s", type_name(type));
    }
}

static bool add_parameter(Reader *reader, const char *text) {
    Call *call = &reader->format.call;
    OWNED char *name = text_match(text, "^ *([A-Za-z_][A-Za-z0-9_]{0,22}) *: *[a-z]+ *$");
    OWNED char *type = text_match(text, ": *([a-z]+) *$");
    if (!name || !type) return refuse(reader, "\"%s\" is not like \"grid: ints\"", text);

    Parameter parameter = {""};
    snprintf(parameter.name, sizeof parameter.name, "%s", name);
    if (!as_type(reader, type, &parameter.type) ||
        !add_parameter_fields(reader, name, parameter.type))
        return false;
    call->parameters[call->count++] = parameter;
    return true;
}

static bool read_result(Reader *reader, const char *type) {
    Call *call = &reader->format.call;
    if (!as_type(reader, type, &call->result)) return false;
    if (call->result == TYPE_PAIR || call->result == TYPE_CHARS)
        return refuse(reader, "a result is int, bool, list, ints, string, strings or void");
    if (call->result == TYPE_VOID && reader->format.fields[0].meaning != FIELD_MAP)
        return refuse(reader,
                      "without a result it changes its map, which must be the first argument");

    bool has_free_order = false;
    if (!read_flag(reader, "any_order", &has_free_order)) return false;
    call->has_free_order = has_free_order;

    bool has_items =
        call->result == TYPE_LIST || call->result == TYPE_INTS || call->result == TYPE_STRINGS;
    return has_items || !has_free_order || refuse(reader, "it needs a result that is a list");
}

static bool read_function(Reader *reader) {
    Call *call = &reader->format.call;
    char text[200];
    if (!as_text(reader, reader->value, text, sizeof text)) return false;
    OWNED char *name = text_match(text, "^ *([A-Za-z_][A-Za-z0-9_]{0,46}) *\\(.*\\) *->");
    OWNED char *parameters = text_match(text, "\\((.*)\\)");
    OWNED char *result = text_match(text, "-> *([a-z]+) *$");
    if (!name || !parameters || !result)
        return refuse(reader, "expected a signature, such as \"f(grid: ints, k: int) -> int\"");

    snprintf(call->name, sizeof call->name, "%s", name);
    char *rest = parameters;
    while (rest)
        if (!add_parameter(reader, strsep(&rest, ","))) return false;
    if (!read_result(reader, result)) return false;

    int site = 0;
    if (has(reader, "header")) return refuse(reader, "a function has a signature instead");
    if (!read_choice(reader, "site", "leetcode programmers", &site)) return false;
    call->site = site ? SITE_PROGRAMMERS : SITE_LEETCODE;
    return true;
}

static bool read_extent(Reader *reader, const char *key, Range *extent) {
    return !has(reader, key) || as_range(reader, reader->value, 1, MAX_SIDE, extent);
}

static bool read_sizes(Reader *reader) {
    Format *format = &reader->format;
    Range *rows = &format->extents[AXIS_ROWS];
    Range *cols = &format->extents[AXIS_COLS];
    Range *layers = &format->extents[AXIS_LAYERS];
    *layers = (Range){1, 1};
    format->is_square = format_has_field(format, FIELD_SIDE);

    /* "sides" bounds both, and "rows" and "cols" then override it. */
    if (!read_extent(reader, "sides", rows) || !read_extent(reader, "sides", cols)) return false;
    if (!read_extent(reader, "rows", rows) || !read_extent(reader, "cols", cols)) return false;
    if (!read_extent(reader, "layers", layers)) return false;
    if (!read_flag(reader, "square", &format->is_square)) return false;
    if (format->is_square && (rows->least != cols->least || rows->most != cols->most))
        return refuse(reader, "a square has the same bounds both ways: give \"sides\"");
    if (!rows->most || !cols->most) return needs(reader, "sides");

    long cells = (long)rows->most * cols->most * layers->most;
    format->area = (Range){1, (int)MIN_OF(cells, MAX_CELLS)};
    if (cells > MAX_CELLS && !has(reader, "area"))
        return refuse(reader, "these sides allow %ld cells: bound them here, to at most %d", cells,
                      MAX_CELLS);
    if (has(reader, "area") && !as_range(reader, reader->value, 1, MAX_CELLS, &format->area))
        return false;
    format->area.most = (int)MIN_OF(format->area.most, cells);

    for (Number *number = format->numbers; number < format->numbers + format->number_count;
         number++) {
        if (!number->is_within_cells) continue;
        number->range.most = format->area.most;
        format->area.least = MAX_OF(format->area.least, number->range.least);
    }
    return true;
}

/* Checks that each size and number that can vary is written somewhere in the input. */
static bool check_fields(Reader *reader, bool has_cells) {
    const Format *format = &reader->format;
    bool is_call = format_is_call(format);
    bool has_map = format_has_field(format, FIELD_MAP);
    reader->key = is_call ? "function" : "header";
    if (has_map != has_cells)
        return refuse(reader, "it has a map if, and only if, there are \"cells\" or \"values\"");

    for (int meaning = 0; meaning < FIELD_NUMBER + format->number_count; meaning++) {
        bool is_there = format_has_field(format, meaning);
        bool is_needed = meaning >= FIELD_NUMBER;
        if (meaning < AXES) {
            /* A function's map, or the side of a square, tells the height and the width. */
            bool is_implied = (is_call && has_map) || format_has_field(format, FIELD_SIDE);
            is_needed = range_size(format->extents[meaning]) > 1;
            is_there |= is_implied && meaning != FIELD_LAYERS;
        } else if (meaning >= FIELD_START_ROW && meaning <= FIELD_GOAL_COL) {
            /* A row needs its column, and a column its row. */
            bool is_row = meaning == FIELD_START_ROW || meaning == FIELD_GOAL_ROW;
            int partner = is_row ? meaning + 1 : meaning - 1;
            is_needed = format_has_field(format, partner);
            if (is_there && format_has_layers(format))
                return refuse(reader, "coordinates are supported only without layers");
        }

        if (is_needed && !is_there)
            return refuse(reader,
                          "it must hold each size that varies, both coordinates of an end, and "
                          "every name from \"numbers\", but lacks the %s",
                          format_field_name(format, meaning));
    }

    return !is_call || !format_has_layers(format) ||
           refuse(reader, "a function's map has no layers");
}

/* LeetCode makes all its calls in one process, so there an input is a list of them. */
static bool read_cases(Reader *reader) {
    Format *format = &reader->format;
    int framing = format_is_call(format) ? CASES_UNTIL_END : CASES_COUNTED;
    format->max_cases = format->call.site == SITE_LEETCODE ? MAX_CASES : 1;
    if (!read_integer(reader, "cases", 1, MAX_CASES, &format->max_cases)) return false;
    if (format->call.site == SITE_PROGRAMMERS && format->max_cases > 1)
        return refuse(reader, "on Programmers, each call has a process of its own");

    if (!read_choice(reader, "cases_end", "count zeros end fixed", &framing)) return false;
    format->framing = (Framing)framing;
    if (format_is_call(format) && framing != CASES_UNTIL_END)
        return refuse(reader, "a function's calls just follow each other");

    if (!read_flag(reader, "case_numbers", &format->numbers_cases)) return false;
    if (format->numbers_cases && (format_is_call(format) || framing == CASES_UNTIL_ZEROS))
        return refuse(reader, "it goes with neither a function nor closing zeros");

    reader->key = "cases_end";
    bool has_several = format->max_cases > 1 || framing == CASES_UNTIL_ZEROS;
    bool opens_with_number = format->numbers_cases || field_is_number(format->fields[0].meaning);
    if (has_several && !format_is_call(format) && !opens_with_number)
        return refuse(reader, "where there are several cases, each opens with a number");
    if (framing != CASES_UNTIL_ZEROS) return true;

    /* The closing zeros are told from a map only if some number on the first line is never 0. */
    for (const Field *field = format->fields;; field++) {
        if (!range_has(format_field_range(format, field->meaning), 0)) return true;
        if (field->ends_line) break;
    }
    return refuse(reader, "the header's first line could be all zeros for a map too");
}

bool read_layout(Reader *reader) {
    Format *format = &reader->format;
    bool has_cells = has(reader, "cells") || has(reader, "values");
    bool is_function = has(reader, "function");
    if (!is_function && (has(reader, "site") || has(reader, "any_order")))
        return refuse(reader, "only a \"function\" has one");

    if (!read_numbers(reader) || !read_lists(reader)) return false;

    bool has_fields =
        has(reader, "function") ? read_function(reader) : read_header(reader, has_cells);
    if (!has_fields || !read_sizes(reader) || !check_fields(reader, has_cells)) return false;

    return read_integer(reader, "first_index", 0, 1, &format->first_index) && read_cases(reader) &&
           read_flag(reader, "spaced", &format->is_spaced) &&
           read_flag(reader, "layer_gaps", &format->has_layer_gaps);
}
