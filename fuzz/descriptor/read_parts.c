/* The keys for what an input has besides its map and its named numbers. */
#include "fuzz/descriptor/reader.h"
#include "grid/list.h"
#include "grid/memory.h"
#include "grid/parser.h"

#include <string.h>

static bool add_word(Reader *reader, const char *text, Column *column) {
    Parts *parts = &reader->format.parts;
    if (!text || !text_matches(text, "^[!-~]{1,7}$") || strchr(text, '\n'))
        return refuse(reader, "a word is 1 to 7 visible ASCII characters");
    if (parts->word_count == MAX_WORDS) return refuse(reader, "at most %d words in all", MAX_WORDS);
    for (int i = column->range.least; i < parts->word_count; i++)
        if (text_equal(parts->words[i], text)) return refuse(reader, "'%s' stands twice", text);

    column->range.most = parts->word_count++;
    snprintf(parts->words[column->range.most], sizeof parts->words[0], "%s", text);
    return true;
}

/* Either a list of words, or {"letters": TEXT}. */
static bool as_words(Reader *reader, const json_t *value, Column *column) {
    *column = (Column){COLUMN_WORD, {reader->format.parts.word_count}};
    const char *letters = json_string_value(json_object_get(value, "letters"));
    if (json_is_object(value) && (!letters || !*letters || json_object_size(value) > 1))
        return refuse(reader, "expected letters, such as {\"letters\": \"UDLR\"}");

    for (; letters && *letters; letters++)
        if (!add_word(reader, (char[]){*letters, '\0'}, column)) return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_word(reader, json_string_value(json_array_get(value, i)), column)) return false;
    return true;
}

static bool as_column(Reader *reader, const json_t *value, Column *column) {
    if (json_is_object(value) || json_is_string(json_array_get(value, 0)))
        return as_words(reader, value, column);
    if (!json_is_string(value))
        return as_range(reader, value, -LARGEST_NUMBER, LARGEST_NUMBER, &column->range);

    int index = 0;
    if (!as_choice(reader, value, "row col row-edge col-edge", &index)) return false;
    column->kind = (ColumnKind)(COLUMN_ROW + index);
    return true;
}

static bool as_columns(Reader *reader, const json_t *value, ListFormat *list) {
    if (json_array_size(value) < 1 || json_array_size(value) > MAX_COLUMNS)
        return refuse(reader, "\"columns\" of %s is a list of 1 to %d", list->name, MAX_COLUMNS);

    list->width = (int)json_array_size(value);
    for (int i = 0; i < list->width; i++)
        if (!as_column(reader, json_array_get(value, (size_t)i), &list->columns[i])) return false;
    return true;
}

static bool as_list_promises(Reader *reader, const json_t *value, ListFormat *list) {
    if (value && !json_is_array(value))
        return refuse(reader, "\"promises\" of %s is a list", list->name);
    for (size_t i = 0; i < json_array_size(value); i++) {
        int promise = 0;
        if (!as_choice(reader, json_array_get(value, i), LIST_PROMISE_WORDS, &promise))
            return false;
        list->promises |= 1U << promise;
    }
    return true;
}

static bool is_made_of_letters(const Parts *parts, const ListFormat *list) {
    Column column = list->columns[0];
    if (list->width > 1 || column.kind != COLUMN_WORD) return false;
    for (int i = column.range.least; i <= column.range.most; i++)
        if (parts->words[i][1]) return false;
    return true;
}

static bool check_list(Reader *reader, const ListFormat *list) {
    int edges = 0;
    int coordinates = 0;
    for (int i = 0; i < list->width; i++) {
        edges += column_is_edge(list->columns[i]);
        coordinates += column_is_coordinate(list->columns[i]);
    }
    bool has_cell = list_coordinate(list, true, 0) >= 0 && list_coordinate(list, false, 0) >= 0;
    bool has_corners = list_coordinate(list, true, 1) >= 0 && list_coordinate(list, false, 1) >= 0;

    if (edges && edges < coordinates) return refuse(reader, "%s mixes cells and edges", list->name);

    /* The promises from this one on are about the cell that an item names. */
    bool promises_of_cells = list->promises >> LIST_ON_OPEN_GROUND;
    if (promises_of_cells && (!has_cell || edges))
        return refuse(reader, "%s needs a \"row\" and a \"col\" for its promises", list->name);
    if (list_promises(list, LIST_RECTANGLES) && !has_corners)
        return refuse(reader, "rectangles need two rows and two columns, which %s lacks",
                      list->name);
    if (list->layout == LIST_AS_WORD && !is_made_of_letters(&reader->format.parts, list))
        return refuse(reader, "%s is a word, so it has one column, of letters", list->name);
    return true;
}

