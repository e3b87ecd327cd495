#include "fuzz/mistakes/traits.h"

#include "grid/memory.h"

#include <stdlib.h>

static Traits when(bool condition, Traits traits) {
    return condition ? traits : 0;
}

static bool has_diagonal_move(const Format *format) {
    for (int i = 0; i < format->moves.count; i++)
        if (abs(format->moves.items[i].row * format->moves.items[i].col) == 1) return true;
    return false;
}

static Traits traits_of_rules(const Format *format) {
    return when(format->breaks.most, HAS_BREAKS) | when(format->source, HAS_HAZARD) |
           when(has_diagonal_move(format) && format_has_walls(format), HAS_DIAGONALS) |
           when(format->slides, HAS_SLIDES) | when(format->key_count, HAS_KEYS) |
           when(format->key_count > 1, HAS_MANY_KEYS) |
           when(format->collects && format->goal_kind != GOAL_ANYWHERE, HAS_ERRAND);
}

/* A bridge between islands crosses only sea, all at one cost. */
static Traits traits_of_costs(const Format *format) {
    CostKind kind = format->cost_kind;
    return when(kind == COST_MOVES, HAS_QUEUE) |
           when(kind != COST_MOVES && !format->islands.most, HAS_COSTS) |
           when(kind == COST_DIFFERENCE || kind == COST_TURNS, HAS_MOVE_COSTS) |
           when(kind == COST_TURNS, HAS_TURNS);
}

static Traits traits_of_ends(const Format *format) {
    int starts = format->start ? format_symbol(format, format->start)->count.most : 1;
    if (format->start_kind == FROM_FIRST_ROW || format->start_kind == FROM_EACH_CELL)
        starts = MAX_CELLS;
    if (format->islands.most) starts = format->islands.most;

    /* A route between two starts is as good either way. */
    bool has_rivals = starts > (format->goal_kind == GOAL_OTHER_START ? 2 : 1);
    bool is_diameter = format->answer_kind == ANSWER_DIAMETER;
    bool searches_again =
        format->goal_kind == GOAL_OTHER_START || is_diameter || format->answer_kind == ANSWER_DELAY;
    bool has_exits = format->goal_kind == GOAL_OUTSIDE;
    bool has_target =
        format->goal_kind != GOAL_NONE || (format->answer_kind == ANSWER_TABLE && format->start);
    bool fits_one_cell = format->extents[AXIS_ROWS].least == 1 &&
                         format->extents[AXIS_COLS].least == 1 && format->area.least == 1;

    Traits traits = has_exits ? when(format_steps_sideways(format), HAS_EXITS) : HAS_NO_EXITS;
    if (format->goal) traits |= HAS_MARKED_GOAL;
    if (format->may_wall_ends && format->start_kind == FROM_FIRST_CELL) traits |= HAS_WALLED_ENDS;
    if (!format->start && format->goal_kind == GOAL_LAST_CELL && fits_one_cell)
        traits |= HAS_ONE_CELL;

    if (has_rivals) traits |= HAS_RIVAL_STARTS;
    if (has_rivals && format->goal_kind == GOAL_NONE && !is_diameter) traits |= HAS_JOINT_STARTS;
    if (format->islands.most) traits |= HAS_ISLANDS;

    bool repeats_search =
        (has_rivals && format->leaves_start) || is_diameter || format->answer_kind == ANSWER_DELAY;
    if (repeats_search) traits |= HAS_REPEATED_SEARCH;
    if (!searches_again) traits |= HAS_ONE_SEARCH;
    if (has_target && !format->source) traits |= HAS_FIXED_TARGET;
    if (format->goal_kind != GOAL_NONE && format->cost_kind == COST_MOVES) traits |= HAS_EARLY_EXIT;
    return traits;
}

/* Without walls that stop him, the walker goes straight. With them, a winding route takes over half
 * of the cells. */
long traits_great_answer(const Format *format) {
    long across = format_longest_side(format) * 2L;
    long cells = format->area.most;
    bool winds = format_symbol(format, format->wall)->blocks && format_has_walls(format) &&
                 format->breaks.most < format_longest_side(format);

    long moves = winds ? cells / 2 : MIN_OF(across, cells);
    if (format->slides || format->cost_kind == COST_TURNS) moves = cells / 8;
    if (format->moves.count == 8 && !winds) moves /= 3;
    if (format->has_deadline) moves = MIN_OF(moves, format->deadline.most);

    if (!format->has_values) return moves;
    if (format->takes_greatest) return format->values.most;
    return format->values.most * moves;
}

static Traits traits_of_answers(const Format *format) {
    AnswerKind kind = format->answer_kind;
    bool has_lengths = kind != ANSWER_ANY_ROUTE && kind != ANSWER_REACHABLE;
    bool is_number = has_lengths && kind != ANSWER_TABLE;
    bool has_walls = format_has_walls(format);
    long great = traits_great_answer(format);
    bool has_no_route = !format->promises_route && kind != ANSWER_TABLE &&
                        (format_symbol(format, format->wall)->blocks && has_walls);

    Traits traits = 0;
    if (has_lengths) traits |= HAS_LENGTHS;
    if (is_number) traits |= HAS_NUMBER;
    if (format->answer_offset == 1) traits |= HAS_CELL_COUNT;
    if (has_no_route) traits |= HAS_NO_ROUTE;

    if (kind == ANSWER_DIAMETER) traits |= HAS_DIAMETER;
    if (format->goal_kind == GOAL_NONE) traits |= HAS_EVERY_DISTANCE;
    if (has_lengths || format->source || format->has_deadline) traits |= HAS_ORDER;
    if (is_number || kind == ANSWER_ANY_ROUTE) traits |= HAS_ANY_LENGTH;
    if (kind == ANSWER_FILL || (kind == ANSWER_TABLE && has_walls)) traits |= HAS_UNREACHED_CELLS;

    if (is_number && great > UINT8_MAX) traits |= HAS_BYTE_ANSWERS;
    if (is_number && great > INT16_MAX) traits |= HAS_SHORT_ANSWERS;
    return traits;
}

Traits traits_of(const Format *format) {
    bool has_two_sizes = !format_is_call(format) && format_has_field(format, FIELD_ROWS) &&
                         format_has_field(format, FIELD_COLS) && !format->is_square;
    return traits_of_rules(format) | traits_of_costs(format) | traits_of_ends(format) |
           traits_of_answers(format) | when(format->max_cases > 1, HAS_CASES) |
           when(!format->is_square, HAS_OBLONGS) | when(has_two_sizes, HAS_TWO_SIZES) |
           when(format_longest_side(format) >= 50 && format->cost_kind == COST_MOVES,
                HAS_WIDE_FRONTS);
}
