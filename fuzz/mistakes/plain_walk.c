#include "fuzz/mistakes/plain_state.h"

enum { UP, DOWN, LEFT, RIGHT };

/* The cells that the program believes to be on the map. */
static bool believed_inside(const Plain *plain, int row, int col) {
    int rows = plain->map.rows, cols = plain->map.cols;
    if (plain->slip == SLIP_ROW_AGAINST_WIDTH) rows = MIN_OF(rows, cols);
    if (plain->slip == SLIP_COLUMN_AGAINST_HEIGHT) cols = MIN_OF(rows, cols);
    if (plain->slip == SLIP_LAST_ROW_LOST) rows = MIN_OF(rows, plain->format->max_side - 1);
    if (plain->slip == SLIP_LAST_COLUMN_LOST) cols = MIN_OF(cols, plain->format->max_side - 1);
    return row >= 0 && row < rows && col >= 0 && col < cols;
}

static bool may_move(const Plain *plain, Step from, int way) {
    if (plain->slip == SLIP_FORWARD_ONLY) return way == DOWN || way == RIGHT;
    if (plain->slip == SLIP_CANNOT_LEAVE)
        return plain->hazard[from.row * plain->stride + from.col] > from.time + 1;
    if (plain->slip == SLIP_STRAIGHT_THROUGH)
        return way == from.way || *map_at(&plain->map, from.row, from.col) != plain->format->wall;
    return true;
}

static bool may_leave_map(const Plain *plain, Step from, int way) {
    if (plain->slip == SLIP_START_ON_BORDER && from.time == 0) return false;
    if (plain->slip == SLIP_NO_BOTTOM_EXIT && way == DOWN) return false;
    if (plain->slip == SLIP_NO_RIGHT_EXIT && way == RIGHT) return false;
    return plain->format->goal_kind == GOAL_OUTSIDE;
}

static bool beats_hazard(const Plain *plain, Step to) {
    char ground = *map_at(&plain->map, to.row, to.col);
    int arrival = plain->hazard[to.row * plain->stride + to.col];
    if (ground == plain->format->source) return plain->slip == SLIP_STEPS_ON_SOURCE;
    if (plain->slip == SLIP_UNREACHED_IS_ZERO && arrival == UNREACHED)
        return ground == plain->format->goal;
    if (plain->slip == SLIP_HAZARD_LATE) arrival++;
    if (plain->slip == SLIP_HAZARD_EARLY) arrival--;
    return to.time < arrival;
}

/* Updates the count of broken walls; returns false if the walker cannot stand on the cell. */
static bool pass_ground(const Plain *plain, Step from, Step *to, int *breaks_in_all) {
    char wall = plain->format->wall;
    if (*map_at(&plain->map, to->row, to->col) != wall) {
        if (plain->slip == SLIP_BREAK_FORGOTTEN) to->broken = 0;
        return true;
    }
    if (plain->slip == SLIP_THICK_WALLS && *map_at(&plain->map, from.row, from.col) == wall)
        return true;
    if (plain->slip == SLIP_ONE_BREAK_IN_ALL &&
        (*breaks_in_all)++ >= map_breaks(plain->format, &plain->map))
        return false;
    int breaks = map_breaks(plain->format, &plain->map) + (plain->slip == SLIP_TWO_BREAKS) -
                 (plain->slip == SLIP_ONE_BREAK_SHORT);
    if (plain->slip == SLIP_ONE_BREAK_ONLY) breaks = MIN_OF(breaks, 1);
    if (plain->slip == SLIP_LAST_LAYER_LOST) breaks = MIN_OF(breaks, plain->format->breaks - 1);
    return ++to->broken <= breaks;
}

/* Returns whether the mark is new. */
static bool mark_visited(Plain *plain, Step step) {
    uint16_t *marks = &plain->visited[step.row * plain->stride + step.col];
    int state = plain->slip == SLIP_BROKEN_AS_FLAG ? step.broken > 0 : step.broken;
    uint16_t mark = plain->slip == SLIP_SHARED_VISITED ? 1 : (uint16_t)(1 << state);
    if (*marks & mark) return false;
    *marks |= mark;
    return true;
}

/* A recursive search is a stack that marks a cell when it is taken, not when it is put. */
static void visit(Plain *plain, Step to) {
    Steps *queue = &plain->walking;
    if (plain->slip != SLIP_RECURSIVE_SEARCH && !mark_visited(plain, to)) return;
    size_t room = plain->format->max_side <= 256 ? 64 : 256;
    if (plain->slip == SLIP_DROPPING_QUEUE && queue->tail - queue->head == room) return;
    steps_push(queue, to);
    if (plain->slip == SLIP_SHORT_QUEUE && queue->tail - queue->head == room)
        queue->head = queue->tail;
}

static Step step_from(const Plain *plain, Step from, int way) {
    Step to = {from.row + ROW_STEP[way], from.col + COL_STEP[way], from.time + 1, from.broken, way};
    if (plain->slip == SLIP_ROWS_WRAP && (to.col < 0 || to.col == plain->map.cols)) {
        to.row += COL_STEP[way];
        to.col -= COL_STEP[way] * plain->map.cols;
    }
    return step_wrapped(plain, to);
}

/* A program with two loops over the moves tries each in one of them. */
static bool is_its_turn(const Plain *plain, Step to, int loop) {
    if (!plain->format->breaks || !plain->manner) return loop == 0;
    bool is_wall = map_contains(&plain->map, to.row, to.col) &&
                   *map_at(&plain->map, to.row, to.col) == plain->format->wall;
    return loop == (is_wall == (plain->manner == 2));
}

int plain_walk(Plain *plain) {
    const Map *map = &plain->map;
    Steps *queue = &plain->walking;
    int start = map_start(plain->format, map), goal = map_goal(plain->format, map);
    int fallback = NO_ROUTE, breaks_in_all = 0;
    bool is_stack = plain->slip == SLIP_DEPTH_FIRST || plain->slip == SLIP_RECURSIVE_SEARCH;
    plain->visited[start / map->cols * plain->stride + start % map->cols] = 1;
    steps_push(queue, (Step){.row = start / map->cols, .col = start % map->cols});
    bool rereads_size =
        plain->slip == SLIP_SIZE_REREAD && !(plain->format->source && plain->manner == 1);
    int moves = plain->format->breaks && plain->manner ? 8 : 4;
    for (Round round = {0}; queue->head < queue->tail;) {
        int tick = rereads_size ? round_of_next(&round, queue) : 0;
        Step from = queue->steps[is_stack ? --queue->tail : queue->head++];
        if (rereads_size) from.time = tick;
        if (plain->slip == SLIP_RECURSIVE_SEARCH && from.time && !mark_visited(plain, from))
            continue;
        if (from.row * map->cols + from.col == goal) {
            if (plain->slip == SLIP_SINGLE_CELL && from.time == 0) return NO_ROUTE;
            if (plain->slip == SLIP_PREFERS_UNBROKEN && from.broken)
                fallback = from.time;
            else if (plain->slip != SLIP_MUST_BREAK || from.broken)
                return from.time;
        }
        for (int i = 0; i < moves; i++) {
            Step to = step_from(plain, from, plain->ways[i % 4]);
            if (!is_its_turn(plain, to, i / 4) || !may_move(plain, from, to.way)) continue;
            if (!believed_inside(plain, to.row, to.col)) {
                if (may_leave_map(plain, from, to.way)) return to.time;
            } else if (pass_ground(plain, from, &to, &breaks_in_all) && beats_hazard(plain, to)) {
                visit(plain, to);
            }
        }
    }
    return fallback;
}