static bool read_list(Reader *reader, const char *name, json_t *value) {
    Format *format = &reader->format;
    if (!text_matches(name, NAME_PATTERN) || strchr(name, '\n') || meaning_of(format, name) >= 0)
        return refuse(reader, "\"%s\" cannot name a list", name);

    ListFormat *list = &format->parts.lists[format->parts.list_count++];
    snprintf(list->name, sizeof list->name, "%s", name);
    snprintf(list->length_name, sizeof list->length_name, "#%s", name);

    json_t *length = NULL;
    json_t *columns = NULL;
    json_t *layout = NULL;
    json_t *promises = NULL;
    if (json_unpack(value, "{so so s?o s?o !}", "length", &length, "columns", &columns, "layout",
                    &layout, "promises", &promises) != 0)
        return refuse(reader,
                      "%s has \"length\" and \"columns\", and besides only \"layout\" and "
                      "\"promises\"",
                      name);

    int index = LIST_IN_LINES;
    if (layout && !as_choice(reader, layout, "lines one-line word", &index)) return false;
    list->layout = (ListLayout)index;
    return as_range(reader, length, 0, MAX_ITEMS, &list->length) &&
           as_columns(reader, columns, list) && as_list_promises(reader, promises, list) &&
           check_list(reader, list);
}

bool read_lists(Reader *reader) {
    if (!has(reader, "lists")) return true;
    if (!json_is_object(reader->value) || json_object_size(reader->value) > MAX_LISTS)
        return refuse(reader, "expected an object with at most %d lists", MAX_LISTS);

    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(reader->value, name, value) {
        if (!read_list(reader, name, value)) return false;
    }
    return true;
}

int part_meaning_of(Format *format, const char *name) {
    Parts *parts = &format->parts;
    for (int i = 0; i < parts->list_count; i++) {
        if (text_equal(name, parts->lists[i].name)) return FIELD_LIST + i;
        if (text_equal(name, parts->lists[i].length_name)) return FIELD_LENGTH + i;
    }
    for (int i = 0; i < parts->counted_kinds; i++)
        if (text_equal(name, parts->cell_counts[i].name)) return FIELD_CELL_COUNT + i;

    bool counts_cells = name[0] == '#' && strlen(name) < sizeof parts->cell_counts->name;
    if (!counts_cells || parts->counted_kinds == MAX_COUNTS) return meaning_of(format, name);

    CellCount *added = &parts->cell_counts[parts->counted_kinds];
    snprintf(added->name, sizeof added->name, "%s", name);
    return FIELD_CELL_COUNT + parts->counted_kinds++;
}

static bool can_be_ceiling(int meaning) {
    if (meaning < FIELD_NUMBER) return meaning >= 0 && meaning <= FIELD_SIDE;
    return field_is_number(meaning);
}

/* `limit` is a name, perhaps after a factor as in "2*side". */
static bool read_bound(Reader *reader, const char *name, const char *limit) {
    Format *format = &reader->format;
    Bound bound = {part_meaning_of(format, name), -1, 1};
    bool is_number = bound.bounded >= FIELD_NUMBER && bound.bounded < FIELD_LIST;
    if (!is_number && bound.bounded < FIELD_CELL_COUNT)
        return refuse(reader, "\"%s\" is not a name from \"numbers\", or a count such as \"#1\"",
                      name);

    OWNED char *factor = limit ? text_match(limit, "^([1-9][0-9]{0,3})\\*") : NULL;
    if (factor) bound.factor = (int)strtol(factor, NULL, 10);
    if (limit) bound.by = part_meaning_of(format, factor ? limit + strlen(factor) + 1 : limit);
    if (!can_be_ceiling(bound.by))
        return refuse(
            reader,
            "%s can be at most another number, a size such as \"rows\" or \"2*rows\", or a "
            "count such as \"#1\"",
            name);

    format->parts.bounds[format->parts.bound_count++] = bound;
    return true;
}

static bool read_bounds(Reader *reader) {
    if (has(reader, "at_most") && !json_is_object(reader->value))
        return refuse(reader, "expected an object, such as {\"low\": \"high\"}");

    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(reader->value, name, value) {
        if (!read_bound(reader, name, json_string_value(value))) return false;
    }
    return true;
}

static bool as_cell_kind(const Reader *reader, const char *text, CellKind *kind) {
    kind->code = (unsigned char)cell_from_text(&reader->format, text, strlen(text), &kind->value);
    return kind->code || refuse(reader, "no cell is written '%s'", text);
}

static bool as_fixed_kind(const Reader *reader, const json_t *value, CellKind *kind) {
    const Format *format = &reader->format;
    char text[16];
    if (!as_text(reader, value, text, sizeof text) || !as_cell_kind(reader, text, kind))
        return false;
    if (format_has_layers(format)) return refuse(reader, "it needs a map without layers");

    return kind->code == format->open || kind->code == format->wall ||
           refuse(reader, "what is fixed is open ground, a wall or one of the \"values\"");
}

static bool read_border(Reader *reader) {
    Format *format = &reader->format;
    if (!has(reader, "border")) return true;
    if (!as_fixed_kind(reader, reader->value, &format->parts.border)) return false;

    bool has_inside =
        format->extents[AXIS_ROWS].least >= 3 && format->extents[AXIS_COLS].least >= 3;
    return has_inside || refuse(reader, "it needs sides of at least 3");
}

