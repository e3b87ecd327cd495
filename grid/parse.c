#include "grid/parse.h"

#include <stdarg.h>
#include <stdio.h>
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

int parser_row_width(const Parser *parser, const Line *line) {
    int width = 0;
    for (const char *cursor = line ? line->text : ""; *cursor; cursor++) {
        if (*cursor == ' ') continue;
        if (!format_has_symbol(parser->format, *cursor)) return 0;
        width++;
    }
    return width;
}

/* True if the rows that follow would be exactly right with the two sizes exchanged. */
static bool sizes_look_swapped(Parser *parser, int rows, int cols) {
    if (rows == cols) return false;
    for (int row = 0; row < cols; row++)
        if (parser_row_width(parser, lines_at(&parser->lines, parser->next + row)) != rows)
            return false;
    return parser_row_width(parser, lines_at(&parser->lines, parser->next + cols)) != rows;
}

/* How many fields from `first` on stand on one line. */
static int fields_on_line(const Format *format, int first) {
    int count = 1;
    while (!format->header[first + count - 1].ends_line) count++;
    return count;
}

bool parser_is_header(const Parser *parser, const Line *line) {
    long numbers[MOST_LINE_NUMBERS];
    return line && line_numbers(line, numbers) == fields_on_line(parser->format, 0);
}

typedef struct {
    char text[200];
} Layout;

/* Such as "width, then height". */
static Layout header_layout(const Format *format) {
    Layout layout = {""};
    for (int i = 0, used = 0; i < format_field_count(format); i++) {
        int meaning = format->header[i].meaning;
        used += snprintf(layout.text + used, sizeof layout.text - (size_t)used, "%s%s",
                         !i                                ? ""
                         : format->header[i - 1].ends_line ? ", on a new line "
                                                           : ", then ",
                         meaning == FIELD_ROWS   ? "height"
                         : meaning == FIELD_COLS ? "width"
                                                 : format->numbers[meaning - FIELD_NUMBER].name);
    }
    return layout;
}

/* `values` is indexed by meaning. */
static bool read_header_line(Parser *parser, int first, int count, int values[MAX_FIELDS]) {
    static const char *const amounts[] = {"one number",   "two numbers",  "three numbers",
                                          "four numbers", "five numbers", "six numbers"};
    const Format *format = parser->format;
    const Line *line = parser_peek(parser);
    long numbers[MOST_LINE_NUMBERS];
    if (!line)
        return parser_fail(parser, NULL,
                           first ? "the input ends inside a map's header"
                                 : "no map: the input is empty");
    if (line_numbers(line, numbers) != count)
        return parser_fail(parser, line, "expected the size as %s (%s), found \"%.40s\"",
                           amounts[count - 1], header_layout(format).text, line->text);
    for (int i = 0; i < count; i++) {
        int meaning = format->header[first + i].meaning;
        Range range = format_field_range(format, meaning);
        if (numbers[i] < range.least || numbers[i] > range.most)
            return parser_fail(parser, line, "%s\"%.40s\" is outside the limit: %s%s %d to %d",
                               range.name[0] ? "" : "size ", line->text, range.name,
                               range.name[0] ? " is" : "sides are", range.least, range.most);
        values[meaning] = (int)numbers[i];
    }
    parser->next++;
    return true;
}

static bool read_header(Parser *parser, Map *map) {
    const Format *format = parser->format;
    const Line *line = parser_peek(parser);
    int values[MAX_FIELDS] = {0};
    for (int first = 0; first < format_field_count(format); first += fields_on_line(format, first))
        if (!read_header_line(parser, first, fields_on_line(format, first), values)) return false;
    if (sizes_look_swapped(parser, values[FIELD_ROWS], values[FIELD_COLS]))
        return parser_fail(
            parser, line,
            "width and height are swapped: %s wants %s, and this map is %d wide and %d high",
            format->name, header_layout(format).text, values[FIELD_ROWS], values[FIELD_COLS]);
    map_reset(map, values[FIELD_ROWS], values[FIELD_COLS], format->open);
    memcpy(map->numbers, values + FIELD_NUMBER, sizeof map->numbers);
    map->line = line ? line->number : 0;
    return true;
}

static bool check_others(Parser *parser, const Line *header, const Map *map) {
    const Format *format = parser->format;
    Census census = {0};
    if (format->other_count) format_count(format, map->cells, (size_t)map_size(map), &census);
    for (int i = 0; i < format->other_count; i++) {
        const Range *other = &format->others[i];
        if (census.others[i] < (size_t)other->least || census.others[i] > (size_t)other->most)
            return parser_fail(parser, header, "this map has %zu of '%s', but needs %d to %d",
                               census.others[i], other->name, other->least, other->most);
    }
    return true;
}

static bool fail_on_symbol(Parser *parser, const Line *line, const char *symbol, int col) {
    const Format *format = parser->format;
    char legal[2 * (5 + MAX_OTHERS) + 1] = "", *end = legal;
    for (int other = '!'; other <= '~'; other++)
        if (format_has_symbol(format, (char)other)) {
            *end++ = ' ';
            *end++ = (char)other;
        }
    int length = 1;
    while (length < 4 && (symbol[length] & 0xc0) == 0x80) length++;
    return parser_fail(parser, line, "unknown symbol '%.*s' in column %d: %s uses only%s", length,
                       symbol, col + 1, format->name, legal);
}

