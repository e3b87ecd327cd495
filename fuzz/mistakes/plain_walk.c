/* The slips in the walker's search: its marks, its queue, its starts and its goal. */
#include "fuzz/mistakes/plain_state.h"

#include <string.h>

/* 1 + the number of the first move along the same axis as the heading's. */
static uint8_t axis_of(const Moves *moves, uint8_t heading) {
    if (!heading) return 0;
    Move own = moves->items[heading - 1];
    for (uint8_t other = 1; other < heading; other++) {
        Move move = moves->items[other - 1];
        if (move.row == -own.row && move.col == -own.col && move.layer == -own.layer) return other;
    }
    return heading;
}

/* As much of the state as a visited mark holds. */
static State marked_state(const Plain *plain, State state) {
    const Marking *marking = &plain->beliefs->marking;
    if (marking->spent == HOLDS_GIST) state.spent = state.spent > 0;
    if (marking->spent == HOLDS_NOTHING) state.spent = 0;

    for (int key = 0; key < plain->format->key_count; key++)
        if (marking->lacks_key[key]) state.carried &= (uint16_t) ~(1U << key);
    if (marking->keys == HOLDS_GIST) state.carried = (uint16_t)__builtin_popcount(state.carried);
    if (marking->keys == HOLDS_NOTHING) state.carried = 0;

    if (marking->heading == HOLDS_GIST)
        state.heading = axis_of(&plain->format->moves, state.heading);
    if (marking->heading == HOLDS_NOTHING) state.heading = 0;
    if (marking->phase == HOLDS_NOTHING) state.phase = 0;
    return state;
}

/* Returns whether the mark is new. */
static bool mark_visited(Plain *plain, const Step *step) {
    State state = marked_state(plain, step->state);
    int bit = state.spent * format_memories(plain->format) + state_memory(plain->format, state);
    size_t first = (size_t)plain_index(plain, step->at) * (size_t)plain->mark_bytes;
    uint8_t *marks = &plain->visited[first + (size_t)bit / 8];
    uint8_t mark = (uint8_t)(1 << bit % 8);
    if (*marks & mark) return false;
    *marks |= mark;
    return true;
}

static bool is_stack(const Plain *plain) {
    return plain_walker_slips(plain, SLIP_DEPTH_FIRST) || plain_slips(plain, SLIP_RECURSIVE_SEARCH);
}

static bool is_heap(const Plain *plain) {
    return plain->format->cost_kind != COST_MOVES && !plain_slips(plain, SLIP_PLAIN_QUEUE);
}

/* Whether a state is marked when it is taken from the queue, not when it is put there. Dijkstra's
 * search does that, and so does a recursive one. */
static bool marks_late(const Plain *plain) {
    return plain_slips(plain, SLIP_RECURSIVE_SEARCH) ||
           (is_heap(plain) && !plain_slips(plain, SLIP_MARKS_ON_PUSH));
}

static void put(Plain *plain, const Step *step) {
    Steps *queue = &plain->walking;
    if (is_heap(plain)) {
        frontier_push(&plain->frontier, (Visit){step->state});
        return;
    }

    size_t room = (size_t)plain->beliefs->amount;
    if (plain_slips(plain, SLIP_DROPPING_QUEUE) && queue->tail - queue->head >= room) return;

    /* The steps that were taken out make room, rather than the queue growing. */
    if (queue->tail == queue->capacity && queue->head > queue->tail / 2) {
        queue->tail -= queue->head;
        memmove(queue->steps, queue->steps + queue->head, queue->tail * sizeof(Step));
        queue->head = 0;
    }

    steps_push(queue, *step);
    if (plain_slips(plain, SLIP_SHORT_QUEUE) && queue->tail - queue->head == room)
        queue->head = queue->tail;
}

static Step take(Plain *plain, Round *round) {
    Steps *queue = &plain->walking;
    if (is_heap(plain)) {
        State state = frontier_pop(&plain->frontier).state;
        return (Step){course_position(&plain->course, state.cell), state};
    }

    bool rereads_size = plain_walker_slips(plain, SLIP_SIZE_REREAD);
    int tick = rereads_size ? round_of_next(round, queue) : 0;
    Step step = queue->steps[is_stack(plain) ? --queue->tail : queue->head++];
    if (rereads_size) step.state.cost = tick;
    return step;
}

