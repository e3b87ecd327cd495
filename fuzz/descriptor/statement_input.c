#include "fuzz/descriptor/statement_input.h"

#include "fuzz/descriptor/statement_parts.h"
#include "fuzz/problem/pair.h"
#include "fuzz/support/text.h"

static void describe_field(const Format *format, int meaning, char **text) {
    if (meaning >= FIELD_LIST) {
        statement_add_part(format, meaning, text);
        return;
    }

    Range range = format_field_range(format, meaning);
    text_append(text, "%s%s", meaning < FIELD_MAP ? "its " : "",
                format_field_name(format, meaning));
    if (meaning >= FIELD_NUMBER && format->numbers[meaning - FIELD_NUMBER].is_within_cells)
        text_append(text, " (%d to the number of cells)", range.least);
    else if (meaning >= FIELD_START_ROW && meaning <= FIELD_GOAL_COL)
        text_append(text, " (from %d)", range.least);
    else if (meaning != FIELD_MAP)
        text_append(text, " (%d to %d)", range.least, range.most);
}

static void describe_header(const Format *format, char **text) {
    static const char *const framings[] = {
        "The input opens with the number of maps, 1 to %d. ",
        "The input has 1 to %d maps, and ends with zeros in the place of a header. ",
        "The input has 1 to %d maps, one after another. ",
        "The input has exactly %d maps, one after another. "};

    if (format->max_cases > 1 || format->framing == CASES_UNTIL_ZEROS)
        text_append(text, framings[format->framing], format->max_cases);
    if (format->numbers_cases) text_append(text, "A line with its number precedes each map. ");

    /* The rows are described apart if they come last, as they usually do. */
    text_append(text, "A map opens with ");
    for (int i = 0; i < format->field_count; i++) {
        int meaning = format->fields[i].meaning;
        if (meaning == FIELD_MAP && i && i == format->field_count - 1) break;
        if (i) text_append(text, format->fields[i - 1].ends_line ? ", on a new line " : ", then ");
        describe_field(format, meaning, text);
    }
    if (!format_has_field(format, FIELD_MAP)) return;

    text_append(text, ". Its rows follow");
    if (format_has_layers(format)) text_append(text, ", layer by layer");
    if (format->has_layer_gaps) text_append(text, ", with a blank line after each layer");
    if (format->is_spaced) text_append(text, ", with a blank between cells");
}

static void describe_call(const Format *format, char **text) {
    const Call *call = &format->call;
    text_append(text, "Write the function %s(", call->name);
    for (int i = 0; i < call->count; i++)
        text_append(text, "%s%s: %s", i ? ", " : "", call->parameters[i].name,
                    type_name(call->parameters[i].type));
    text_append(text, ") -> %s. ", type_name(call->result));

    if (call->result == TYPE_VOID) text_append(text, "It changes its map in place. ");
    if (call->has_free_order) text_append(text, "The items of its result may come in any order. ");
    text_append(text, "%s. A map has ",
                call->site == SITE_LEETCODE ? "One process makes many calls"
                                            : "Each call has a process of its own");

    describe_field(format, FIELD_ROWS, text);
    text_append(text, " and ");
    describe_field(format, FIELD_COLS, text);

    for (int i = 0; i < format->field_count; i++) {
        if (format->fields[i].meaning <= FIELD_SIDE || format->fields[i].meaning == FIELD_MAP)
            continue;
        text_append(text, ", and ");
        describe_field(format, format->fields[i].meaning, text);
    }
}

/* Such as "2 to 5" or "at least 1". */
static ShortText count_text(Range count) {
    ShortText text;
    snprintf(text.text, sizeof text.text, count.most == MAX_CELLS ? "at least %d" : "%d to %d",
             count.least, count.most);
    return text;
}

static void describe_end(const Format *format, char code, const char *role, char **text) {
    const Symbol *symbol = format_symbol(format, code);
    if (!symbol->text[0]) return;
    if (symbol->count.least == 1 && symbol->count.most == 1)
        text_append(text, ", one '%s' the %s", symbol->text, role);
    else
        text_append(text, ", '%s' a %s (%s)", symbol->text, role, count_text(symbol->count).text);
}

static void describe_cells(const Format *format, char **text) {
    if (format->has_values)
        text_append(text, ": a cell is a number from %d to %d", format->values.least,
                    format->values.most);
    else
        text_append(text, ": '%s' is open", format_symbol(format, format->open)->text);
    if (format_has_walls(format))
        text_append(text, " and '%s' a wall", format_symbol(format, format->wall)->text);
    if (format->source)
        text_append(text, ", '%s' a source", format_symbol(format, format->source)->text);
    describe_end(format, format->start, "start", text);
    describe_end(format, format->goal, "goal", text);

    /* Then the counts: of each further symbol, and of walls and sources if they are bounded. */
    bool has_counts = false;
    for (const char *code = format->codes + 1; *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        bool is_bounded = symbol->count.least || symbol->count.most < MAX_CELLS;
        bool is_ground = (*code == format->wall && symbol->text[0]) || *code == format->source;
        bool is_further = code >= format_others(format);
        if (!is_further && !(is_ground && is_bounded)) continue;

        text_append(text, "%s %s of '%s'", has_counts ? "," : "; there are",
                    is_bounded ? count_text(symbol->count).text : "any number", symbol->text);
        has_counts = true;
    }
}

static void describe_promises(const Format *format, char **text) {
    long cells = 1;
    for (Axis axis = 0; axis < AXES; axis++) cells *= format->extents[axis].most;
    if (format->is_square) text_append(text, " A map is square.");
    if (format->area.least > 1 || format->area.most < cells)
        text_append(text, " It has %d to %d cells.", format->area.least, format->area.most);

    if (format->is_permutation)
        text_append(text, " Its values count up from %d, each once.", format->values.least);
    if (format->islands.most)
        text_append(text, " %s that share a side form an island, and there are %s of those.",
                    format->start ? "Starts" : "Cells other than walls",
                    count_text(format->islands).text);
    if (format->has_no_lakes) text_append(text, " No island has a lake.");

    Range open = format_symbol(format, format->open)->count;
    if (open.least || open.most < MAX_CELLS)
        text_append(text, " The number of %s is %s.", format->has_values ? "values" : "open cells",
                    count_text(open).text);
    if (format->pairs_keys)
        text_append(text, " It has the first few keys, each with its door, and no others.");
    if (format->has_ground) text_append(text, " Some cell is no wall.");
}

char *statement_input_text(const Format *format) {
    char *text = NULL;
    const char *corner = format->may_wall_ends ? "which may be a wall" : "which is open";
    if (format_is_call(format))
        describe_call(format, &text);
    else
        describe_header(format, &text);
    if (format_has_field(format, FIELD_MAP)) describe_cells(format, &text);
    text_append(&text, ".");

    describe_promises(format, &text);
    statement_add_promises_of_parts(format, &text);

    /* A pair's own task says where routes begin and end. */
    const Pair *pair = pair_of(format);
    if (pair && pair->solver->promise)
        text_append(&text, " On each map, %s.", pair->solver->promise);
    if (pair) return text;

    if (format->start_kind == FROM_FIRST_CELL)
        text_append(&text, " The start is the top left cell, %s.", corner);
    if (format->start_kind == FROM_FIRST_ROW)
        text_append(&text, " Any cell of the first row but a wall is a start.");
    if (format->goal_kind == GOAL_LAST_CELL)
        text_append(&text, " The goal is the bottom right cell, %s.", corner);
    return text;
}
