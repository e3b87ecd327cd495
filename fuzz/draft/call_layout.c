#include "fuzz/draft/call_layout.h"

#include "grid/memory.h"

#include <string.h>

typedef struct {
    const json_t *calls;
    int call_count;
    CallLayout *layout;
    char **texts; /* for each call */
    int slots;
} Writer;

static const json_t *argument_of(const Writer *writer, int call, int index) {
    const json_t *arguments =
        json_object_get(json_array_get(writer->calls, (size_t)call), "arguments");
    return json_array_get(arguments, (size_t)index);
}

/* TYPES for an empty list, which fits any list, and TYPE_VOID for a value of no known type. */
static Type type_of(const json_t *value) {
    if (json_is_integer(value)) return TYPE_INT;
    if (json_is_boolean(value)) return TYPE_BOOL;
    if (json_is_string(value)) return TYPE_STRING;
    if (!json_is_array(value)) return TYPE_VOID;

    const json_t *first = json_array_get(value, 0);
    if (!first) return TYPES;
    if (json_is_integer(first)) return TYPE_LIST;
    if (json_is_string(first)) return TYPE_STRINGS;
    return json_is_string(json_array_get(first, 0)) ? TYPE_CHARS : TYPE_INTS;
}

static Type type_in_all_calls(const Writer *writer, int index, bool reads_cells) {
    Type common = TYPES;
    bool is_always_two = reads_cells;
    for (int call = 0; call < writer->call_count; call++) {
        const json_t *value = argument_of(writer, call, index);
        Type own = type_of(value);
        if (own != TYPES && common != TYPES && own != common) return TYPE_VOID;

        if (own != TYPES) common = own;
        is_always_two &= json_array_size(value) == 2;
    }

    if (common == TYPE_LIST && is_always_two) return TYPE_PAIR;
    return common == TYPES || common == TYPE_BOOL ? TYPE_VOID : common;
}

/* The cells of a row, or the entries of an item. */
static int width_of(const json_t *row) {
    return (int)(json_is_string(row) ? json_string_length(row) : json_array_size(row));
}

static int extent_of(const json_t *table, Axis axis) {
    return axis == AXIS_ROWS ? (int)json_array_size(table) : width_of(json_array_get(table, 0));
}

/* The slot of a number other than `except` that is the table's extent in every call; or NO_SLOT. */
static int slot_of_extent(const Writer *writer, int table, Axis axis, int except) {
    for (int i = 0; i < writer->layout->count; i++) {
        const Argument *number = &writer->layout->arguments[i];
        bool fits = number->type == TYPE_INT && number->slot != except;
        for (int call = 0; fits && call < writer->call_count; call++)
            fits = json_integer_value(argument_of(writer, call, i)) ==
                   extent_of(argument_of(writer, call, table), axis);
        if (fits) return number->slot;
    }
    return NO_SLOT;
}

/* Short rows of numbers after a number that is not their count, as in f(height, width, cells), are
 * a list. So are strings with blanks. */
static bool could_be_map(const Writer *writer, int index) {
    Type type = writer->layout->arguments[index].type;
    if (type != TYPE_INTS && type != TYPE_CHARS && type != TYPE_STRINGS) return false;

    bool is_narrow = type == TYPE_INTS;
    for (int call = 0; call < writer->call_count; call++) {
        const json_t *table = argument_of(writer, call, index);
        const char *first_row = json_string_value(json_array_get(table, 0));
        if (!json_array_size(table) || (first_row && strchr(first_row, ' '))) return false;
        is_narrow &= extent_of(table, AXIS_COLS) <= MAX_COLUMNS;
    }

    bool follows_number = index > 0 && writer->layout->arguments[0].type == TYPE_INT;
    bool has_given_width = slot_of_extent(writer, index, AXIS_COLS, NO_SLOT) != NO_SLOT &&
                           slot_of_extent(writer, index, AXIS_ROWS, NO_SLOT) != NO_SLOT;
    return !is_narrow || !follows_number || has_given_width;
}

