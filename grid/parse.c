#include "grid/parse.h"

#include "grid/legal.h"
#include "grid/parse_call.h"
#include "grid/parse_list.h"

#include <stdio.h>
#include <string.h>

/* Moves on to the next cell of a row, and returns the length of its text; 0 at the end. */
static size_t next_cell(const Format *format, const char **cursor) {
    if (**cursor == ' ') (*cursor)++;
    if (format->has_wide_cells) return strcspn(*cursor, " ");
    return **cursor ? 1 : 0;
}

int parser_row_width(const Parser *parser, const Line *line) {
    const Format *format = parser->format;
    const char *cursor = line && !format_is_call(format) ? line->text : "";
    int width = 0;
    int value = 0;
    while (true) {
        size_t length = next_cell(format, &cursor);
        if (!length) return width;
        if (!cell_from_text(format, cursor, length, &value)) return 0;

        cursor += length;
        width++;
    }
}

/* True if the rows that follow would be exactly right with the two sizes exchanged. */
static bool sizes_look_swapped(Parser *parser, int rows, int cols) {
    const Format *format = parser->format;
    bool rows_follow_header = format->fields[0].meaning != FIELD_MAP &&
                              format->fields[format->field_count - 1].meaning == FIELD_MAP;
    if (rows == cols || !rows_follow_header) return false;
    for (int row = 0; row < cols; row++)
        if (parser_row_width(parser, lines_at(&parser->lines, parser->next + row)) != rows)
            return false;
    return parser_row_width(parser, lines_at(&parser->lines, parser->next + cols)) != rows;
}

/* How many fields from `first` on stand on one line. */
static int fields_on_line(const Format *format, int first) {
    int count = 1;
    while (!format->fields[first + count - 1].ends_line) count++;
    return count;
}

bool parser_is_header(const Parser *parser, const Line *line) {
    long numbers[MOST_LINE_NUMBERS];
    if (!line) return false;
    if (format_is_call(parser->format)) return call_opens(parser->format, line);
    if (parser->format->numbers_cases) return line_numbers(line, numbers) == 1;

    int opening = parser->format->fields[0].meaning;
    if (opening == FIELD_MAP) return parser_row_width(parser, line);
    return field_is_list(opening) ||
           line_numbers(line, numbers) == fields_on_line(parser->format, 0);
}

bool parser_is_terminator(const Parser *parser, const Line *line) {
    return parser->format->framing == CASES_UNTIL_ZEROS && parser_is_header(parser, line) &&
           !line->text[strspn(line->text, "0 ")];
}

typedef struct {
    char text[MAX_FIELDS * 48];
} Layout;

/* Such as "width, then height". */
static Layout header_layout(const Format *format) {
    Layout layout = {""};
    int used = 0;
    for (int i = 0; i < format->field_count; i++) {
        int meaning = format->fields[i].meaning;
        if (meaning == FIELD_MAP && i == format->field_count - 1) break;

        const char *joint = "";
        if (i) joint = format->fields[i - 1].ends_line ? ", on a new line " : ", then ";
        used += snprintf(layout.text + used, sizeof layout.text - (size_t)used, "%s%s", joint,
                         format_field_name(format, meaning));
    }
    return layout;
}

