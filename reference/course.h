/* A format's rules, applied to one map. The successors of a state are defined here once, for the
 * search, the checker, the replay, the mistakes and the exported programs. */
#pragma once

#include "grid/map.h"

/* The cost of a cell that is not reached. */
enum { NEVER = NO_ROUTE };

/* All that the walker's future depends on, and what it cost him to get there. */
typedef struct {
    int cell, cost;
    int spent;        /* breaks or jumps */
    uint16_t carried; /* keys */
    uint8_t heading;  /* where turns cost: 1 + the number of his last move, or 0 */
    uint8_t phase;    /* his moves so far, modulo the period */
} State;

typedef struct {
    const Format *format;
    const Map *map;
    int height;
    int allowance;   /* of breaks or jumps */
    int deadline;    /* the greatest answer that counts */
    unsigned wanted; /* the keys that the goal needs */
    int goal;        /* the cell of a marked goal, which may be the start; else -1 */
    int *all_starts, all_start_count;
    int *groups;       /* NULL, or each start's group from 1, where groups set out one by one */
    const int *hazard; /* NULL, or the move at which it reaches each cell, or NEVER */

    /* Of the search in progress. */
    const int *starts;
    int start_count;
    int delay;  /* moves that the hazard is ahead */
    int *costs; /* NULL, or each cell's least cost, where the question needs that */

    bool takes_any_group; /* the first group that has a route gives the answer, best or not */

    int *storage;
    size_t capacity;
} Course;

/* `course` is zero-initialized, or an earlier one whose storage is reused. It has no hazard yet. */
void course_begin(Course *course, const Format *format, const Map *map);
void course_free(Course *course);

/* Searches from the course's starts, and passes each state that it settles to course_note. Returns
 * the cost at which it arrives, or NO_ROUTE. */
typedef int Explore(void *context, const Course *course);

/* Answers the problem's question with as many searches as that takes. The course is left as it was
 * for the search that gave the answer; for a table, that is in `costs`. */
int course_answer(Course *course, Explore *explore, void *context);

static inline void course_note(const Course *course, State state) {
    if (course->costs && course->costs[state.cell] == NEVER) course->costs[state.cell] = state.cost;
}

/* How many combinations of keys, heading and phase there are, and the number of a state's. */
static inline int format_memories(const Format *format) {
    int headings = format->cost_kind == COST_TURNS ? format->moves.count + 1 : 1;
    return (headings * format->period) << format->key_count;
}

static inline int state_memory(const Format *format, State state) {
    return (state.heading * format->period + state.phase) << format->key_count | state.carried;
}

/* A cell, or a place off the map. */
typedef struct {
    int row, col, layer; /* the row counts within the layer */
} Position;

static inline Position course_position(const Course *course, int cell) {
    int row = cell / course->map->cols;
    int col = cell % course->map->cols;
    if (row < course->height) return (Position){row, col};
    return (Position){row % course->height, col, row / course->height};
}

static inline Position position_after(Position from, Move move) {
    return (Position){from.row + move.row, from.col + move.col, from.layer + move.layer};
}

/* -1 off the map. */
static inline int course_cell(const Course *course, Position at) {
    const Map *map = course->map;

    /* As unsigned, a number below 0 is too large as well. */
    if ((unsigned)at.row >= (unsigned)course->height) return -1;
    if ((unsigned)at.col >= (unsigned)map->cols) return -1;
    if ((unsigned)at.layer > (unsigned)map->further_layers) return -1;
    return (at.layer * course->height + at.row) * map->cols + at.col;
}

/* Whether the cell is a wall or a door, which the walker enters only by a break or with a key. */
static inline bool course_blocks(const Course *course, int cell) {
    return format_symbol(course->format, course->map->cells[cell])->blocks;
}

static inline int course_value(const Course *course, int cell) {
    const Symbol *symbol = format_symbol(course->format, course->map->cells[cell]);
    return symbol->text[0] || !course->map->values ? symbol->cost : course->map->values[cell];
}

static inline State course_start(const Course *course, int cell) {
    int cost = course->format->pays_start ? course_value(course, cell) : 0;
    const Symbol *symbol = format_symbol(course->format, course->map->cells[cell]);
    return (State){cell, cost, .carried = symbol->gives};
}