/* Writes a value as a program would read it, with blanks between the items of a list. */
// NOLINTNEXTLINE(misc-no-recursion): once, for the items
static void write_value(const json_t *value, char **text) {
    if (json_is_string(value)) text_append(text, "%s", json_string_value(value));
    if (json_is_integer(value)) text_append(text, "%lld", json_integer_value(value));

    for (size_t i = 0; i < json_array_size(value); i++) {
        write_value(json_array_get(value, i), text);
        text_append(text, " ");
    }
}

static bool add_section(Writer *writer, Section section) {
    Reading *reading = &writer->layout->reading;
    if (reading->count == MOST_SECTIONS) return false;
    reading->sections[reading->count++] = section;
    return true;
}

/* Neighbouring numbers share a line, since they may be coordinates. */
static bool write_number(Writer *writer, int index) {
    Argument *argument = &writer->layout->arguments[index];
    Reading *reading = &writer->layout->reading;
    bool follows_int = index > 0 && writer->layout->arguments[index - 1].type == TYPE_INT;
    bool continues_line = follows_int && argument->type == TYPE_INT;
    if (!continues_line && !add_section(writer, (Section){SECTION_NUMBERS})) return false;

    int width = argument->type == TYPE_PAIR ? 2 : 1;
    reading->sections[reading->count - 1].width += width;
    argument->slot = writer->slots;
    writer->slots += width;

    for (int call = 0; call < writer->call_count; call++) {
        text_append(&writer->texts[call], continues_line ? " " : "\n");
        write_value(argument_of(writer, call, index), &writer->texts[call]);
    }
    return true;
}

/* Adds a line with the table's height and width, or with the length of any other argument. */
static bool write_size(Writer *writer, int index, int numbers) {
    for (int call = 0; call < writer->call_count; call++) {
        const json_t *value = argument_of(writer, call, index);
        text_append(&writer->texts[call], "\n%d", width_of(value));
        if (numbers == 2) text_append(&writer->texts[call], " %d", extent_of(value, AXIS_COLS));
    }
    writer->slots += numbers;
    return add_section(writer, (Section){SECTION_NUMBERS, numbers});
}

static bool write_content(Writer *writer, int index, Section section) {
    bool has_lines = section.kind == SECTION_MAP || section.layout == LIST_IN_LINES;
    for (int call = 0; call < writer->call_count; call++) {
        const json_t *value = argument_of(writer, call, index);
        size_t lines = has_lines ? json_array_size(value) : 1;
        for (size_t line = 0; line < lines; line++) {
            text_append(&writer->texts[call], "\n");
            write_value(has_lines ? json_array_get(value, line) : value, &writer->texts[call]);
        }
    }
    writer->layout->arguments[index].section = writer->layout->reading.count;
    return add_section(writer, section);
}

static bool write_map(Writer *writer, int index) {
    int rows = slot_of_extent(writer, index, AXIS_ROWS, NO_SLOT);
    int cols = slot_of_extent(writer, index, AXIS_COLS, rows);
    if (cols == NO_SLOT && rows != NO_SLOT)
        cols = slot_of_extent(writer, index, AXIS_COLS, NO_SLOT);

    /* Sizes stand before their map. A number after it that equals one is taken for chance. */
    if (index == 0 || rows == NO_SLOT || cols == NO_SLOT) {
        rows = writer->slots;
        cols = rows + 1;
        if (!write_size(writer, index, 2)) return false;
    }

    Argument *map = &writer->layout->arguments[index];
    map->is_map = true;
    Section section = {SECTION_MAP, .length = {rows}, .cols = {cols},
                       .is_spaced = map->type != TYPE_STRINGS};
    return write_content(writer, index, section);
}

static int width_of_items(const Writer *writer, int index) {
    for (int call = 0; call < writer->call_count; call++) {
        const json_t *first = json_array_get(argument_of(writer, call, index), 0);
        if (json_is_array(first)) return width_of(first);
        if (json_is_string(first)) return 1 + text_count_of(json_string_value(first), " ");
    }
    return 1;
}

