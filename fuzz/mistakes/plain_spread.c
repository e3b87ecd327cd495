/* The slips in the hazard's search. */
#include "fuzz/mistakes/plain_state.h"

static int *time_at(const Plain *plain, Position at) {
    return &plain->hazard[plain_index(plain, at)];
}

static void collect_sources(Plain *plain) {
    Steps *sources = &plain->sources;
    for (int cell = 0; cell < map_size(&plain->map); cell++) {
        if (plain->map.cells[cell] != plain->format->source) continue;
        if (plain_slips(plain, SLIP_FIRST_SOURCE) && sources->tail == 1) return;
        bool is_list_full = (int)sources->tail == plain->beliefs->amount;
        if (plain_slips(plain, SLIP_SHORT_SOURCE_LIST) && is_list_full) return;

        if (plain_slips(plain, SLIP_LAST_SOURCE)) sources->tail = 0;
        steps_push(sources, (Step){course_position(&plain->course, cell)});
    }
}

static bool stops_hazard(const Plain *plain, int cell) {
    const Beliefs *beliefs = plain->beliefs;
    char ground = plain->map.cells[cell];
    if (ground == plain->format->wall) return !beliefs->hazard_passes_walls;

    if (course_blocks(&plain->course, cell)) return beliefs->hazard_stops_at_doors;
    return !course_lets_hazard_in(&plain->course, cell);
}

static bool can_spread_to(const Plain *plain, Position at) {
    int cell = course_cell(&plain->course, at);
    if (cell < 0 || stops_hazard(plain, cell)) return false;

    char ground = plain->map.cells[cell];
    if (plain_slips(plain, SLIP_SOURCE_OVERWRITTEN) && *time_at(plain, at) == 0) return true;
    return (ground != plain->format->source || plain_forgets_sources(plain, false)) &&
           *time_at(plain, at) == UNREACHED;
}

static void spread_to(Plain *plain, Position at, int time, int way) {
    if (plain->beliefs->lacks_spread[way] || !can_spread_to(plain, at)) return;
    *time_at(plain, at) = time;
    steps_push(&plain->spreading, (Step){at, {.cost = time}, way});
}

/* A scan in reading order that spreads in place runs right and down as far as it can, in the tick
 * in which it got there. Those cells join the queue together, so it stays in order of time. */
static void run_on_with_the_scan(Plain *plain, size_t first) {
    const Moves *spreads = &plain->format->spreads;
    for (size_t i = first; i < plain->spreading.tail; i++) {
        Step from = plain->spreading.steps[i];
        Move came = spreads->items[from.way];
        bool is_ahead_of_scan = came.row + came.col + came.layer >= 0;
        if (!is_ahead_of_scan) continue;

        for (int way = 0; way < spreads->count; way++)
            spread_to(plain, position_after(from.at, spreads->items[way]), from.state.cost, way);
    }
}

static void drain(Plain *plain) {
    const Moves *spreads = &plain->format->spreads;
    Steps *queue = &plain->spreading;
    for (Round round = {0}; queue->head < queue->tail;) {
        int tick = round_of_next(&round, queue);
        bool is_stack = plain_hazard_slips(plain, SLIP_DEPTH_FIRST);
        Step from = queue->steps[is_stack ? --queue->tail : queue->head++];

        int time = *time_at(plain, from.at) + 1;
        if (plain_hazard_slips(plain, SLIP_SIZE_REREAD)) time = tick + 1;
        if (plain_slips(plain, SLIP_ONE_SPREAD_A_TICK)) time = (int)queue->head;

        size_t first_new = queue->tail;
        for (int i = 0; i < spreads->count; i++) {
            int way = spreads->count < 4 || i >= 4 ? i : plain->ways[i];
            Position to = position_after(from.at, spreads->items[way]);
            spread_to(plain, position_wrapped(plain, to), time, way);
        }
        if (plain_slips(plain, SLIP_SPREAD_IN_PLACE)) run_on_with_the_scan(plain, first_new);
    }
}

void plain_spread(Plain *plain) {
    collect_sources(plain);
    plain->spreading.head = 0;
    plain->spreading.tail = 0;
    for (size_t i = 0; i < plain->sources.tail; i++) {
        Step source = plain->sources.steps[i];
        *time_at(plain, source.at) = 0;
        steps_push(&plain->spreading, source);
        if (plain_slips(plain, SLIP_SOURCES_IN_TURN)) drain(plain);
    }
    drain(plain);
}
