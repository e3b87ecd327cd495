#include "fuzz/descriptor/statement_parts.h"

#include "fuzz/support/text.h"

static void add_column(const Format *format, Column column, char **text) {
    const char *line = column_is_vertical(column) ? "row" : "column";
    if (column_is_edge(column)) {
        text_append(text, "an edge of a %s (from 0)", line);
    } else if (column_is_coordinate(column)) {
        text_append(text, "a %s (from %d)", line, format->first_index);
    } else if (column.kind == COLUMN_NUMBER) {
        text_append(text, "a number (%d to %d)", column.range.least, column.range.most);
    } else {
        text_append(text, "one of");
        for (int i = column.range.least; i <= column.range.most; i++)
            text_append(text, " '%s'", format->parts.words[i]);
    }
}

static void add_list(const Format *format, const ListFormat *list, char **text) {
    static const char *const LAYOUTS[] = {[LIST_IN_LINES] = "one to a line",
                                          [LIST_ON_ONE_LINE] = "on one line",
                                          [LIST_AS_WORD] = "as one word"};
    text_append(text, "%d to %d items of %s, ", list->length.least, list->length.most, list->name);
    if (!format_is_call(format)) text_append(text, "%s, ", LAYOUTS[list->layout]);
    text_append(text, "each ");
    for (int i = 0; i < list->width; i++) {
        if (i) text_append(text, " and ");
        add_column(format, list->columns[i], text);
    }
}

void statement_add_part(const Format *format, int meaning, char **text) {
    const Parts *parts = &format->parts;
    if (meaning >= FIELD_CELL_COUNT)
        text_append(text, "the number of cells '%s'", format_field_name(format, meaning) + 1);
    else if (meaning >= FIELD_LENGTH)
        text_append(text, "the length of %s", parts->lists[meaning - FIELD_LENGTH].name);
    else
        add_list(format, &parts->lists[meaning - FIELD_LIST], text);
}

static void add_promises_of_list(const ListFormat *list, char **text) {
    static const char *const PROMISES[LIST_PROMISES] = {
        [LIST_DISTINCT] = "are distinct",
        [LIST_RISING] = "rise strictly in their first value",
        [LIST_RECTANGLES] = "are rectangles, each from its lower corner to its higher one",
        [LIST_ON_OPEN_GROUND] = "lie on open ground",
        [LIST_OFF_FIRST_CELL] = "are never the top left cell",
        [LIST_OFF_LAST_CELL] = "are never the bottom right cell"};
    for (ListPromise promise = 0; promise < LIST_PROMISES; promise++)
        if (list_promises(list, promise))
            text_append(text, " The items of %s %s.", list->name, PROMISES[promise]);
}

static void add_bounded_field(const Format *format, int meaning, char **text) {
    if (meaning >= FIELD_LIST)
        statement_add_part(format, meaning, text);
    else
        text_append(text, "%s%s", meaning <= FIELD_SIDE ? "the " : "",
                    format_field_name(format, meaning));
}

static void add_bound(const Format *format, Bound bound, char **text) {
    text_append(text, bound.bounded >= FIELD_LIST ? " On each map, " : " ");
    add_bounded_field(format, bound.bounded, text);
    text_append(text, " is at most ");
    if (bound.factor > 1) text_append(text, "%d times ", bound.factor);
    add_bounded_field(format, bound.by, text);
    text_append(text, ".");
}

static void add_line_of_cell(const char *line, int index, char **text) {
    if (index >= 0)
        text_append(text, "%s %d", line, index + 1);
    else
        text_append(text, "%s %d from the end", line, -index);
}

void statement_add_promises_of_parts(const Format *format, char **text) {
    const Parts *parts = &format->parts;
    for (int i = 0; i < parts->list_count; i++) add_promises_of_list(&parts->lists[i], text);
    for (int i = 0; i < parts->bound_count; i++) add_bound(format, parts->bounds[i], text);

    if (parts->border.code)
        text_append(text, " Every cell of the border is '%s'.",
                    cell_kind_text(format, parts->border).text);
    for (const FixedCell *cell = parts->fixed; cell < parts->fixed + parts->fixed_count; cell++) {
        add_line_of_cell(" The cell in row", cell->row, text);
        add_line_of_cell(", column", cell->col, text);
        text_append(text, " is '%s'.", cell_kind_text(format, cell->kind).text);
    }
}