/* `fields` is indexed by meaning. */
static bool read_header_line(Parser *parser, int first, int fields[MAX_FIELDS]) {
    static const char *const amounts[MOST_LINE_NUMBERS] = {
        "one number",  "two numbers",   "three numbers", "four numbers", "five numbers",
        "six numbers", "seven numbers", "eight numbers", "nine numbers", "ten numbers"};
    const Format *format = parser->format;
    const Line *line = parser_peek(parser);
    int count = fields_on_line(format, first);
    long numbers[MOST_LINE_NUMBERS];

    if (!line)
        return parser_fail(parser, NULL,
                           first ? "the input ends inside a map's header"
                                 : "no map: the input is empty");
    if (line_numbers(line, numbers) != count)
        return parser_fail(parser, line, "expected %s%s (%s), found \"%.40s\"",
                           first ? "" : "the size as ", amounts[count - 1],
                           header_layout(format).text, line->text);

    for (int i = 0; i < count; i++) {
        int meaning = format->fields[first + i].meaning;
        Range range = format_field_range(format, meaning);
        if (!range_has(range, numbers[i]))
            return parser_fail(parser, line, "\"%.40s\" is outside the limit: %s is %d to %d",
                               line->text, format_field_name(format, meaning), range.least,
                               range.most);
        fields[meaning] = (int)numbers[i];
        if (meaning == FIELD_SIDE) {
            fields[FIELD_ROWS] = fields[FIELD_SIDE];
            fields[FIELD_COLS] = fields[FIELD_SIDE];
        }
    }
    parser->next++;
    return true;
}

/* Gives the map the size in `fields`, if that is legal. */
static bool begin_cells(Parser *parser, Map *map, const int fields[MAX_FIELDS]) {
    const Format *format = parser->format;
    const Line *header = &(Line){.number = map->line};
    Breach breach;
    if (!size_is_legal(format, fields, &breach))
        return parser_fail(parser, header, "%s", breach.cause);

    if (fields[FIELD_LAYERS] == 1 &&
        sizes_look_swapped(parser, fields[FIELD_ROWS], fields[FIELD_COLS]))
        return parser_fail(
            parser, header,
            "width and height are swapped: %s wants %s, and this map is %d wide and %d high",
            format->name, header_layout(format).text, fields[FIELD_ROWS], fields[FIELD_COLS]);

    map_reset(map, fields[FIELD_ROWS] * fields[FIELD_LAYERS], fields[FIELD_COLS], format->open);
    map->further_layers = fields[FIELD_LAYERS] - 1;
    if (format->has_values) map_add_values(map, 0);
    return true;
}

static bool read_row(Parser *parser, Map *map, int row) {
    const Format *format = parser->format;
    const Line *line = parser_peek(parser);

    /* Where a spaced row is as long as a header, the line is taken for a row. */
    bool is_ambiguous = format->is_spaced && map->cols == fields_on_line(format, 0);
    bool is_next_map =
        line && parser_is_header(parser, line) && !parser_row_width(parser, line) && !is_ambiguous;
    if (!line || is_next_map)
        return parser_fail(parser, line, "missing rows: the map ends after %d of its %d rows", row,
                           map->rows);

    /* Cells beyond the width are only counted, for the message. */
    int col = 0;
    int value = 0;
    const char *cursor = line->text;
    for (;; col++) {
        size_t length = next_cell(format, &cursor);
        if (!length) break;
        char code = cell_from_text(format, cursor, length, &value);
        if (!code) return parser_fail_on_cell(parser, line, cursor, length, col);
        cursor += length;

        if (col >= map->cols) continue;
        *map_at(map, row, col) = code;
        if (map->values) map->values[row * map->cols + col] = value;
    }

    if (col != map->cols)
        return parser_fail(parser, line, "ragged row: its length is %d, but the width is %d", col,
                           map->cols);
    parser->next++;
    return true;
}

/* -1 if only the list's own line tells. */
static int given_length(const Format *format, int list, const int fields[MAX_FIELDS]) {
    if (format_has_field(format, FIELD_LENGTH + list)) return fields[FIELD_LENGTH + list];
    Range length = format->parts.lists[list].length;
    return range_size(length) == 1 ? length.least : -1;
}

static bool check_cell_counts(Parser *parser, const Map *map, const int fields[MAX_FIELDS]) {
    const Format *format = parser->format;
    for (int i = 0; i < format->parts.counted_kinds; i++) {
        int meaning = FIELD_CELL_COUNT + i;
        int count = map_field(format, map, meaning);
        if (format_has_field(format, meaning) && count != fields[meaning])
            return parser_fail(parser, &(Line){.number = map->line},
                               "the header counts %d of '%s', but the map has %d", fields[meaning],
                               format->parts.cell_counts[i].name + 1, count);
    }
    return true;
}

