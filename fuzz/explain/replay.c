#include "fuzz/explain/replay.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

static bool is_end(const Replay *replay, int cell, int goal) {
    const Map *map = replay->map;
    return goal >= 0 ? cell == goal : map_on_border(map, cell / map->cols, cell % map->cols);
}

/* The neighbour in direction `way`, or -1. */
static int neighbour(const Map *map, int cell, int way) {
    int row = cell / map->cols + ROW_STEP[way], col = cell % map->cols + COL_STEP[way];
    return map_contains(map, row, col) ? row * map->cols + col : -1;
}

/* Follows the first-arrival times back from a cell to the start. */
static void trace_back(Replay *replay, int cell, Layer layer) {
    int *const *first = replay->timeline->first;
    int minute = first[layer][cell];
    replay->path_length = minute + 1;
    replay->path = memory_zeroed((size_t)replay->path_length, sizeof(int));
    for (replay->path[minute] = cell; minute > 0; replay->path[--minute] = cell) {
        if (replay->map->cells[cell] == replay->format->wall) {
            replay->broken_cell = cell;
            layer = LAYER_WALKER;
        }
        for (int way = 0; way < 4; way++) {
            int before = neighbour(replay->map, replay->path[minute], way);
            if (before >= 0 && first[layer][before] == minute - 1) cell = before;
        }
    }
}

/* A route ends at its goal at the answer's minute. Without one, take the latest cell reached. */
static void find_path(Replay *replay) {
    const Format *format = replay->format;
    int goal = map_goal(format, replay->map), best_cell = 0, best_minute = -1;
    int arrival = replay->answer - format->answer_offset - (goal < 0);
    Layer best_layer = LAYER_WALKER;
    for (Layer layer = LAYER_WALKER; layer <= LAYER_SPENT; layer++)
        for (int cell = 0; cell < map_size(replay->map); cell++) {
            int minute = replay->timeline->first[layer][cell];
            bool fits =
                replay->answer == NO_ROUTE || (minute == arrival && is_end(replay, cell, goal));
            if (!fits || minute <= best_minute) continue;
            best_cell = cell;
            best_layer = layer;
            best_minute = minute;
        }
    trace_back(replay, best_cell, best_layer);
    replay->last_minute = best_minute;
}

/* If the hazard stopped at this minute, could the walker still arrive? If so, `*cut` is a cell of
 * such a route that the hazard takes next, or stays as it is. Minute -1 ignores even the sources.
 */
static bool route_is_open(const Replay *replay, int minute, int *cut) {
    int size = map_size(replay->map), goal = map_goal(replay->format, replay->map), tail = 0;
    OWNED int *queue = memory_zeroed((size_t)size, sizeof(int));
    OWNED int *parent = memory_zeroed((size_t)size, sizeof(int));
    for (int cell = 0; cell < size; cell++) {
        bool is_his = replay_reached(replay, LAYER_WALKER, cell, MAX_OF(minute, 0)) &&
                      !replay_reached(replay, LAYER_HAZARD, cell, minute);
        parent[cell] = is_his ? cell : -1;
        if (is_his) queue[tail++] = cell;
    }
    for (int head = 0; head < tail; head++) {
        for (int cell = queue[head]; is_end(replay, queue[head], goal); cell = parent[cell]) {
            if (replay_reached(replay, LAYER_HAZARD, cell, minute + 1) && parent[cell] != cell)
                *cut = cell;
            if (parent[cell] == cell) return true;
        }
        for (int way = 0; way < 4; way++) {
            int next = neighbour(replay->map, queue[head], way);
            if (next < 0 || parent[next] >= 0 || replay->map->cells[next] == replay->format->wall ||
                replay_reached(replay, LAYER_HAZARD, next, minute))
                continue;
            parent[next] = queue[head];
            queue[tail++] = next;
        }
    }
    return false;
}

/* Routes only ever close, and all have once the walker finds no new cell. */
static void find_closing(Replay *replay) {
    int open = -1, closed = replay->last_minute + 1, cut = -1;
    if (!replay->format->source || !route_is_open(replay, open, &cut)) return;
    while (closed - open > 1) {
        int middle = (open + closed + 1) / 2;
        *(route_is_open(replay, middle, &cut) ? &open : &closed) = middle;
    }
    route_is_open(replay, open, &replay->closing_cell);
    replay->closing_minute = closed;
    replay->last_minute++;
}

static void append_place(char **text, const Replay *replay, int cell) {
    text_append(text, "row %d, column %d", cell / replay->map->cols + 1,
                cell % replay->map->cols + 1);
}

static char *summarize_route(const Replay *replay) {
    const Format *format = replay->format;
    int last = replay->path[replay->path_length - 1],
        moves = replay->answer - format->answer_offset;
    char *text =
        text_format("A best path takes %s", text_count((uint64_t)moves, format->tick_noun).text);
    if (format->answer_offset)
        text_append(&text, ", over %s", text_count((uint64_t)replay->answer, "cell").text);
    if (format->goal_kind == GOAL_OUTSIDE) {
        text_append(&text, ", the last of them to step off the map at ");
        append_place(&text, replay, last);
    }
    if (replay->broken_cell >= 0) {
        text_append(&text, ", and breaks the wall at ");
        append_place(&text, replay, replay->broken_cell);
    } else if (format->may_break_wall) {
        text_append(&text, ", and breaks no wall");
    }
    text_append(&text, ".");
    for (int minute = replay->path_length - 1; minute >= 0; minute--) {
        if (replay->timeline->first[LAYER_HAZARD][replay->path[minute]] != minute + 1) continue;
        text_append(&text, " The walker is just one %s ahead of the %s at ", format->tick_noun,
                    format->hazard_noun);
        append_place(&text, replay, replay->path[minute]);
        text_append(&text, ".");
        break;
    }
    return text;
}

static char *summarize_failure(const Replay *replay) {
    const Format *format = replay->format;
    if (replay->closing_minute == NEVER)
        return text_copy(format->may_break_wall
                             ? "No route: every way needs two or more walls broken."
                             : "No route: walls alone shut the walker in.");
    if (replay->closing_minute == 0)
        return text_format("No route: the %s blocks every way from the start.",
                           format->hazard_noun);
    char *text = text_format("No route: the last one closes at %s %d", format->tick_noun,
                             replay->closing_minute);
    if (replay->closing_cell >= 0) {
        text_append(&text, ", when the %s reaches ", format->hazard_noun);
        append_place(&text, replay, replay->closing_cell);
    }
    text_append(&text, ".");
    return text;
}

bool replay_make(Oracle *oracle, const Map *map, Replay *replay, Error *error) {
    *replay = (Replay){oracle->problem->format,  map,
                       &oracle->search.timeline, .broken_cell = -1,
                       .closing_minute = NEVER,  .closing_cell = -1};
    oracle->records = true;
    bool is_answered = oracle_map(oracle, map, &replay->answer, error);
    oracle->records = false;
    if (!is_answered) return false;
    replay->simulated = oracle->simulated;
    find_path(replay);
    if (replay->answer == NO_ROUTE) find_closing(replay);
    replay->summary =
        replay->answer == NO_ROUTE ? summarize_failure(replay) : summarize_route(replay);
    return true;
}

void replay_free(Replay *replay) {
    free(replay->path);
    free(replay->summary);
}
