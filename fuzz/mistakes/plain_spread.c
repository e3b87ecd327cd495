#include "fuzz/mistakes/plain_state.h"

enum { SHORT_SOURCE_LIST = 100 };

static int *time_at(const Plain *plain, int row, int col) {
    return &plain->hazard[row * plain->stride + col];
}

static void collect_sources(Plain *plain) {
    Steps *sources = &plain->sources;
    for (int row = 0; row < plain->map.rows; row++)
        for (int col = 0; col < plain->map.cols; col++) {
            if (*map_at(&plain->map, row, col) != plain->format->source) continue;
            if (plain->slip == SLIP_FIRST_SOURCE && sources->tail == 1) return;
            if (plain->slip == SLIP_SHORT_SOURCE_LIST && sources->tail == SHORT_SOURCE_LIST) return;
            if (plain->slip == SLIP_LAST_SOURCE) sources->tail = 0;
            steps_push(sources, (Step){.row = row, .col = col});
        }
}

static bool can_spread_to(const Plain *plain, int row, int col) {
    if (!map_contains(&plain->map, row, col)) return false;
    char ground = *map_at(&plain->map, row, col);
    if (ground == plain->format->wall && plain->slip != SLIP_HAZARD_THROUGH_WALLS) return false;
    if (ground == plain->format->goal && plain->slip != SLIP_GOAL_FLOODS) return false;
    if (plain->slip == SLIP_SOURCE_OVERWRITTEN && *time_at(plain, row, col) == 0) return true;
    return ground != plain->format->source && *time_at(plain, row, col) == UNREACHED;
}

/* A scan in reading order that spreads in place runs right and down as far as it can, in the tick
 * in which it got there. Those cells join the queue together, so it stays in order of time. */
static void run_on_with_the_scan(Plain *plain, size_t first) {
    Steps *queue = &plain->spreading;
    for (size_t i = first; i < queue->tail; i++)
        for (int way = 0; way < 4; way++) {
            Step from = queue->steps[i];
            int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
            if (ROW_STEP[from.way] + COL_STEP[from.way] < 0 || !can_spread_to(plain, row, col))
                continue;
            *time_at(plain, row, col) = from.time;
            steps_push(queue, (Step){row, col, from.time, .way = way});
        }
}

static void drain(Plain *plain) {
    Steps *queue = &plain->spreading;
    for (Round round = {0}; queue->head < queue->tail;) {
        int tick = round_of_next(&round, queue);
        Step from = queue->steps[queue->head++];
        int time = *time_at(plain, from.row, from.col) + 1;
        if (plain->slip == SLIP_SIZE_REREAD && plain->manner) time = tick + 1;
        if (plain->slip == SLIP_ONE_SPREAD_A_TICK) time = (int)queue->head;
        size_t first_new = queue->tail;
        for (int i = 0; i < 4; i++) {
            int way = plain->ways[i];
            Step to = step_wrapped(plain, (Step){from.row + ROW_STEP[way], from.col + COL_STEP[way],
                                                 time, .way = way});
            if (!can_spread_to(plain, to.row, to.col)) continue;
            *time_at(plain, to.row, to.col) = time;
            steps_push(queue, to);
        }
        if (plain->slip == SLIP_SPREAD_IN_PLACE) run_on_with_the_scan(plain, first_new);
    }
}

void plain_spread(Plain *plain) {
    collect_sources(plain);
    plain->spreading.head = plain->spreading.tail = 0;
    for (size_t i = 0; i < plain->sources.tail; i++) {
        Step source = plain->sources.steps[i];
        *time_at(plain, source.row, source.col) = 0;
        steps_push(&plain->spreading, source);
        if (plain->slip == SLIP_SOURCES_IN_TURN) drain(plain);
    }
    drain(plain);
}