/* Cases that were cut from a longer input keep their numbers, so any number will do. */
static bool skip_case_number(Parser *parser) {
    const Line *line = parser_peek(parser);
    if (!parser_is_header(parser, line))
        return parser_fail(parser, line, "expected the number of the case, on a line of its own");
    parser->next++;
    return true;
}

bool parser_read_map(Parser *parser, Map *map) {
    const Format *format = parser->format;
    map->line = parser_peek(parser) ? parser_peek(parser)->number : 0;
    map_empty_lists(map);
    if (format_is_call(format)) return call_read(parser, map);
    if (format->numbers_cases && !skip_case_number(parser)) return false;

    /* A size that is not written has only one legal value. */
    int fields[MAX_FIELDS] = {0};
    for (Axis axis = 0; axis < AXES; axis++) fields[axis] = format->extents[axis].least;

    size_t first_row = 0;
    for (int first = 0; first < format->field_count; first += fields_on_line(format, first)) {
        int meaning = format->fields[first].meaning;
        int list = meaning - FIELD_LIST;
        if (field_is_number(meaning)) {
            if (!read_header_line(parser, first, fields)) return false;
        } else if (field_is_list(meaning)) {
            if (!parser_read_list(parser, list, given_length(format, list, fields), map))
                return false;
        } else {
            first_row = parser->next;
            if (!begin_cells(parser, map, fields)) return false;
            for (int row = 0; row < map->rows; row++)
                if (!read_row(parser, map, row)) return false;
        }
    }

    if (!format_has_field(format, FIELD_MAP) && !begin_cells(parser, map, fields)) return false;
    return check_cell_counts(parser, map, fields) &&
           parser_finish_map(parser, map, fields, first_row);
}

static bool is_count_line(const Parser *parser, const Line *line, long *numbers) {
    const Format *format = parser->format;
    return format->max_cases > 1 && format->framing == CASES_COUNTED && line &&
           line_numbers(line, numbers) == 1;
}

static bool fail_on_extra_row(Parser *parser, const Map *map) {
    return parser_fail(parser, parser_peek(parser), "too many rows: the map's height is %d",
                       map_height(map));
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

        /* A row in the place of the next header is a row too many for the map before it. */
        const Line *line = parser_peek(parser);
        bool is_row = parser_row_width(parser, line) && !parser_is_header(parser, line);
        if (input->count && is_row)
            return fail_on_extra_row(parser, &input->maps[input->count - 1]);
        if (!parser_read_map(parser, input_append(input))) return false;
    }
    return true;
}

/* The zeros that end an input may be left out. */
static bool read_whole(Parser *parser, Input *input) {
    const Format *format = parser->format;
    long numbers[MOST_LINE_NUMBERS];
    bool counted = is_count_line(parser, parser_peek(parser), numbers);
    if (!read_counted(parser, input)) return false;

    while (parser_peek(parser)) {
        const Line *line = parser_peek(parser);
        const Map *last = &input->maps[input->count - 1];
        if (parser_is_terminator(parser, line)) {
            parser->next++;
            line = parser_peek(parser);
            if (!line) return true;
            return parser_fail(parser, line, "unexpected text after the closing zeros");
        }

        /* Another map may follow. Anything else is an error, named as closely as can be. */
        bool is_header = parser_is_header(parser, line);
        bool has_room = !counted && input->count < format->max_cases;
        if (!(is_header && has_room) && parser_row_width(parser, line) == last->cols)
            return fail_on_extra_row(parser, last);
        if (!is_header)
            return parser_fail(parser, line, "unexpected text after the last %s: \"%.40s\"",
                               format_is_call(format) ? "argument" : "row", line->text);
        if (!has_room)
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
