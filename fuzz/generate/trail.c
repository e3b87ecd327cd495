/* The walk is a search with a stack that marks a cell as soon as it is seen. So a cell's parent is
 * the first cell from which it can be reached, which leaves no shortcut. */
#include "fuzz/generate/trail.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <stdlib.h>

typedef struct {
    State state;
    int parent, moves;
    bool has_favourite; /* on the way here */
} Sighting;

typedef struct {
    const Course *course;
    Sighting *sightings; /* in the order in which the cells were seen */
    int count;
    int *stack, height;
    bool *is_seen;
    int favourite;
} Walk;

void trail_add(Trail *trail, State state) {
    trail->states =
        memory_reserve(trail->states, &trail->capacity, (size_t)trail->count + 1, sizeof state);
    trail->states[trail->count++] = state;
}

void trail_free(Trail *trail) {
    free(trail->states);
    *trail = (Trail){0};
}

/* Pushes the cells that are first seen from sighting number `from`, in random order but for the
 * favourite. */
static void look_around(Walk *walk, int from, Rng *rng) {
    const Course *course = walk->course;
    Sighting here = walk->sightings[from];
    Position at = course_position(course, here.state.cell);
    int first = walk->height;

    /* The favourite comes last, and so ends on top of the stack. */
    int count = course->format->moves.count;
    for (int turn = 1; turn <= count; turn++) {
        int way = (walk->favourite + turn) % count;
        State next;
        if (!course_successor(course, here.state, at, way, &next) || walk->is_seen[next.cell])
            continue;
        walk->is_seen[next.cell] = true;

        int place = turn == count ? walk->height : rng_between(rng, first, walk->height);
        walk->stack[walk->height++] = walk->stack[place];
        walk->stack[place] = walk->count;
        walk->sightings[walk->count++] =
            (Sighting){next, from, here.moves + 1, here.has_favourite || turn == count};
    }
}

static void add_way_to(Trail *trail, const Walk *walk, int last) {
    int first = trail->count - 1;
    for (int i = 0; i < walk->sightings[last].moves; i++) trail_add(trail, (State){0});
    for (int at = last; at; at = walk->sightings[at].parent)
        trail->states[first + walk->sightings[at].moves] = walk->sightings[at].state;
}

bool trail_extend(Trail *trail, const Course *course, int most_moves, const bool *is_barred,
                  Rng *rng) {
    size_t cells = (size_t)map_size(course->map);
    OWNED Sighting *sightings = memory_zeroed(cells, sizeof *sightings);
    OWNED int *stack = memory_zeroed(cells, sizeof *stack);
    OWNED bool *is_seen = memory_zeroed(cells, sizeof *is_seen);
    for (size_t cell = 0; is_barred && cell < cells; cell++) is_seen[cell] = is_barred[cell];

    State first = trail->states[trail->count - 1];
    Walk walk = {course, sightings, 1, stack, 1, is_seen, trail->favourite};
    sightings[0] = (Sighting){first};
    is_seen[first.cell] = true;

    /* Search until a state ends the trail. Until then, `last` is the furthest one. */
    int last = 0;
    while (walk.height) {
        int next = stack[--walk.height];
        State state = sightings[next].state;
        bool is_last = course_has_arrived(course, state) || state.carried != first.carried ||
                       sightings[next].moves == most_moves;
        if (is_last || sightings[next].moves > sightings[last].moves) last = next;
        if (is_last) break;
        look_around(&walk, next, rng);
    }

    add_way_to(trail, &walk, last);
    trail->has_favourite |= sightings[last].has_favourite;
    State end = sightings[last].state;
    return end.carried != first.carried && !course_has_arrived(course, end);
}