/* Where the goal is outside, a program that steps sideways sees it when it would leave the map. */
static bool leaves_by_step(const Plain *plain) {
    return plain->format->goal_kind == GOAL_OUTSIDE && format_steps_sideways(plain->format);
}

static bool may_leave_map(const Plain *plain, const Step *from, int way) {
    const Course *course = &plain->course;
    if (plain->beliefs->lacks_exit[way]) return false;
    return !(course->wanted & ~from->state.carried) && !course_is_home(course, from->state.cell);
}

static bool is_chosen_goal(const Plain *plain, int cell) {
    const char *cells = plain->map.cells;
    size_t size = (size_t)map_size(&plain->map);
    switch (plain->beliefs->goals) {
    case CHOOSES_FIRST: return cells + cell == memchr(cells, plain->format->goal, size);
    case CHOOSES_LAST: return cells + cell == memrchr(cells, plain->format->goal, size);
    default: return true;
    }
}

static bool has_arrived(const Plain *plain, State state) {
    bool starts_on_goal = plain->format->goal_kind == GOAL_LAST_CELL && map_size(&plain->map) == 1;
    if (plain_slips(plain, SLIP_WALLED_START) && starts_on_goal) return true;
    if (!course_has_arrived(&plain->course, state) || !is_chosen_goal(plain, state.cell))
        return false;
    return state.spent || !plain_slips(plain, SLIP_MUST_BREAK);
}

/* A program with two loops over the moves tries each in one of them. */
static bool is_its_turn(const Plain *plain, const Step *from, int way, int loop) {
    Position to = position_after(from->at, plain->format->moves.items[way]);
    bool is_wall = plain_ground(plain, to) == plain->format->wall;
    int loop_of_walls = plain->manner == 2 ? 1 : 0;
    return is_wall ? loop == loop_of_walls : loop != loop_of_walls;
}

/* Queues every step that the walker can make next. Returns whether one of them leaves the map as a
 * route may. */
static bool step_on(Plain *plain, const Step *from, bool has_exits) {
    int loops = plain->format->breaks.most && plain->manner ? 2 : 1;
    bool is_late = marks_late(plain);

    for (int loop = 0; loop < loops; loop++)
        for (int i = 0; i < plain->format->moves.count; i++) {
            int way = plain->ways[i];
            if (loops > 1 && !is_its_turn(plain, from, way, loop)) continue;

            Step to;
            bool is_off = false;
            if (plain_step(plain, from, way, &to, &is_off) && (is_late || mark_visited(plain, &to)))
                put(plain, &to);
            if (is_off && has_exits && may_leave_map(plain, from, way)) return true;
        }
    return false;
}

static void note_distance(const Plain *plain, State state) {
    int *costs = plain->course.costs;
    bool overwrites = costs && plain_slips(plain, SLIP_START_UNMARKED);
    if (overwrites && costs[state.cell] == 0) costs[state.cell] = NEVER;
    course_note(&plain->course, state);
}

/* Searches until the queue is empty or the program stops at a goal. Returns the cost that it takes
 * for the route's, or NO_ROUTE. */
