#include "grid/print.h"

#include "grid/list.h"
#include "grid/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_BOUND = CELL_TEXT_BYTES };

/* The most bytes of one cell, with what parts it from the next. */
static size_t cell_bound(const Format *format) {
    size_t longest = 1;
    for (const char *code = format->codes; *code && format->has_wide_cells; code++)
        longest = MAX_OF(longest, strlen(format_symbol(format, *code)->text));
    if (format->has_values) {
        size_t least = (size_t)snprintf(NULL, 0, "%d", format->values.least);
        size_t most = (size_t)snprintf(NULL, 0, "%d", format->values.most);
        longest = MAX_OF(longest, MAX_OF(least, most));
    }
    return longest + (format_is_call(format) ? strlen("\"\\\",") : format->is_spaced);
}

static size_t map_text_bound(const Format *format, const Map *map) {
    size_t bound =
        FIELD_BOUND * ((size_t)format->field_count + 1) + (size_t)map->further_layers + 1;
    for (int i = 0; i < format->parts.list_count; i++)
        bound += FIELD_BOUND * (size_t)map->lists[i].count * ((size_t)map->lists[i].width + 1);
    if (!format_has_field(format, FIELD_MAP)) return bound;
    size_t row_end = format_is_call(format) ? 3 : 1;
    return bound + (size_t)map->rows * ((size_t)map->cols * cell_bound(format) + row_end);
}

size_t input_text_bound(const Format *format, const Input *input) {
    size_t bound = FIELD_BOUND;
    for (int i = 0; i < input_written_cases(format, input); i++)
        bound += map_text_bound(format, &input->maps[MIN_OF(i, input->count - 1)]);
    if (format->framing == CASES_UNTIL_ZEROS) bound += FIELD_BOUND * (size_t)format->field_count;
    return bound;
}

char *cell_write(const Format *format, const Map *map, int cell, char *out) {
    const char *text = format_symbol(format, map->cells[cell])->text;
    if (!*text && map->values) return out + snprintf(out, FIELD_BOUND, "%d", map->values[cell]);
    return stpcpy(out, *text ? text : format_symbol(format, format->open)->text);
}

static char *write_rows(const Format *format, const Map *map, char *out) {
    for (int row = 0; row < map->rows; row++) {
        if (format->is_coded || format->is_spaced) {
            for (int col = 0; col < map->cols; col++) {
                if (col && format->is_spaced) *out++ = ' ';
                out = cell_write(format, map, row * map->cols + col, out);
            }
        } else {
            out = mempcpy(out, map_at(map, row, 0), (size_t)map->cols);
        }

        *out++ = '\n';
        if (format->has_layer_gaps && (row + 1) % map_height(map) == 0) *out++ = '\n';
    }
    return out;
}

static char *write_json_row(const Format *format, Type type, const Map *map, int row, char *out) {
    *out++ = type == TYPE_STRINGS ? '"' : '[';
    for (int cell = row * map->cols; cell < (row + 1) * map->cols; cell++) {
        if (type != TYPE_STRINGS && cell > row * map->cols) *out++ = ',';
        if (type == TYPE_CHARS) *out++ = '"';
        if (map->cells[cell] == '"' || map->cells[cell] == '\\') *out++ = '\\';
        out = cell_write(format, map, cell, out);
        if (type == TYPE_CHARS) *out++ = '"';
    }
    *out++ = type == TYPE_STRINGS ? '"' : ']';
    return out;
}

static char *write_entry(const Format *format, Column column, int entry, char *out) {
    if (column.kind == COLUMN_WORD) return stpcpy(out, format->parts.words[entry]);
    return out + snprintf(out, FIELD_BOUND, "%d", entry + column_offset(format, column));
}

static char *write_item(const Format *format, const ListFormat *rules, const int *item,
                        char separator, char *out) {
    for (int i = 0; i < rules->width; i++) {
        if (i) *out++ = separator;
        out = write_entry(format, rules->columns[i], item[i], out);
    }
    return out;
}

/* No word of a function's list has a character that JSON escapes. */
static char *write_json_list(const Format *format, Type type, const ListFormat *rules,
                             const List *list, char *out) {
    const char *opening = "";
    const char *closing = "";
    if (type == TYPE_INTS) {
        opening = "[";
        closing = "]";
    } else if (type == TYPE_STRINGS) {
        opening = "\"";
        closing = "\"";
    }

    *out++ = type == TYPE_STRING ? '"' : '[';
    for (int i = 0; i < list->count; i++) {
        if (i && type != TYPE_STRING) *out++ = ',';
        out = stpcpy(out, opening);
        out = write_item(format, rules, list_item(list, i), type == TYPE_INTS ? ',' : ' ', out);
        out = stpcpy(out, closing);
    }
    *out++ = type == TYPE_STRING ? '"' : ']';
    return out;
}

static char *write_json_map(const Format *format, Type type, const Map *map, char *out) {
    for (int row = 0; row < map->rows; row++) {
        *out++ = row ? ',' : '[';
        out = write_json_row(format, type, map, row, out);
    }
    *out++ = ']';
    return out;
}

