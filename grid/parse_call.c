#include "grid/parse_call.h"

#include "grid/legal.h"
#include "grid/list.h"
#include "grid/memory.h"
#include "grid/parse_list.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Parser *parser;
    const Line *line; /* the latest that was taken from the parser; NULL before the first */
    const char *at;   /* in that line */
    const Parameter *parameter;
    Map *map;
    int cells; /* read so far */
    size_t value_capacity;
} Scanner;

/* Moves on to the next character that is no blank, and returns it; 0 at the end of the input. */
static char peek(Scanner *scanner) {
    if (*scanner->at == ' ') scanner->at++;

    const Line *next_line = *scanner->at ? NULL : parser_peek(scanner->parser);
    if (next_line) {
        scanner->line = next_line;
        scanner->at = next_line->text;
        scanner->parser->next++;
    }
    return *scanner->at;
}

static bool take(Scanner *scanner, char wanted) {
    if (peek(scanner) != wanted) return false;
    scanner->at++;
    return true;
}

static bool expected(Scanner *scanner, const char *what) {
    const char *name = scanner->parameter->name;
    if (!scanner->line) return parser_fail(scanner->parser, NULL, "no map: the input is empty");
    if (!peek(scanner))
        return parser_fail(scanner->parser, NULL, "expected %s for %s, but the input ends", what,
                           name);
    return parser_fail(scanner->parser, scanner->line, "expected %s for %s, found \"%.30s\"", what,
                       name, scanner->at);
}

/* Passes over "Input:" and "name =", which a statement's example has before a value. */
static const char *after_name(const char *text) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    if (strncasecmp(text, "input:", strlen("input:")) == 0) text += strlen("input:");
    text += strspn(text, " ");

    const char *end = text + strspn(text, letters);
    end += strspn(end, " ");
    if (end == text || *end != '=') return text;

    end++;
    return end + strspn(end, " ");
}

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

bool call_opens(const Format *format, const Line *line) {
    const char *value = after_name(line->text);
    if (!*value) return value[-1] == '=';

    Type first = format->call.parameters[0].type;
    if (first == TYPE_INT) return *value >= '0' && *value <= '9';
    return first == TYPE_STRING ? is_quote(*value) : *value == '[';
}

static bool read_field(Scanner *scanner, int meaning, int fields[MAX_FIELDS]) {
    const Format *format = scanner->parser->format;
    Range range = format_field_range(format, meaning);

    char *end = NULL;
    peek(scanner);
    long number = strtol(scanner->at, &end, 10);
    if (end == scanner->at || *end == '.') return expected(scanner, "a whole number");
    if (!range_has(range, number))
        return parser_fail(scanner->parser, scanner->line,
                           "%ld is outside the limit: %s is %d to %d", number,
                           format_field_name(format, meaning), range.least, range.most);

    fields[meaning] = (int)number;
    scanner->at = end;
    return true;
}

/* The next `length` bytes are a cell, in that column. */
static bool add_cell(Scanner *scanner, size_t length, int col) {
    const Format *format = scanner->parser->format;
    Map *map = scanner->map;
    size_t count = (size_t)scanner->cells + 1;
    int value = 0;
    char code = cell_from_text(format, scanner->at, length, &value);
    if (!code) return parser_fail_on_cell(scanner->parser, scanner->line, scanner->at, length, col);
    if (scanner->cells == format->area.most)
        return parser_fail(scanner->parser, scanner->line, "too many cells: the limit is %d",
                           format->area.most);

    map->cells = memory_reserve(map->cells, &map->capacity, count, 1);
    map->cells[scanner->cells] = code;
    if (format->has_values) {
        map->values = memory_reserve(map->values, &scanner->value_capacity, count, sizeof value);
        map->values[scanner->cells] = value;
    }
    scanner->cells++;
    scanner->at += length;
    return true;
}

/* Each character is a cell of the row that began with cell number `first`. */
static bool read_string(Scanner *scanner, int first) {
    char quote = peek(scanner);
    if (!is_quote(quote)) return expected(scanner, "a string");

    scanner->at++;
    while (*scanner->at && *scanner->at != quote) {
        bool is_escape = scanner->at[0] == '\\' && scanner->at[1];
        if (is_escape) scanner->at++;
        if (!add_cell(scanner, 1, scanner->cells - first)) return false;
    }
    if (!*scanner->at) return parser_fail(scanner->parser, scanner->line, "a string is not closed");
    scanner->at++;
    return true;
}

/* After an item of a list: returns whether another follows. */
static bool has_more(Scanner *scanner) {
    return take(scanner, ',') && peek(scanner) != ']';
}

static bool read_call_row(Scanner *scanner) {
    Type type = scanner->parameter->type;
    int first = scanner->cells;
    if (type == TYPE_STRINGS) return read_string(scanner, first);
    if (!take(scanner, '[')) return expected(scanner, "a row in [ ]");

    do {
        peek(scanner);
        size_t length = strcspn(scanner->at, ",] ");
        if (!length) return expected(scanner, "a cell");

        bool is_read = type == TYPE_CHARS ? read_string(scanner, first)
                                          : add_cell(scanner, length, scanner->cells - first);
        if (!is_read) return false;
    } while (has_more(scanner));
    return take(scanner, ']') || expected(scanner, "a comma or ]");
}