static int drain(Plain *plain) {
    const Course *course = &plain->course;
    Printing printing = plain->beliefs->printing;
    bool goes_on = printing == PRINTS_CELLS_REACHED || printing == PRINTS_FURTHEST;
    bool has_exits = leaves_by_step(plain) && !goes_on;
    int found = NO_ROUTE;
    int furthest = NO_ROUTE;

    for (Round round = {0}; plain->walking.head < plain->walking.tail || plain->frontier.count;) {
        Step from = take(plain, &round);
        if (marks_late(plain) && !mark_visited(plain, &from)) continue;

        int cell = course_cell(course, from.at);
        from.state.cell = MAX_OF(cell, 0);
        if (cell >= 0) note_distance(plain, from.state);
        plain->taken++;
        plain->last_cell = from.state.cell;
        furthest = MAX_OF(furthest, from.state.cost);

        if (cell >= 0 && !has_exits && has_arrived(plain, from.state)) {
            found = from.state.cost;
            bool hopes_for_better = plain_slips(plain, SLIP_PREFERS_UNBROKEN) && from.state.spent;
            if (!goes_on && !hopes_for_better) return found;
        }
        if (step_on(plain, &from, has_exits)) return from.state.cost;
    }

    /* In any manner but the first, such a program never asks whether it has arrived. */
    bool prints_anyway = printing != PRINTS_ANSWER && plain->manner;
    if (found == NO_ROUTE && !prints_anyway) return NO_ROUTE;
    return printing == PRINTS_ANSWER ? found : furthest;
}

static Step start_step(const Plain *plain, int cell) {
    Step start = {course_position(&plain->course, cell), course_start(&plain->course, cell)};
    if (plain_slips(plain, SLIP_FIRST_TURN_COUNTS) && plain->format->cost_kind == COST_TURNS)
        start.state.heading = (uint8_t)(plain->ways[0] + 1);
    start.state.phase = (uint8_t)(plain->beliefs->first_phase % plain->format->period);
    return start;
}

static void clear_visited(Plain *plain) {
    size_t length = (size_t)plain->map.cols * (size_t)plain->mark_bytes;
    for (int row = 0; row < plain->map.rows; row++) {
        int first = plain_index(plain, course_position(&plain->course, row * plain->map.cols));
        memset(plain->visited + (size_t)first * (size_t)plain->mark_bytes, 0, length);
    }
}

static void begin_search(Plain *plain) {
    bool is_first = !plain->has_searched;
    plain->has_searched = true;

    if (!plain_slips(plain, is_first ? SLIP_STALE_VISITED : SLIP_VISITED_KEPT))
        clear_visited(plain);
    if (!plain_slips(plain, SLIP_STALE_QUEUE) || !is_first) {
        plain->walking.head = 0;
        plain->walking.tail = 0;
    }
    plain->frontier.count = 0;
    plain->breaks_in_all = 0;
    plain->keys_in_all = 0;
    plain->taken = 0;
}

/* Where starts form groups, the choice is among those. */
static bool is_chosen_start(const Plain *plain, const int *start) {
    const Course *course = &plain->course;
    const int *chosen = course->all_starts;
    if (plain->beliefs->starts == CHOOSES_ALL) return true;
    if (plain->beliefs->starts == CHOOSES_LAST) chosen += course->all_start_count - 1;
    return start == chosen || course_is_home(course, *chosen);
}

/* A scan for many starts does not find those in a line that the program has no room for. */
static bool is_found(const Plain *plain, const Step *start) {
    const bool *lacks_room = plain->beliefs->lacks_room;
    bool may_lose = lacks_room[AXIS_ROWS] || lacks_room[AXIS_COLS] || lacks_room[AXIS_LAYERS];
    return !may_lose || format_is_marker(plain->format, plain->format->start) ||
           plain_believes_inside(plain, start->at);
}

int plain_walk(void *context, const Course *course) {
    Plain *plain = context;
    const int *end = course->starts + course->start_count;
    begin_search(plain);

    bool marks_starts = !marks_late(plain) && !plain_slips(plain, SLIP_START_UNMARKED);
    for (const int *cell = course->starts; cell < end && marks_starts; cell++) {
        Step start = start_step(plain, *cell);
        if (is_chosen_start(plain, cell)) mark_visited(plain, &start);
    }

    for (const int *cell = course->starts; cell < end; cell++) {
        Step start = start_step(plain, *cell);
        if (!is_chosen_start(plain, cell) || !is_found(plain, &start)) continue;
        if (!course->delay || plain_beats_hazard(plain, &start)) put(plain, &start);
        if (plain_slips(plain, SLIP_STARTS_IN_TURN)) drain(plain);
    }
    return drain(plain);
}