/* The cell must lie on the smallest map too. */
static bool as_fixed_cell(const Reader *reader, const json_t *value, FixedCell *cell) {
    int rows = reader->format.extents[AXIS_ROWS].least;
    int cols = reader->format.extents[AXIS_COLS].least;
    if (json_array_size(value) != 3)
        return refuse(reader,
                      "a cell is its row, its column and what it holds, such as [0, 1, \".\"]");

    return as_integer(reader, json_array_get(value, 0), -rows, rows - 1, &cell->row) &&
           as_integer(reader, json_array_get(value, 1), -cols, cols - 1, &cell->col) &&
           as_fixed_kind(reader, json_array_get(value, 2), &cell->kind);
}

static bool read_fixed_cells(Reader *reader) {
    Parts *parts = &reader->format.parts;
    if (!has(reader, "fixed")) return true;
    if (!json_is_array(reader->value) || json_array_size(reader->value) > MAX_FIXED_CELLS)
        return refuse(reader, "expected a list of at most %d cells", MAX_FIXED_CELLS);

    parts->fixed_count = (int)json_array_size(reader->value);
    for (int i = 0; i < parts->fixed_count; i++) {
        const json_t *cell = json_array_get(reader->value, (size_t)i);
        if (!as_fixed_cell(reader, cell, &parts->fixed[i])) return false;
    }
    return true;
}

static bool has_only_numbers(const ListFormat *list) {
    for (int i = 0; i < list->width; i++)
        if (list->columns[i].kind == COLUMN_WORD) return false;
    return true;
}

static bool fits_type(const Parts *parts, const ListFormat *list, Type type) {
    switch (type) {
    case TYPE_LIST: return has_only_numbers(list) && list->width == 1;
    case TYPE_INTS: return has_only_numbers(list);
    case TYPE_STRING: return is_made_of_letters(parts, list);
    default: return type == TYPE_STRINGS;
    }
}

static bool check_list_argument(Reader *reader, int index) {
    const Format *format = &reader->format;
    const ListFormat *list = &format->parts.lists[index];
    reader->key = "lists";
    for (int i = 0; i < format->parts.word_count; i++)
        if (strpbrk(format->parts.words[i], "\"'\\"))
            return refuse(reader, "a function's words hold no quotation mark or backslash");

    reader->key = "function";
    for (int i = 0; i < format->call.count; i++) {
        const Parameter *parameter = &format->call.parameters[i];
        if (!text_equal(parameter->name, list->name)) continue;

        return fits_type(&format->parts, list, parameter->type) ||
               refuse(reader,
                      "%s does not fit the type %s: a list is one column of numbers, ints "
                      "are any columns of numbers, a string is letters, and strings are anything",
                      list->name, type_name(parameter->type));
    }
    return refuse(reader, "it lacks the argument %s", list->name);
}

static bool check_list_fields(Reader *reader, int index) {
    const Format *format = &reader->format;
    const ListFormat *list = &format->parts.lists[index];
    bool has_length = false;
    reader->key = "header";

    for (int i = 0; i < format->field_count; i++) {
        has_length |= format->fields[i].meaning == FIELD_LENGTH + index;
        if (format->fields[i].meaning != FIELD_LIST + index) continue;

        bool tells_own_length = list->layout != LIST_IN_LINES && list->length.least > 0 &&
                                !format_has_field(format, FIELD_LENGTH + index);
        bool has_fixed_length =
            range_size(list->length) == 1 && !format_has_field(format, FIELD_LENGTH + index);
        return has_length || tells_own_length || has_fixed_length ||
               refuse(reader,
                      "{%s} needs {%s} before it, unless it is one line that is never empty",
                      list->name, list->length_name);
    }
    return refuse(reader, "it lacks {%s}", list->name);
}

bool read_parts(Reader *reader) {
    Format *format = &reader->format;
    Parts *parts = &format->parts;
    if (parts->list_count && format_has_layers(format)) {
        reader->key = "lists";
        return refuse(reader, "they do not go with layers");
    }

    /* Each list must stand somewhere in the input. */
    for (int i = 0; i < parts->list_count; i++) {
        bool is_placed =
            format_is_call(format) ? check_list_argument(reader, i) : check_list_fields(reader, i);
        if (!is_placed) return false;
    }
    if (!read_bounds(reader) || !read_border(reader) || !read_fixed_cells(reader)) return false;

    /* A count was named as "#SYMBOL" before the symbols were known, so it is looked up now. */
    for (int i = 0; i < parts->counted_kinds; i++) {
        CellCount *count = &parts->cell_counts[i];
        reader->key = format_has_field(format, FIELD_CELL_COUNT + i) ? "header" : "at_most";
        if (!as_cell_kind(reader, count->name + 1, &count->kind)) return false;
    }

    reader->key = "at_most";
    for (int i = 0; i < parts->bound_count; i++) {
        int counted = parts->bounds[i].bounded - FIELD_CELL_COUNT;
        if (counted >= 0 && parts->cell_counts[counted].kind.code == format->open)
            return refuse(reader, "neither open ground nor one of the \"values\" can be bounded");
    }
    return true;
}