/* `marker_lines` holds the lines on which the start and the goal were seen, or 0. */
static bool read_row(Parser *parser, Map *map, int row, int marker_lines[2]) {
    const Format *format = parser->format;
    const Line *line = parser_peek(parser);
    if (!line || (parser_is_header(parser, line) && !parser_row_width(parser, line)))
        return parser_fail(parser, line, "missing rows: the map ends after %d of its %d rows", row,
                           map->rows);
    int col = 0;
    for (const char *cursor = line->text; *cursor; cursor++) {
        if (*cursor == ' ') continue;
        if (!format_has_symbol(format, *cursor)) return fail_on_symbol(parser, line, cursor, col);
        if (*cursor == format->start || *cursor == format->goal) {
            int *seen = &marker_lines[*cursor == format->goal];
            if (*seen)
                return parser_fail(parser, line, "a second %s '%c': the first is on line %d",
                                   *cursor == format->goal ? "goal" : "start", *cursor, *seen);
            *seen = line->number;
        }
        if (col < map->cols) *map_at(map, row, col) = *cursor;
        col++;
    }
    if (col != map->cols)
        return parser_fail(parser, line, "ragged row: its length is %d, but the width is %d", col,
                           map->cols);
    if (row == 0 && !format->start && map->cells[0] != format->open)
        return parser_fail(parser, line, "a wall on the top left corner, which must be '%c'",
                           format->open);
    if (row == map->rows - 1 && format->goal_kind == GOAL_LAST_CELL &&
        *map_at(map, row, col - 1) != format->open)
        return parser_fail(parser, line, "a wall on the bottom right corner, which must be '%c'",
                           format->open);
    parser->next++;
    return true;
}

bool parser_read_map(Parser *parser, Map *map) {
    const Format *format = parser->format;
    const Line *size_line = parser_peek(parser);
    int marker_lines[2] = {0, 0};
    if (!read_header(parser, map)) return false;
    for (int row = 0; row < map->rows; row++)
        if (!read_row(parser, map, row, marker_lines)) return false;
    if (format->start && !marker_lines[0])
        return parser_fail(parser, size_line, "this map has no start '%c'", format->start);
    if (format->goal && !marker_lines[1])
        return parser_fail(parser, size_line, "this map has no goal '%c'", format->goal);
    return check_others(parser, size_line, map);
}

static bool is_count_line(const Parser *parser, const Line *line, long *numbers) {
    return parser->format->max_cases > 1 && line && line_numbers(line, numbers) == 1;
}

static bool fail_on_extra_row(Parser *parser, const Map *map) {
    return parser_fail(parser, parser_peek(parser), "too many rows: the map's height is %d",
                       map->rows);
}

/* Reads a count line, if the format has one and it is there, and as many maps as it promises.
 * Without a count it reads one map. */
static bool read_counted(Parser *parser, Input *input) {
    const Line *count_line = parser_peek(parser);
    long numbers[MOST_LINE_NUMBERS];
    input->count = 0;
    if (!is_count_line(parser, count_line, numbers))
        return parser_read_map(parser, input_append(input));
    if (numbers[0] < 1 || numbers[0] > parser->format->max_cases)
        return parser_fail(parser, count_line,
                           "a count of %.40s cases is outside the limit: 1 to %d", count_line->text,
                           parser->format->max_cases);
    parser->next++;
    while (input->count < numbers[0]) {
        if (!parser_peek(parser))
            return parser_fail(parser, NULL,
                               "missing cases: line %d promises %ld, but the input ends after %d",
                               count_line->number, numbers[0], input->count);
        if (input->count && parser_row_width(parser, parser_peek(parser)) &&
            !parser_is_header(parser, parser_peek(parser)))
            return fail_on_extra_row(parser, &input->maps[input->count - 1]);
        if (!parser_read_map(parser, input_append(input))) return false;
    }
    return true;
}

static bool read_whole(Parser *parser, Input *input) {
    const Format *format = parser->format;
    long numbers[MOST_LINE_NUMBERS];
    bool counted = is_count_line(parser, parser_peek(parser), numbers);
    if (!read_counted(parser, input)) return false;
    for (const Line *line; (line = parser_peek(parser));) {
        const Map *last = &input->maps[input->count - 1];
        if (parser_row_width(parser, line) == last->cols) return fail_on_extra_row(parser, last);
        if (!parser_is_header(parser, line))
            return parser_fail(parser, line, "unexpected text after the last row: \"%.40s\"",
                               line->text);
        if (counted || input->count == format->max_cases)
            return parser_fail(parser, line, "too many maps: %s %d",
                               counted ? "the count says" : "an input holds at most", input->count);
        if (!parser_read_map(parser, input_append(input))) return false;
    }
    return true;
}

bool input_parse(const Format *format, const char *text, size_t length, Input *input,
                 ParseError *error) {
    Parser parser = {format, lines_open(text, length), 0, error};
    bool legal = read_whole(&parser, input);
    lines_free(&parser.lines);
    return legal;
}
