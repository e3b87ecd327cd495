/* The slips in one move of the walker. */
#include "fuzz/mistakes/plain_state.h"

#include <stdlib.h>

static bool skips_line(const Plain *plain, Axis axis, int line, int lines) {
    const Beliefs *beliefs = plain->beliefs;
    if (line == 0 && beliefs->skips_first[axis]) return true;
    if (line != lines - 1) return false;
    return beliefs->skips_last[axis] ||
           (beliefs->lacks_room[axis] && lines == plain->format->extents[axis].most);
}

bool plain_believes_inside(const Plain *plain, Position at) {
    int rows = plain->course.height;
    int cols = plain->map.cols;
    if (course_cell(&plain->course, at) < 0) return false;
    if (plain_slips(plain, SLIP_ROW_AGAINST_WIDTH) && at.row >= cols) return false;
    if (plain_slips(plain, SLIP_COLUMN_AGAINST_HEIGHT) && at.col >= rows) return false;

    return !skips_line(plain, AXIS_ROWS, at.row, rows) &&
           !skips_line(plain, AXIS_COLS, at.col, cols) &&
           !skips_line(plain, AXIS_LAYERS, at.layer, plain->map.further_layers + 1);
}

static bool is_wall(const Plain *plain, Position at) {
    return plain_ground(plain, at) == plain->format->wall;
}

static bool squeezes(const Plain *plain, Position from, Move move) {
    return abs(move.row * move.col) == 1 &&
           is_wall(plain, position_after(from, (Move){move.row})) &&
           is_wall(plain, position_after(from, (Move){0, move.col}));
}

static bool is_overtaken(const Plain *plain, const Step *from) {
    int next_tick = from->state.cost + plain->course.delay + 1;
    return plain->hazard[plain_index(plain, from->at)] <= next_tick;
}

static bool may_move(const Plain *plain, const Step *from, int way) {
    if (plain->beliefs->lacks_move[way]) return false;
    if (plain_slips(plain, SLIP_CANNOT_LEAVE) && is_overtaken(plain, from)) return false;
    if (plain_slips(plain, SLIP_STRAIGHT_THROUGH) && way != from->way && is_wall(plain, from->at))
        return false;
    return !plain_slips(plain, SLIP_NO_SQUEEZE) ||
           !squeezes(plain, from->at, plain->format->moves.items[way]);
}

static Position aim(const Plain *plain, Position from, Move move) {
    Position to = position_after(from, move);
    if (plain_slips(plain, SLIP_ROWS_WRAP) && (to.col < 0 || to.col >= plain->map.cols)) {
        int side = to.col < 0 ? -1 : 1;
        to.row += side;
        to.col -= side * plain->map.cols;
    }
    return position_wrapped(plain, to);
}

bool plain_beats_hazard(const Plain *plain, const Step *step) {
    if (!plain->format->source) return true;
    char ground = plain->map.cells[step->state.cell];
    int arrival = plain->hazard[plain_index(plain, step->at)];
    if (ground == plain->format->source && !plain_forgets_sources(plain, true))
        return plain_slips(plain, SLIP_STEPS_ON_SOURCE);
    if (plain_slips(plain, SLIP_UNREACHED_IS_ZERO) && arrival == UNREACHED)
        return ground == plain->format->goal;
    arrival += plain->beliefs->hazard_delay;
    return course_is_in_time(&plain->course, step->state, MAX_OF(arrival, 0));
}

/* Does what course_enter does, but by the program's beliefs. */
static bool enter(Plain *plain, const Step *from, int cell, Step *to) {
    const Course *course = &plain->course;

    State state = from->state;
    bool is_into_wall = plain->map.cells[cell] == plain->format->wall;
    if (plain->beliefs->shuns_start && plain->map.cells[cell] == plain->format->start) return false;

    /* These slips decide whether the cell can be entered. */
    if (plain_slips(plain, SLIP_THICK_WALLS) && is_into_wall && is_wall(plain, from->at) &&
        state.spent)
        state.spent--;
    if (plain_slips(plain, SLIP_ONE_BREAK_IN_ALL) && is_into_wall &&
        plain->breaks_in_all++ >= course->allowance)
        return false;
    if (plain_slips(plain, SLIP_KEYS_IN_ALL)) state.carried = plain->keys_in_all;
    if (!course_enter(course, state, to->way, cell, &to->state)) return false;

    /* These spoil the state with which it is entered. */
    uint16_t key = format_symbol(plain->format, plain->map.cells[cell])->gives;
    plain->keys_in_all |= key;
    if (plain_slips(plain, SLIP_BREAK_FORGOTTEN) && !is_into_wall) to->state.spent = 0;
    if (plain_slips(plain, SLIP_LATEST_KEY_ONLY) && key) to->state.carried = key;
    if (plain_slips(plain, SLIP_KEY_TOGGLED)) to->state.carried = state.carried ^ key;
    return !plain_slips(plain, SLIP_GOAL_IS_LOCKED) || !course_is_end(course, cell) ||
           course_has_arrived(course, to->state);
}

/* The first goal on the line that he slides along, from `first` to `last`; else `last`. */
static int goal_in_passing(const Plain *plain, Position first, Move move, int last) {
    const Course *course = &plain->course;
    Position at = first;
    int cell = course_cell(course, at);
    while (cell != last && !course_is_end(course, cell)) {
        at = position_after(at, move);
        cell = course_cell(course, at);
    }
    return cell;
}

bool plain_step(Plain *plain, const Step *from, int way, Step *to, bool *is_off) {
    const Course *course = &plain->course;
    Move move = plain->format->moves.items[way];
    *is_off = false;
    if (!may_move(plain, from, way)) return false;
    *to = (Step){aim(plain, from->at, move), .way = way};
    *is_off = !plain_believes_inside(plain, to->at);
    if (*is_off || !enter(plain, from, course_cell(course, to->at), to)) return false;

    if (plain->format->slides) {
        to->state = course_slide(course, from->state, way, to->state);
        if (plain_slips(plain, SLIP_GOAL_IN_PASSING))
            to->state.cell = goal_in_passing(plain, to->at, move, to->state.cell);
        to->at = course_position(course, to->state.cell);
        if (!plain_believes_inside(plain, to->at)) return false;
    }
    return plain_beats_hazard(plain, to);
}
