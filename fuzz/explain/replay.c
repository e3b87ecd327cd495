#include "fuzz/explain/replay.h"

#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <string.h>

static void set_path(Replay *replay, int *path, int length) {
    free(replay->path);
    replay->path = path;
    replay->path_length = length;
    replay->last_minute = length - 1;
    for (int cell = 0; cell < map_size(replay->map); cell++) replay->minutes[cell] = NEVER;
    for (int minute = 0; minute < length; minute++) replay->minutes[path[minute]] = minute;
}

/* A route ends at its goal at the answer's minute. Without one, take the latest cell reached. */
static void find_path(Replay *replay) {
    Timeline *timeline = replay->timeline;
    Arrival arrival = timeline_arrival(timeline, replay->format, replay->map, replay->answer);
    set_path(replay, timeline_path(timeline, replay->format, replay->map, arrival),
             timeline->first[arrival.layer][arrival.cell] + 1);
    for (Layer layer = LAYER_SPENT + 1; layer < timeline->layers; layer++)
        for (int cell = 0; cell < map_size(replay->map); cell++) {
            int minute = timeline->first[layer][cell];
            if (minute != NEVER && !replay_reached(replay, LAYER_SPENT, cell, minute))
                timeline->first[LAYER_SPENT][cell] = minute;
        }
}

/* If the hazard stopped at this minute, could the walker still arrive? If so, `*cut` is a cell of
 * such a route that the hazard takes next, or stays as it is. Minute -1 ignores even the sources.
 */
static bool route_is_open(const Replay *replay, int minute, int *cut) {
    int size = map_size(replay->map), tail = 0;
    OWNED int *queue = memory_zeroed((size_t)size, sizeof(int));
    OWNED int *parent = memory_zeroed((size_t)size, sizeof(int));
    for (int cell = 0; cell < size; cell++) {
        bool is_his = replay_reached(replay, LAYER_WALKER, cell, MAX_OF(minute, 0)) &&
                      !replay_reached(replay, LAYER_HAZARD, cell, minute);
        parent[cell] = is_his ? cell : -1;
        if (is_his) queue[tail++] = cell;
    }
    for (int head = 0; head < tail; head++) {
        for (int cell = queue[head]; map_is_end(replay->format, replay->map, queue[head]);
             cell = parent[cell]) {
            if (replay_reached(replay, LAYER_HAZARD, cell, minute + 1) && parent[cell] != cell)
                *cut = cell;
            if (parent[cell] == cell) return true;
        }
        for (int way = 0; way < 4; way++) {
            int next = map_neighbour(replay->map, queue[head], way);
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
        moves = replay->answer - format->answer_offset - format->stops_on_border;
    char *text =
        text_format("A best path takes %s", text_count((uint64_t)moves, format->tick_noun).text);
    if (replay->answer != moves)
        text_append(&text, ", over %s", text_count((uint64_t)replay->answer, "cell").text);
    if (format->goal_kind == GOAL_OUTSIDE) {
        text_append(&text, format->stops_on_border ? ", to the border at "
                                                   : ", the last of them to step off the map at ");
        append_place(&text, replay, last);
    }
    int broken = 0;
    for (int minute = 0; minute < replay->path_length; minute++) {
        if (!replay_breaks(replay, replay->path[minute])) continue;
        text_append(&text, broken++ ? ", then at " : ", and breaks the wall at ");
        append_place(&text, replay, replay->path[minute]);
    }
    if (format->breaks && !broken) text_append(&text, ", and breaks no wall");
    text_append(&text, ".");
    for (int minute = replay->path_length - 1; minute >= 0; minute--) {
        if (replay->timeline->first[LAYER_HAZARD][replay->path[minute]] != minute + 1) continue;
        text_append(&text, " The walker is just one %s ahead of %s at ", format->tick_noun,
                    format->hazard);
        append_place(&text, replay, replay->path[minute]);
        text_append(&text, ".");
        break;
    }
    return text;
}

static char *summarize_failure(const Replay *replay) {
    const Format *format = replay->format;
    if (replay->closing_minute == NEVER)
        return format->breaks
                   ? text_format("No route: every way needs more than %s broken.",
                                 text_count((uint64_t)map_breaks(format, replay->map), "wall").text)
                   : text_copy("No route: walls alone shut the walker in.");
    if (replay->closing_minute == 0)
        return text_format("No route: %s blocks every way from the start.", format->hazard);
    char *text = text_format("No route: the last one closes at %s %d", format->tick_noun,
                             replay->closing_minute);
    if (replay->closing_cell >= 0) {
        text_append(&text, ", when %s reaches ", format->hazard);
        append_place(&text, replay, replay->closing_cell);
    }
    text_append(&text, ".");
    return text;
}

bool replay_make(Rules *rules, const Map *map, Replay *replay, Error *error) {
    *replay = (Replay){
        rules->problem->format,  map,
        &rules->search.timeline, .minutes = memory_zeroed((size_t)map_size(map), sizeof(int)),
        .closing_minute = NEVER, .closing_cell = -1};
    if (!problem_has_rules(rules->problem)) {
        timeline_reset(replay->timeline, replay->format, map);
        replay->answer = NO_ROUTE;
        set_path(replay, memory_zeroed(1, sizeof(int)), 1);
        replay->path[0] = map_start(replay->format, map);
        replay->summary = text_copy("The rules are not known, so there is only the map to show.");
        return true;
    }
    rules->records = true;
    bool is_answered = rules_answer(rules, map, SIMULATION_BUDGET, &replay->answer, error);
    rules->records = false;
    if (!is_answered) return false;
    replay->simulated = rules->simulated;
    find_path(replay);
    if (replay->answer == NO_ROUTE) find_closing(replay);
    replay->summary =
        replay->answer == NO_ROUTE ? summarize_failure(replay) : summarize_route(replay);
    return true;
}

void replay_follow(Replay *replay, const Flaw *flaw) {
    int *path = memory_zeroed((size_t)flaw->steps + 1, sizeof *path);
    path[0] = map_start(replay->format, replay->map);
    for (int step = 0; step < flaw->steps; step++)
        path[step + 1] = map_neighbour(replay->map, path[step],
                                       (int)(strchr(WAY_LETTERS, flaw->moves[step]) - WAY_LETTERS));
    set_path(replay, path, flaw->steps + 1);
    OWNED_SEARCH Search search = {
        0}; /* the reference stops the hazard when the best path arrives */
    search_map(&search, replay->format, replay->map);
    memcpy(replay->timeline->first[LAYER_HAZARD], search.timeline.first[LAYER_HAZARD],
           (size_t)map_size(replay->map) * sizeof(int));
    replay->is_own_route = true;
    replay->closing_minute = flaw->steps;
    replay->closing_cell = path[flaw->steps];
    OWNED char *right = replay->summary;
    replay->summary = text_format("The program's route is shown: %s. %s", flaw->why, right);
}

void replay_free(Replay *replay) {
    free(replay->minutes);
    free(replay->path);
    free(replay->summary);
}
