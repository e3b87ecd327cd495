#include "grid/parser.h"

#include "grid/legal.h"
#include "grid/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Line *parser_peek(Parser *parser) {
    return lines_at(&parser->lines, parser->next);
}

bool parser_fail(Parser *parser, const Line *line, const char *pattern, ...) {
    if (!line) line = lines_at(&parser->lines, parser->lines.count - 1);
    parser->error->line = line ? line->number : 1;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(parser->error->cause, sizeof parser->error->cause, pattern, arguments);
    va_end(arguments);
    return false;
}

char cell_from_text(const Format *format, const char *text, size_t length, int *value) {
    *value = format->values.least;
    if (length == 1 && format_symbol(format, *text)->text[0] == *text && *text > ' ') return *text;
    for (const char *code = format->codes; *code && length > 1; code++) {
        const char *spelling = format_symbol(format, *code)->text;
        if (strlen(spelling) == length && memcmp(spelling, text, length) == 0) return *code;
    }

    /* No symbol is spelt so. It may be a value, which stands on open ground. */
    char digits[16] = "";
    char *end = NULL;
    if (!format->has_values || !length || length >= sizeof digits) return 0;
    memcpy(digits, text, length);
    long number = strtol(digits, &end, 10);
    *value = (int)number;
    return (char)(!*end && range_has(format->values, number) ? format->open : 0);
}

bool parser_fail_on_cell(Parser *parser, const Line *line, const char *text, size_t length,
                         int col) {
    const Format *format = parser->format;
    char legal[MAX_SYMBOLS * sizeof format->symbols->text + 64] = "";
    for (int code = 0; code < COUNT_OF(format->symbols); code++)
        if (format->symbols[code].text[0])
            snprintf(legal + strlen(legal), sizeof legal - strlen(legal), " %s",
                     format->symbols[code].text);
    if (format->has_values)
        snprintf(legal + strlen(legal), sizeof legal - strlen(legal), " the numbers %d to %d",
                 format->values.least, format->values.most);

    while ((text[length] & 0xc0) == 0x80) length++; /* the rest of a character */
    return parser_fail(parser, line, "unknown symbol '%.*s' in column %d: %s uses only%s",
                       (int)MIN_OF(length, 20), text, col + 1, format->name, legal);
}

/* Marks an end that is given by coordinates. `row_field` is the meaning of its row. */
static bool mark_end(Parser *parser, Map *map, const int fields[MAX_FIELDS], int row_field) {
    const Format *format = parser->format;
    if (!format_has_field(format, row_field)) return true;

    const char *role = row_field == FIELD_START_ROW ? "start" : "goal";
    const Line *line = &(Line){.number = map->line};
    int row = fields[row_field] - format->first_index;
    int col = fields[row_field + 1] - format->first_index;
    if (!map_contains(map, row, col))
        return parser_fail(parser, line, "the %s %d %d is off the map: coordinates count from %d",
                           role, fields[row_field], fields[row_field + 1], format->first_index);

    if (row_field == FIELD_GOAL_ROW && row * map->cols + col == map_start(format, map)) return true;
    if (*map_at(map, row, col) != format->open)
        return parser_fail(parser, line, "the %s %d %d is not on open ground", role,
                           fields[row_field], fields[row_field + 1]);
    *map_at(map, row, col) = (char)(row_field == FIELD_START_ROW ? format->start : format->goal);
    return true;
}

bool parser_finish_map(Parser *parser, Map *map, const int fields[MAX_FIELDS], size_t first_row) {
    Breach breach;
    memcpy(map->numbers, fields + FIELD_NUMBER, sizeof map->numbers);
    if (!mark_end(parser, map, fields, FIELD_START_ROW) ||
        !mark_end(parser, map, fields, FIELD_GOAL_ROW))
        return false;
    if (map_is_legal(parser->format, map, &breach)) return true;

    const Line *line = &(Line){.number = map->line};
    if (breach.cell < 0) return parser_fail(parser, line, "%s", breach.cause);
    if (!first_row)
        return parser_fail(parser, line, "%s (row %d, column %d)", breach.cause,
                           breach.cell / map->cols + 1, breach.cell % map->cols + 1);

    /* Each row has a line, so the error names that of the cell. */
    line = lines_at(&parser->lines, first_row + (size_t)(breach.cell / map->cols));
    if (breach.earlier < 0) return parser_fail(parser, line, "%s", breach.cause);

    const Line *earlier =
        lines_at(&parser->lines, first_row + (size_t)(breach.earlier / map->cols));
    return parser_fail(parser, line, "%s: the first is on line %d", breach.cause, earlier->number);
}
