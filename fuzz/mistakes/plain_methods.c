/* The wrong methods that take the place of the plain solver's whole search. */
#include "fuzz/mistakes/plain_state.h"

#include <stdlib.h>
#include <string.h>

/* One call of a recursive function that returns the cost from a state to the goal. */
typedef struct {
    Step step; /* its cost is that of the move which led here */
    int next;  /* how many moves it has tried */
    int best;
} Frame;

typedef struct {
    Plain *plain;
    int *cache;    /* for each state: 1 + its cost to the goal, or 0 */
    bool *is_busy; /* for each cell: a call is in progress there */
    Frame *frames;
    size_t depth, capacity;
} Recursion;

/* What the program does with a cell on which a call is in progress, and once that has returned. */
enum { SKIPS_BUSY_CELLS, READS_INFINITY, NEVER_UNMARKS };

static int *cached(const Recursion *self, State state) {
    const Course *course = &self->plain->course;
    size_t kind = (size_t)state.spent * (size_t)format_memories(course->format) +
                  (size_t)state_memory(course->format, state);
    return &self->cache[kind * (size_t)map_size(course->map) + (size_t)state.cell];
}

static int joined(const Format *format, int first, int rest) {
    if (rest == UNREACHED) return UNREACHED;
    return format->takes_greatest ? MAX_OF(first, rest) : first + rest;
}

/* For a table, each cell looks for a start. */
static bool is_target(const Plain *plain, State state) {
    if (plain->course.costs) return plain->map.cells[state.cell] == plain->format->start;
    return course_has_arrived(&plain->course, state);
}

/* Returns the state's cost if that takes no call. Else it begins the call, and returns NEVER. */
static int call(Recursion *self, const Step *step) {
    int manner = self->plain->manner;
    State state = step->state;
    if (is_target(self->plain, state)) return 0;
    if (manner == SKIPS_BUSY_CELLS && self->is_busy[state.cell]) return UNREACHED;
    if (*cached(self, state)) return *cached(self, state) - 1;
    if (manner == NEVER_UNMARKS && self->is_busy[state.cell]) return UNREACHED;

    *cached(self, state) = UNREACHED + 1;
    self->is_busy[state.cell] = true;
    self->frames = memory_reserve(self->frames, &self->capacity, self->depth + 1, sizeof(Frame));
    self->frames[self->depth++] = (Frame){*step, 0, UNREACHED};
    return NEVER;
}

static void try_next_move(Recursion *self) {
    Plain *plain = self->plain;
    size_t caller = self->depth - 1;
    Step from = self->frames[caller].step;
    int way = plain->ways[self->frames[caller].next++];

    Step to;
    bool is_off = false;
    from.state.cost = 0;
    if (!plain_step(plain, &from, way, &to, &is_off)) return;

    int rest = call(self, &to);
    if (rest == NEVER) return;
    int cost = joined(plain->format, to.state.cost, rest);
    self->frames[caller].best = MIN_OF(self->frames[caller].best, cost);
}

static void end_call(Recursion *self) {
    Frame done = self->frames[--self->depth];
    *cached(self, done.step.state) = done.best + 1;
    self->is_busy[done.step.state.cell] = self->plain->manner == NEVER_UNMARKS;
    if (!self->depth) return;

    Frame *caller = &self->frames[self->depth - 1];
    int cost = joined(self->plain->format, done.step.state.cost, done.best);
    caller->best = MIN_OF(caller->best, cost);
}

static int cost_from(Recursion *self, int cell) {
    const Course *course = &self->plain->course;
    Step start = {course_position(course, cell), course_start(course, cell)};
    int rest = call(self, &start);

    while (self->depth) {
        if (self->frames[self->depth - 1].next < course->format->moves.count)
            try_next_move(self);
        else
            end_call(self);
    }
    if (rest == NEVER) rest = *cached(self, start.state) - 1;
    return joined(course->format, start.state.cost, rest);
}

int plain_recurse(void *context, const Course *course) {
    size_t cells = (size_t)map_size(course->map);
    size_t kinds = ((size_t)course->allowance + 1) * (size_t)format_memories(course->format);
    Recursion self = {context, memory_zeroed(cells * kinds, sizeof(int)),
                      memory_zeroed(cells, sizeof(bool))};

    int best = UNREACHED;
    if (course->costs) {
        /* For a table, the program calls its function on every cell. */
        for (int cell = 0; cell < map_size(course->map); cell++) {
            int cost = course_blocks(course, cell) ? UNREACHED : cost_from(&self, cell);
            course->costs[cell] = cost == UNREACHED ? NEVER : cost;
        }
    } else {
        for (int i = 0; i < course->start_count; i++) {
            int cost = cost_from(&self, course->starts[i]);
            best = MIN_OF(best, cost);
        }
    }

    free(self.cache);
    free(self.is_busy);
    free(self.frames);
    return best == UNREACHED ? NO_ROUTE : best;
}

/* Which of several furthest cells the program takes, by its manner. */
enum { LAST_VISITED, LAST_IN_READING_ORDER, FIRST_IN_READING_ORDER };

/* Returns the cell that the program takes for the furthest from `cell`. */
static int sweep_from(Plain *plain, int cell) {
    Course course = plain->course;
    int size = map_size(course.map);
    course.starts = &cell;
    course.start_count = 1;
    memset(course.costs, NEVER, (size_t)size * sizeof(int));
    plain_walk(plain, &course);

    int furthest = plain->last_cell;
    if (plain->manner == LAST_VISITED) return furthest;

    for (int i = 0; i < size; i++) {
        int other = plain->manner == FIRST_IN_READING_ORDER ? size - 1 - i : i;
        if (course.costs[other] >= course.costs[furthest]) furthest = other;
    }
    return furthest;
}

int plain_sweep_twice(Plain *plain) {
    const Course *course = &plain->course;
    int size = map_size(course->map);
    bool *is_done = memory_zeroed((size_t)size, sizeof *is_done);

    int longest = 0;
    for (int i = 0; i < course->all_start_count; i++) {
        if (is_done[course->all_starts[i]]) continue;
        int end = sweep_from(plain, course->all_starts[i]);
        for (int cell = 0; cell < size; cell++) is_done[cell] |= course->costs[cell] != NEVER;

        int other_end = sweep_from(plain, end);
        longest = MAX_OF(longest, course->costs[other_end]);
    }
    free(is_done);
    return longest ? longest : NO_ROUTE;
}