static bool read_grid(Scanner *scanner) {
    Map *map = scanner->map;
    map_reset(map, 0, 0, 0);
    if (!take(scanner, '[')) return expected(scanner, "a list in [ ]");

    do {
        if (!read_call_row(scanner)) return false;
        int width = scanner->cells - map_size(map);
        if (!map->rows) map->cols = width;
        map->rows++;
        if (width != map->cols)
            return parser_fail(scanner->parser, scanner->line,
                               "ragged row: row %d has length %d, but the width is %d", map->rows,
                               width, map->cols);
    } while (has_more(scanner));
    return take(scanner, ']') || expected(scanner, "a comma or ]");
}

static bool read_entry(Scanner *scanner, const ListFormat *format, int place, size_t length,
                       List *list) {
    if (!length) return expected(scanner, "a value");

    const char *text = scanner->at;
    scanner->at += length;
    return parser_add_entry(scanner->parser, scanner->line, format, place, text, length, list);
}

/* Each letter is an item. */
static bool read_letters(Scanner *scanner, const ListFormat *format, List *list) {
    char quote = peek(scanner);
    if (!is_quote(quote)) return expected(scanner, "a string");

    scanner->at++;
    while (*scanner->at && *scanner->at != quote)
        if (!read_entry(scanner, format, 0, 1, list)) return false;
    return take(scanner, quote) || expected(scanner, "the end of the string");
}

/* A number, numbers in [ ], or a string with blanks between its entries. */
static bool read_item(Scanner *scanner, const ListFormat *format, List *list) {
    Type type = scanner->parameter->type;
    char closing = (char)(type == TYPE_INTS ? ']' : peek(scanner));
    if (type == TYPE_INTS && !take(scanner, '[')) return expected(scanner, "an item in [ ]");
    if (type == TYPE_STRINGS && !(is_quote(closing) && take(scanner, closing)))
        return expected(scanner, "a string");

    const char *ends = type == TYPE_STRINGS ? (char[]){closing, ' ', '\0'} : ",] ";
    for (int place = 0; place < format->width; place++) {
        if (place && type == TYPE_INTS && !take(scanner, ',')) return expected(scanner, "a comma");
        peek(scanner);
        if (!read_entry(scanner, format, place, strcspn(scanner->at, ends), list)) return false;
    }
    if (type == TYPE_LIST) return true;
    return take(scanner, closing) || expected(scanner, "the end of an item");
}

static bool read_list(Scanner *scanner, int index) {
    const ListFormat *format = &scanner->parser->format->parts.lists[index];
    List *list = &scanner->map->lists[index];
    list_resize(list, 0, format->width);
    if (scanner->parameter->type == TYPE_STRING) return read_letters(scanner, format, list);

    if (!take(scanner, '[')) return expected(scanner, "a list in [ ]");
    if (take(scanner, ']')) return true;
    do {
        if (!read_item(scanner, format, list)) return false;
    } while (has_more(scanner));
    return take(scanner, ']') || expected(scanner, "a comma or ]");
}

/* `field` is the argument's first. */
static bool read_argument(Scanner *scanner, const Field *field, int fields[MAX_FIELDS]) {
    peek(scanner);
    scanner->at = after_name(scanner->at);
    if (field->meaning == FIELD_MAP) return read_grid(scanner);
    if (field_is_list(field->meaning)) return read_list(scanner, field->meaning - FIELD_LIST);
    if (field->ends_line) return read_field(scanner, field->meaning, fields);

    if (!take(scanner, '[')) return expected(scanner, "a pair in [ ]");
    if (!read_field(scanner, field[0].meaning, fields)) return false;
    if (!take(scanner, ',')) return expected(scanner, "a comma");
    if (!read_field(scanner, field[1].meaning, fields)) return false;
    return take(scanner, ']') || expected(scanner, "]");
}

/* A size may be an argument too, or be all that there is of the map. */
static bool settle_size(Parser *parser, Map *map, const int fields[MAX_FIELDS]) {
    const Format *format = parser->format;
    const Line *line = &(Line){.number = map->line};
    bool has_grid = format_has_field(format, FIELD_MAP);
    int extents[AXES] = {map->rows, map->cols, 1};

    for (Axis axis = AXIS_ROWS; axis <= AXIS_COLS; axis++) {
        int given = MAX_OF(fields[axis], fields[FIELD_SIDE]);
        if (has_grid && given && given != extents[axis])
            return parser_fail(parser, line, "the %s is given as %d, but is %d",
                               format_field_name(format, (int)axis), given, extents[axis]);
        if (!has_grid) extents[axis] = given ? given : format->extents[axis].least;
    }

    Breach breach;
    if (!size_is_legal(format, extents, &breach))
        return parser_fail(parser, line, "%s", breach.cause);
    if (!has_grid) map_reset(map, extents[AXIS_ROWS], extents[AXIS_COLS], format->open);
    return true;
}

bool call_read(Parser *parser, Map *map) {
    const Format *format = parser->format;
    const Field *field = format->fields;
    Scanner scanner = {parser, .at = "", .map = map};
    int fields[MAX_FIELDS] = {0};

    for (int i = 0; i < format->call.count; i++) {
        scanner.parameter = &format->call.parameters[i];
        if (i) take(&scanner, ',');
        if (!read_argument(&scanner, field, fields)) return false;
        field += field->ends_line ? 1 : 2; /* a pair has two fields */
    }
    if (scanner.at[strspn(scanner.at, " ,;")])
        return parser_fail(parser, scanner.line,
                           "unexpected text after the last argument: \"%.40s\"", scanner.at);
    return settle_size(parser, map, fields) && parser_finish_map(parser, map, fields, 0);
}