static char *write_arguments(const Format *format, const Map *map, char *out) {
    const Field *field = format->fields;
    for (int i = 0; i < format->call.count; i++) {
        Type type = format->call.parameters[i].type;
        int meaning = field->meaning;
        int list = meaning - FIELD_LIST;

        if (meaning == FIELD_MAP)
            out = write_json_map(format, type, map, out);
        else if (field_is_list(meaning))
            out = write_json_list(format, type, &format->parts.lists[list], &map->lists[list], out);
        else if (type == TYPE_PAIR)
            out += snprintf(out, 2 * FIELD_BOUND, "[%d,%d]", map_field(format, map, meaning),
                            map_field(format, map, field[1].meaning));
        else
            out += snprintf(out, FIELD_BOUND, "%d", map_field(format, map, meaning));

        *out++ = '\n';
        field += type == TYPE_PAIR ? 2 : 1;
    }
    return out;
}

static char *write_list(const Format *format, const ListFormat *rules, const List *list,
                        char *out) {
    for (int i = 0; i < list->count; i++) {
        if (i && rules->layout == LIST_ON_ONE_LINE) *out++ = ' ';
        out = write_item(format, rules, list_item(list, i), ' ', out);
        if (rules->layout == LIST_IN_LINES) *out++ = '\n';
    }
    if (rules->layout != LIST_IN_LINES) *out++ = '\n';
    return out;
}

static char *write_fields(const Format *format, const Map *map, char *out) {
    for (int i = 0; i < format->field_count; i++) {
        Field field = format->fields[i];
        int list = field.meaning - FIELD_LIST;
        if (field.meaning == FIELD_MAP)
            out = write_rows(format, map, out);
        else if (field_is_list(field.meaning))
            out = write_list(format, &format->parts.lists[list], &map->lists[list], out);
        else
            out += snprintf(out, FIELD_BOUND, field.ends_line ? "%d\n" : "%d ",
                            map_field(format, map, field.meaning));
    }
    return out;
}

static char *write_map(const Format *format, const Map *map, char *out) {
    return format_is_call(format) ? write_arguments(format, map, out)
                                  : write_fields(format, map, out);
}

char *map_text(const Format *format, const Map *map) {
    char *text = memory_checked(malloc(map_text_bound(format, map)));
    char *end = write_map(format, map, text);
    *end = '\0';
    return text;
}

size_t input_write(const Format *format, const Input *input, char *out) {
    char *end = out;
    if (format->max_cases > 1 && format->framing == CASES_COUNTED)
        end += snprintf(end, FIELD_BOUND, "%d\n", input->count);

    for (int i = 0; i < input_written_cases(format, input); i++) {
        if (format->numbers_cases) end += snprintf(end, FIELD_BOUND, "%d\n", i + 1);
        end = write_map(format, &input->maps[MIN_OF(i, input->count - 1)], end);
    }

    if (format->framing == CASES_UNTIL_ZEROS) {
        for (const Field *field = format->fields; !field->ends_line; field++)
            end = stpcpy(end, "0 ");
        end = stpcpy(end, "0\n");
    }

    *end = '\0';
    return (size_t)(end - out);
}

char *input_text(const Format *format, const Input *input) {
    char *text = memory_zeroed(input_text_bound(format, input), 1);
    input_write(format, input, text);
    return text;
}

char *answers_text(const Format *format, const Answers *answers) {
    char *text = memory_zeroed((size_t)answers->count + 1, 2 * sizeof(AnswerText));
    char *end = text;
    for (int i = 0; i < answers->count; i++)
        end += snprintf(end, 2 * sizeof(AnswerText), "%s%s\n", format_prefix(format, i).text,
                        format_answer(format, answers->values[i]).text);
    return text;
}

void table_print(FILE *out, const Format *format, const Map *map, const int *table) {
    bool is_json = format_is_call(format);
    const char *next_row = is_json ? "],[" : "\n";
    const char *next_cell = is_json ? "," : " ";

    if (is_json) fputs("[[", out);
    for (int cell = 0; cell < map_size(map); cell++) {
        if (cell) fputs(cell % map->cols ? next_cell : next_row, out);
        if (table[cell] == NO_ROUTE)
            fputs(format->no_route, out);
        else
            fprintf(out, "%d", answer_number(table[cell]));
    }
    fputs(is_json ? "]]\n" : "\n", out);
}

void cells_print(FILE *out, const Format *format, const Map *map, const int *cells) {
    Map changed = {0};
    map_copy(&changed, map);
    for (int cell = 0; cell < map_size(map); cell++) {
        bool is_number = format->has_values && range_has(format->values, cells[cell]);
        changed.cells[cell] = (char)(is_number ? format->open : cells[cell]);
        if (is_number) changed.values[cell] = cells[cell];
        if (!is_number && cells[cell] >= 0 && cells[cell] <= 9) changed.cells[cell] += '0';
    }

    char *text = memory_checked(malloc(map_text_bound(format, &changed)));
    char *end = text;
    if (format_is_call(format)) {
        end = write_json_map(format, format_map_type(format), &changed, end);
        *end++ = '\n';
    } else {
        end = write_rows(format, &changed, end);
    }
    *end = '\0';

    fputs(text, out);
    free(text);
    map_free(&changed);
}
