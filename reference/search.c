/* First the time at which the hazard reaches each cell, then the walker's own search. States are
 * settled in order of cost, so one that has spent no less than an earlier one in the same cell,
 * with the same memory, can do nothing new and is dropped. */
#include "reference/search.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

/* Most moves are the four side steps. A loop over this constant table is unrolled, which makes it
 * far quicker than one over a format's own. */
static const Moves SIDES = {4, {SIDE_MOVES}};

static bool are_sides(const Moves *moves) {
    return moves->count == SIDES.count && !memcmp(moves->items, SIDES.items, 4 * sizeof(Move));
}

__attribute__((always_inline)) static inline void spread_hazard(Search *search,
                                                                const Moves *spreads) {
    const Course *course = &search->course;
    int size = map_size(course->map);
    search->hazard =
        memory_reserve(search->hazard, &search->hazard_capacity, 2 * (size_t)size, sizeof(int));
    int *time = search->hazard;
    int *queue = time + size;

    /* Each cell is written to the queue, and only a source is kept there. That spares a branch. */
    int tail = 0;
    for (int cell = 0; cell < size; cell++) {
        bool is_source = course->map->cells[cell] == course->format->source;
        time[cell] = is_source ? 0 : NEVER;
        queue[tail] = cell;
        tail += is_source;
    }

    for (int head = 0; head < tail; head++) {
        Position from = course_position(course, queue[head]);
#pragma GCC unroll 4
        for (int way = 0; way < spreads->count; way++) {
            int cell = course_cell(course, position_after(from, spreads->items[way]));
            if (cell < 0 || time[cell] != NEVER || !course_lets_hazard_in(course, cell)) continue;
            time[cell] = time[queue[head]] + 1;
            queue[tail++] = cell;
        }
    }
    search->course.hazard = time;
}

static inline uint16_t *left_at(const Search *search, State state) {
    const Course *course = &search->course;
    return &search->left[state_memory(course->format, state) * map_size(course->map) + state.cell];
}

static inline bool is_new(const Search *search, State state) {
    return *left_at(search, state) <= search->course.allowance - state.spent;
}

static inline void settle(Search *search, State state, int parent) {
    if ((size_t)search->count == search->visit_capacity)
        search->visits = memory_reserve(search->visits, &search->visit_capacity,
                                        search->visit_capacity + 1, sizeof(Visit));
    *left_at(search, state) = (uint16_t)(search->course.allowance - state.spent + 1);
    search->visits[search->count++] = (Visit){state, parent};
    course_note(&search->course, state);
}

/* Where every move costs 1, the first way to a state is a cheapest one. */
static inline void offer(Search *search, State state, int parent) {
    if (!is_new(search, state)) return;
    if (search->course.format->cost_kind == COST_MOVES)
        settle(search, state, parent);
    else
        frontier_push(&search->frontier, (Visit){state, parent});
}

/* Returns whether there is a visit with that index. */
static inline bool settle_up_to(Search *search, int index) {
    while (index == search->count && search->frontier.count) {
        Visit cheapest = frontier_pop(&search->frontier);
        if (is_new(search, cheapest.state)) settle(search, cheapest.state, cheapest.parent);
    }
    return index < search->count;
}

/* Where a move ends on the cell that it aims at and can only spend, most moves are seen to lead
 * nowhere new before the rules are asked. */
static inline bool is_futile(const Search *search, State from, Position at, Move move) {
    const Course *course = &search->course;
    int cell = course_cell(course, position_after(at, move));
    return cell < 0 || search->left[cell] > course->allowance - from.spent;
}

__attribute__((always_inline)) static inline int explore_with(Search *search, const Moves *moves) {
    const Course *course = &search->course;

    /* Undo the marks of the search before, which is quicker than clearing them all. */
    for (int i = 0; i < search->count; i++) *left_at(search, search->visits[i].state) = 0;
    search->count = 0;
    search->frontier.count = 0;

    for (int i = 0; i < course->start_count; i++) {
        State start = course_start(course, course->starts[i]);
        if (course_is_safe(course, start)) offer(search, start, -1);
    }

    bool only_spends = format_memories(course->format) == 1 && !course->format->slides;
    for (int head = 0; settle_up_to(search, head); head++) {
        search->last = head;
        State from = search->visits[head].state;
        if (course_has_arrived(course, from)) return from.cost;

        Position at = course_position(course, from.cell);
#pragma GCC unroll 4
        for (int way = 0; way < moves->count; way++) {
            State to;
            if (only_spends && is_futile(search, from, at, moves->items[way])) continue;
            if (course_successor(course, from, at, way, &to)) offer(search, to, head);
        }
    }
    return NO_ROUTE;
}

static int explore(void *search, const Course *course) {
    const Moves *moves = &course->format->moves;
    return are_sides(moves) ? explore_with(search, &SIDES) : explore_with(search, moves);
}

static int route_length(const Search *search) {
    int length = 0;
    for (int at = search->count ? search->last : -1; at >= 0; at = search->visits[at].parent)
        length++;
    return length;
}

static void begin_map(Search *search, const Format *format, const Map *map) {
    size_t states = (size_t)map_size(map) * (size_t)format_memories(format);
    search->left = memory_reserve(search->left, &search->left_capacity, states, sizeof(uint16_t));
    memset(search->left, 0, states * sizeof(uint16_t));
    search->count = 0;

    course_begin(&search->course, format, map);
    if (format->source && are_sides(&format->spreads))
        spread_hazard(search, &SIDES);
    else if (format->source)
        spread_hazard(search, &format->spreads);
}

bool search_has_route(const Format *format, const Map *map) {
    OWNED_SEARCH Search search = {0};
    begin_map(&search, format, map);
    /* Under a deadline, only the best route may be in time. */
    search.course.takes_any_group = !format->has_deadline;
    return course_answer(&search.course, explore, &search) != NO_ROUTE;
}

SearchResult search_map(Search *search, const Format *format, const Map *map) {
    begin_map(search, format, map);
    int answer = course_answer(&search->course, explore, search);
    if (format->cost_kind != COST_MOVES) return (SearchResult){answer, route_length(search)};
    return (SearchResult){answer, search->count ? search->visits[search->last].state.cost : 0};
}

int search_again(Search *search) {
    return explore(search, &search->course);
}

Visit *search_route(Search *search, int *length) {
    const Course *course = &search->course;
    if (course->groups || course->format->answer_kind == ANSWER_DELAY) search_again(search);
    *length = route_length(search);
    Visit *route = memory_zeroed((size_t)*length, sizeof *route);

    /* The parents lead from the last visit back to the start. */
    int at = search->last;
    for (int i = *length - 1; i >= 0; i--) {
        route[i] = search->visits[at];
        at = route[i].parent;
    }
    return route;
}

int *search_costs(const Search *search, int spent) {
    size_t bytes = (size_t)map_size(search->course.map) * sizeof(int);
    int *costs = memory_zeroed(bytes, 1);
    memset(costs, NEVER, bytes);

    /* The cheapest visit to a cell comes first, and so is written last. */
    for (int i = search->count - 1; i >= 0; i--) {
        State state = search->visits[i].state;
        if (state.spent <= spent) costs[state.cell] = state.cost;
    }
    return costs;
}

void search_free(Search *search) {
    course_free(&search->course);
    free(search->visits);
    free(search->frontier.visits);
    free(search->left);
    free(search->hazard);
    *search = (Search){0};
}
