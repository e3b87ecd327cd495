#include "grid/format.h"

#include "grid/memory.h"

#include <stdio.h>
#include <string.h>

bool format_has_parts(const Format *format) {
    const Parts *parts = &format->parts;
    return parts->list_count || parts->counted_kinds || parts->bound_count ||
           parts_fix_cells(parts);
}

bool format_has_field(const Format *format, int meaning) {
    for (int i = 0; i < format->field_count; i++)
        if (format->fields[i].meaning == meaning) return true;
    return false;
}

Type format_map_type(const Format *format) {
    const Field *field = format->fields;
    for (int i = 0; i < format->call.count; i++) {
        Type type = format->call.parameters[i].type;
        if (field->meaning == FIELD_MAP) return type;
        field += type == TYPE_PAIR ? 2 : 1;
    }
    return TYPE_VOID;
}

Range format_field_range(const Format *format, int meaning) {
    if (meaning >= FIELD_CELL_COUNT) return (Range){0, format->area.most};
    if (meaning >= FIELD_LENGTH) return format->parts.lists[meaning - FIELD_LENGTH].length;
    if (meaning >= FIELD_LIST) return format->parts.lists[meaning - FIELD_LIST].length;
    if (meaning >= FIELD_NUMBER) return format->numbers[meaning - FIELD_NUMBER].range;
    if (meaning <= FIELD_SIDE) return format->extents[meaning == FIELD_SIDE ? AXIS_ROWS : meaning];

    /* What is left is a coordinate of the start or the goal. */
    bool is_row = meaning == FIELD_START_ROW || meaning == FIELD_GOAL_ROW;
    int extent = format->extents[is_row ? AXIS_ROWS : AXIS_COLS].most;
    return (Range){format->first_index, format->first_index + extent - 1};
}

const char *format_field_name(const Format *format, int meaning) {
    static const char *const names[] = {"height",   "width",       "layers",
                                        "side",     "start row",   "start column",
                                        "goal row", "goal column", "the rows"};
    const Parts *parts = &format->parts;
    if (meaning >= FIELD_CELL_COUNT) return parts->cell_counts[meaning - FIELD_CELL_COUNT].name;
    if (meaning >= FIELD_LENGTH) return parts->lists[meaning - FIELD_LENGTH].length_name;
    if (meaning >= FIELD_LIST) return parts->lists[meaning - FIELD_LIST].name;
    return meaning < FIELD_NUMBER ? names[meaning] : format->numbers[meaning - FIELD_NUMBER].name;
}

PartText bound_text(const Format *format, Bound bound) {
    PartText part;
    const char *name = format_field_name(format, bound.by);
    if (bound.factor == 1)
        snprintf(part.text, sizeof part.text, "%s", name);
    else
        snprintf(part.text, sizeof part.text, "%d*%s", bound.factor, name);
    return part;
}

PartText cell_kind_text(const Format *format, CellKind kind) {
    PartText part;
    const char *symbol = format_symbol(format, (char)kind.code)->text;
    if (*symbol)
        snprintf(part.text, sizeof part.text, "%s", symbol);
    else
        snprintf(part.text, sizeof part.text, "%d", kind.value);
    return part;
}

static bool are_side_moves(const Format *format, const Moves *moves) {
    static const Move sides[] = {SIDE_MOVES, {0, 0, -1}, {0, 0, 1}};
    for (int i = 0; i < MIN_OF(moves->count, COUNT_OF(sides)); i++) {
        Move move = moves->items[i];
        Move side = sides[i];
        bool goes_there = move.row == side.row && move.col == side.col && move.layer == side.layer;
        if (!goes_there || move.is_limited) return false;
    }
    return moves->count == (format_has_layers(format) ? 6 : 4);
}

bool format_steps_sideways(const Format *format) {
    return are_side_moves(format, &format->moves) && !format->slides;
}

/* A map has exactly one cell with that code. */
static bool is_single(const Format *format, char code) {
    return format_is_marker(format, code) && format_symbol(format, code)->count.least == 1;
}

