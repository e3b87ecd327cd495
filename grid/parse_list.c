#include "grid/parse_list.h"

#include "grid/list.h"
#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

static bool entry_from_text(const Format *format, Column column, const char *text, size_t length,
                            int *entry) {
    if (column.kind == COLUMN_WORD) {
        for (int index = column.range.least; index <= column.range.most; index++) {
            const char *word = format->parts.words[index];
            if (strlen(word) != length || memcmp(word, text, length) != 0) continue;
            *entry = index;
            return true;
        }
        return false;
    }

    char *end = NULL;
    long number = strtol(text, &end, 10);
    bool is_whole = end == text + length;
    if (!is_whole || number <= INT32_MIN || number > INT32_MAX) return false;

    *entry = (int)number - column_offset(format, column);
    return column_is_coordinate(column) || range_has(column.range, number);
}

static bool fail_on_entry(Parser *parser, const Line *line, const ListFormat *list, Column column,
                          const char *text, size_t length) {
    while ((text[length] & 0xc0) == 0x80) length++; /* the rest of a character */
    int shown = (int)MIN_OF(length, 20);

    if (column.kind == COLUMN_NUMBER)
        return parser_fail(parser, line, "'%.*s' in %s is not a number from %d to %d", shown, text,
                           list->name, column.range.least, column.range.most);
    return parser_fail(parser, line, "'%.*s' in %s is not %s", shown, text, list->name,
                       column.kind == COLUMN_WORD ? "one of its words" : "a coordinate");
}

bool parser_add_entry(Parser *parser, const Line *line, const ListFormat *format, int place,
                      const char *text, size_t length, List *list) {
    if (place == 0 && list->count == format->length.most)
        return parser_fail(parser, line, "too many items: %s has at most %d", format->name,
                           format->length.most);
    if (place == 0) list_resize(list, list->count + 1, format->width);

    int *entry = list_item(list, list->count - 1) + place;
    Column column = format->columns[place];
    if (entry_from_text(parser->format, column, text, length, entry)) return true;
    return fail_on_entry(parser, line, format, column, text, length);
}

/* Appends the items of the next line. */
static bool read_list_line(Parser *parser, const ListFormat *format, List *list) {
    const Line *line = parser_peek(parser);
    int place = 0;
    const char *cursor = line->text;
    while (*cursor) {
        size_t length = format->layout == LIST_AS_WORD ? 1 : strcspn(cursor, " ");
        if (!parser_add_entry(parser, line, format, place, cursor, length, list)) return false;

        cursor += length;
        if (*cursor == ' ') cursor++;
        place = (place + 1) % format->width;
    }

    if (place)
        return parser_fail(parser, line, "an item of %s has %d values, but this line ends after %d",
                           format->name, format->width, place);
    parser->next++;
    return true;
}

bool parser_read_list(Parser *parser, int index, int length, Map *map) {
    const ListFormat *format = &parser->format->parts.lists[index];
    List *list = &map->lists[index];
    list_resize(list, 0, format->width);

    const Line *line = parser_peek(parser);
    while (length < 0 ? !list->count : list->count < length) {
        line = parser_peek(parser);
        if (!line)
            return parser_fail(parser, NULL, "the input ends after %d items of %s", list->count,
                               format->name);
        if (!read_list_line(parser, format, list)) return false;
        if (format->layout != LIST_IN_LINES) break;
    }

    if (length < 0 || list->count == length) return true;
    return parser_fail(parser, line, "%s has %d items here, but its length is given as %d",
                       format->name, list->count, length);
}