static inline int course_price(const Course *course, State from, int way, int cell) {
    switch (course->format->cost_kind) {
    case COST_CELLS: return course_value(course, cell);
    case COST_DIFFERENCE: {
        int rise = course_value(course, cell) - course_value(course, from.cell);
        return rise < 0 ? -rise : rise;
    }
    case COST_TURNS: return from.heading && from.heading != way + 1;
    default: return 1;
    }
}

/* Sets the state on entering `cell` by move number `way`, ignoring the hazard. Returns false if the
 * walker may not enter it. */
static inline bool course_enter(const Course *course, State from, int way, int cell, State *to) {
    const Format *format = course->format;
    char code = course->map->cells[cell];
    const Symbol *symbol = format_symbol(format, code);

    /* A jump uses up some of the allowance, and so does a wall that no key of his opens. */
    int spent = from.spent + format->moves.items[way].is_limited;
    if (symbol->blocks && !(from.carried & symbol->opened_by) && cell != from.cell) {
        if (!format->breaks.most || code != format->wall || from.phase) return false;
        spent++;
    }
    if (spent > course->allowance) return false;

    int price = course_price(course, from, way, cell);
    int cost = from.cost + price;
    if (format->takes_greatest) cost = price > from.cost ? price : from.cost;

    *to = (State){.cell = cell, .cost = cost, .spent = spent};
    to->carried = (uint16_t)(from.carried | symbol->gives);
    if (format->cost_kind == COST_TURNS) to->heading = (uint8_t)(way + 1);
    if (from.phase + 1 < format->period) to->phase = (uint8_t)(from.phase + 1);
    return true;
}

/* Where a move that has taken the walker from `from` to `to` ends, if it goes on until something
 * stops him. */
State course_slide(const Course *course, State from, int way, State to);

/* Whether the cell belongs to the group that is setting out. */
static inline bool course_is_home(const Course *course, int cell) {
    return course->groups && course->groups[cell] == course->groups[*course->starts];
}

/* Whether a route may end on the cell, keys aside. */
static inline bool course_is_end(const Course *course, int cell) {
    const Format *format = course->format;
    const Map *map = course->map;
    if (course_is_home(course, cell)) return false;

    switch (format->goal_kind) {
    case GOAL_MARKED: return cell == course->goal || map->cells[cell] == format->goal;
    case GOAL_LAST_CELL: return cell == map_size(map) - 1 && !course_blocks(course, cell);
    case GOAL_LAST_ROW: return cell >= map_size(map) - map->cols;
    case GOAL_OTHER_START: return map->cells[cell] == format->start;
    case GOAL_OUTSIDE: {
        Position at = course_position(course, cell);
        bool is_on_side =
            !at.row || !at.col || at.row == course->height - 1 || at.col == map->cols - 1;
        return is_on_side ||
               (format_has_layers(format) && (!at.layer || at.layer == map->further_layers));
    }
    default: return format->goal_kind == GOAL_ANYWHERE;
    }
}

static inline bool course_has_arrived(const Course *course, State state) {
    bool has_all_keys = (course->wanted & ~state.carried) == 0;
    return has_all_keys && course_is_end(course, state.cell);
}

/* Whether the walker is on the cell in time, if the hazard reaches it at move number `hazard`. */
static inline bool course_is_in_time(const Course *course, State state, int hazard) {
    int lead = hazard - state.cost - course->delay;
    if (hazard == NEVER || lead > 0) return true;
    return lead == 0 && course->format->wins_tie_on_goal && course_has_arrived(course, state);
}

static inline bool course_is_safe(const Course *course, State state) {
    return !course->hazard || course_is_in_time(course, state, course->hazard[state.cell]);
}

/* The state after move number `way`, if the rules allow that move. `at` is where `from` is. */
static inline bool course_successor(const Course *course, State from, Position at, int way,
                                    State *to) {
    int cell = course_cell(course, position_after(at, course->format->moves.items[way]));
    if (cell < 0 || !course_enter(course, from, way, cell, to)) return false;
    if (course->format->slides) *to = course_slide(course, from, way, *to);
    return course_is_safe(course, *to);
}

static inline bool course_lets_hazard_in(const Course *course, int cell) {
    const Format *format = course->format;
    char code = course->map->cells[cell];
    return code != format->wall && (code != format->goal || format->floods_goal);
}