static bool write_list(Writer *writer, int index) {
    Type type = writer->layout->arguments[index].type;
    Section list = {SECTION_LIST, width_of_items(writer, index), {writer->slots}};
    if (type == TYPE_LIST) list.layout = LIST_ON_ONE_LINE;
    if (type == TYPE_STRING) list.layout = LIST_AS_WORD;

    return list.width <= MAX_COLUMNS && write_size(writer, index, 1) &&
           write_content(writer, index, list);
}

static bool is_number(const Argument *argument) {
    return argument->type == TYPE_INT || argument->type == TYPE_PAIR;
}

static bool write_arguments(Writer *writer) {
    CallLayout *layout = writer->layout;
    for (int i = 0; i < layout->count; i++)
        if (is_number(&layout->arguments[i]) && !write_number(writer, i)) return false;

    for (int i = 0; i < layout->count; i++) {
        if (is_number(&layout->arguments[i])) continue;

        bool is_map = reading_map(&layout->reading) < 0 && could_be_map(writer, i);
        bool is_written = is_map ? write_map(writer, i) : write_list(writer, i);
        if (!is_written) return false;
    }
    return true;
}

static bool find_types(const Writer *writer, bool reads_cells) {
    CallLayout *layout = writer->layout;
    while (argument_of(writer, 0, layout->count) && layout->count < MOST_SECTIONS) {
        Type type = type_in_all_calls(writer, layout->count, reads_cells);
        if (type == TYPE_VOID) return false;
        layout->arguments[layout->count++] = (Argument){type};
    }

    for (int call = 0; call < writer->call_count; call++)
        if (argument_of(writer, call, layout->count)) return false;
    return true;
}

bool call_layout_make(const json_t *calls, bool reads_cells, CallLayout *layout) {
    OWNED char **texts = memory_zeroed(json_array_size(calls), sizeof(char *));
    Writer writer = {calls, (int)json_array_size(calls), layout, texts};
    bool is_written = find_types(&writer, reads_cells) && write_arguments(&writer);

    for (int call = 0; call < writer.call_count; call++) {
        if (is_written) samples_add(&layout->samples, texts[call], NULL);
        free(texts[call]);
    }

    SampleCases cases = {0};
    bool fits = is_written && reading_apply(&layout->reading, &layout->samples, &cases);
    free(cases.items);
    return fits;
}

/* No function returns a table of characters, so such an output shows a map that was changed. */
static Type result_of(const json_t *calls) {
    for (size_t i = 0; i < json_array_size(calls); i++) {
        const json_t *result = json_object_get(json_array_get(calls, i), "result");
        Type type = result ? type_of(result) : TYPES;
        if (type != TYPES) return type == TYPE_CHARS ? TYPE_VOID : type;
    }
    return TYPE_INT;
}

char *call_layout_signature(const CallLayout *layout, const Drafting *drafting, const json_t *calls,
                            const char *name) {
    OWNED_STRINGS Strings parameters = {0};
    for (int i = 0; i < layout->count; i++) {
        const Argument *argument = &layout->arguments[i];
        const char *field = drafting->fields[argument->slot];
        const char *type = type_name(argument->type);
        if (argument->type == TYPE_PAIR && !text_ends_with(field, "_row")) return NULL;

        if (argument->type == TYPE_PAIR)
            strings_add(&parameters, "%.*s: %s", (int)strcspn(field, "_"), field, type);
        else if (argument->type == TYPE_INT)
            strings_add(&parameters, "%s: %s", field, type);
        else if (argument->is_map)
            strings_add(&parameters, "grid: %s", type);
        else
            strings_add(&parameters, "%s: %s",
                        drafting_list_name(&layout->reading, argument->section).text, type);
    }

    OWNED char *list = strings_join(&parameters, ", ");
    return text_format("%s(%s) -> %s", name, list, type_name(result_of(calls)));
}