bool format_is_classic(const Format *format) {
    bool has_one_start = format_opens_first_cell(format) || is_single(format, format->start);
    bool has_one_goal = format_opens_last_cell(format) || is_single(format, format->goal) ||
                        format->goal_kind == GOAL_OUTSIDE;
    bool steps_plainly = format_steps_sideways(format) &&
                         are_side_moves(format, &format->spreads) && format->period == 1 &&
                         !format_has_layers(format);
    bool has_plain_cells = !format->has_values && !*format_others(format);
    bool asks_for_moves = format->cost_kind == COST_MOVES && !format->has_deadline &&
                          format->answer_kind != ANSWER_DELAY;
    bool has_plain_ends =
        has_one_start && has_one_goal && !format->leaves_start && !format->wins_tie_on_goal;
    return has_plain_ends && steps_plainly && has_plain_cells && asks_for_moves;
}

long format_least_cells(const Format *format) {
    long symbols = 0;
    for (const char *code = format->codes; *code; code++)
        symbols += format_symbol(format, *code)->count.least;
    if (symbols) symbols += format_opens_first_cell(format) + format_opens_last_cell(format);

    long with_sea_between_islands = 2L * format->islands.least - 1;
    return MAX_OF(MAX_OF(symbols, 1), with_sea_between_islands);
}

static bool ranges_equal(Range a, Range b) {
    return a.least == b.least && a.most == b.most;
}

static bool cells_read_alike(const Format *a, const Format *b) {
    for (const char *code = a->codes; *code; code++) {
        const Symbol *left = format_symbol(a, *code);
        const Symbol *right = format_symbol(b, *code);
        if (strcmp(left->text, right->text) != 0 || !ranges_equal(left->count, right->count))
            return false;
    }

    bool have_same_roles =
        strcmp(a->codes, b->codes) == 0 && a->source == b->source && a->start == b->start;
    bool have_same_values = a->has_values == b->has_values && ranges_equal(a->values, b->values);
    return have_same_roles && have_same_values && a->is_spaced == b->is_spaced;
}

static bool fields_read_alike(const Format *a, const Format *b) {
    for (int i = 0; i < a->field_count; i++) {
        Field field = a->fields[i];
        Field other = b->fields[i];
        if (field.meaning != other.meaning || field.ends_line != other.ends_line) return false;

        Range range = format_field_range(a, field.meaning);
        if (!ranges_equal(range, format_field_range(b, field.meaning))) return false;
    }

    bool have_same_cases = a->max_cases == b->max_cases && a->framing == b->framing &&
                           a->numbers_cases == b->numbers_cases;
    return a->field_count == b->field_count && have_same_cases && a->call.site == b->call.site;
}

bool format_reads_alike(const Format *a, const Format *b) {
    for (Axis axis = 0; axis < AXES; axis++)
        if (!ranges_equal(a->extents[axis], b->extents[axis])) return false;
    if (!ranges_equal(a->area, b->area) || a->is_square != b->is_square) return false;
    if (!cells_read_alike(a, b) || !fields_read_alike(a, b)) return false;

    bool have_same_ends = a->start_kind == b->start_kind && a->goal_kind == b->goal_kind &&
                          a->may_wall_ends == b->may_wall_ends;
    bool have_same_islands =
        ranges_equal(a->islands, b->islands) && a->has_no_lakes == b->has_no_lakes;
    bool have_same_promises = a->is_permutation == b->is_permutation &&
                              a->pairs_keys == b->pairs_keys && a->has_ground == b->has_ground &&
                              a->promises_route == b->promises_route;
    return have_same_ends && have_same_islands && have_same_promises &&
           memcmp(&a->parts, &b->parts, sizeof a->parts) == 0;
}

const char *format_hazard_noun(const Format *format) {
    const char *blank = strchr(format->hazard, ' ');
    return blank ? blank + 1 : format->hazard;
}

const char *type_name(Type type) {
    static const char *const names[TYPES] = {"int",     "bool", "pair",   "ints", "chars",
                                             "strings", "list", "string", "void"};
    return names[type];
}
