#include "fuzz/explain/replay.h"

#include "fuzz/explain/story.h"
#include "fuzz/problem/pair.h"
#include "grid/memory.h"

#include <string.h>

static int *all_never(const Map *map) {
    size_t bytes = (size_t)map_size(map) * sizeof(int);
    return memset(memory_zeroed(bytes, 1), NEVER, bytes);
}

static void set_path(Replay *replay, int *path, int length) {
    free(replay->path);
    free(replay->minutes);
    replay->path = path;
    replay->path_length = length;
    replay->last_minute = length - 1;
    replay->minutes = all_never(replay->map);
    for (int minute = 0; minute < length; minute++) replay->minutes[path[minute]] = minute;
}

/* The first move after which the route has cost that much; NEVER if it never has. */
static int move_costing(const Visit *route, int length, int cost) {
    int low = 0;
    int high = length;
    while (low < high) {
        int middle = (low + high) / 2;
        if (route[middle].state.cost < cost)
            low = middle + 1;
        else
            high = middle;
    }
    return cost == NEVER || low == length ? NEVER : low;
}

/* Takes the path from the oracle's search. The walker spends any delay on his start. */
static void follow_search(Replay *replay, Search *search) {
    int length = 0;
    int delay = search->course.delay;
    OWNED Visit *route = search_route(search, &length);
    int *path = memory_zeroed((size_t)delay + (size_t)length + 1, sizeof *path);
    for (int minute = 0; length && minute < delay + length; minute++)
        path[minute] = route[MAX_OF(minute - delay, 0)].state.cell;
    set_path(replay, path, MAX_OF(delay + length, 1));

    if (replay->format->cost_kind != COST_MOVES) {
        replay->paid = memory_zeroed((size_t)replay->path_length, sizeof(int));
        for (int minute = 0; minute < length; minute++)
            replay->paid[minute] = route[minute].state.cost;
    }
    replay->has_walker = length && !replay_spreads(replay);
    replay->cost = length ? route[length - 1].state.cost : 0;
    replay->arrives = length && course_has_arrived(&search->course, route[length - 1].state);

    /* For each cell, the first move at which the walker can be there: without a break, and with
     * any. */
    for (Racer racer = RACER_WALKER; racer < RACERS; racer++) {
        int *first = search_costs(search, racer == RACER_SPENT ? INT32_MAX : 0);
        replay->first[racer] = first;

        for (int cell = 0; cell < map_size(replay->map); cell++)
            if (replay->format->cost_kind != COST_MOVES)
                first[cell] = move_costing(route, length, first[cell]);
            else if (first[cell] != NEVER)
                first[cell] += delay;
    }
}

/* If the hazard stopped at this minute, could the walker still arrive? If so, `*cut` is a cell of
 * such a route that the hazard takes next, or stays as it is. Minute -1 ignores even the sources.
 */
static bool route_is_open(const Replay *replay, Search *search, int minute, int *cut) {
    const int *hazard = replay->first[RACER_HAZARD];
    OWNED int *stopped = all_never(replay->map);
    for (int cell = 0; cell < map_size(replay->map); cell++)
        if (hazard[cell] <= minute) stopped[cell] = hazard[cell];
    search->course.hazard = stopped;
    bool is_open = search_again(search) != NO_ROUTE;

    for (int at = search->last; is_open && at >= 0; at = search->visits[at].parent) {
        State state = search->visits[at].state;
        if (hazard[state.cell] == minute + 1 && state.cost > minute) *cut = state.cell;
    }
    search->course.hazard = search->hazard;
    return is_open;
}

/* Finds the minute at which the last route closes. A route never opens again, and all have closed
 * once the walker finds no new cell. */
static void find_closing(Replay *replay, Search *search) {
    int last_open = -1;
    int first_closed = replay->last_minute + 1;
    int unused_cell = -1;
    if (!route_is_open(replay, search, last_open, &unused_cell)) return;

    while (first_closed - last_open > 1) {
        int middle = (last_open + first_closed + 1) / 2;
        if (route_is_open(replay, search, middle, &unused_cell))
            last_open = middle;
        else
            first_closed = middle;
    }

    route_is_open(replay, search, last_open, &replay->closing_cell);
    replay->closing_minute = first_closed;
    replay->last_minute++;
}

static void take_frames(Replay *replay) {
    NaiveFrames *frames = &replay->frames;
    replay->simulated = pair_show(replay->format, replay->map, SIMULATION_BUDGET, frames);
    replay->last_minute = MAX_OF(frames->count - 1, 0);

    if (!frames->count)
        replay->summary =
            text_copy("The map is too large for the naive reference to show its work.");
    else if (!replay->simulated)
        replay->summary = text_copy(
            "The naive reference shows its first steps. The map is too large for the rest.");
    else
        replay->summary = text_copy("The naive reference shows how the answer comes about.");

    if (frames->left_out)
        text_append(&replay->summary, " It skips %s before the last.",
                    text_count((uint64_t)frames->left_out, "frame").text);
}

bool replay_make(Rules *rules, const Map *map, Replay *replay, Error *error) {
    const Format *format = rules->problem->format;
    *replay = (Replay){format,
                       map,
                       {all_never(map)},
                       .answer = NO_ROUTE,
                       .closing_minute = NEVER,
                       .closing_cell = -1};

    /* Without rules there is no path. A pair has its reference's frames instead. */
    if (!problem_has_rules(rules->problem)) {
        for (Racer racer = RACER_WALKER; racer < RACERS; racer++)
            replay->first[racer] = all_never(map);
        set_path(replay, memory_zeroed(1, sizeof(int)), 1);
        replay->path[0] = map_start(format, map);
        replay->has_walker = format->start_kind != FROM_EACH_CELL && !format->has_pair;

        if (format->has_pair)
            take_frames(replay);
        else
            replay->summary =
                text_copy("The rules are not known, so there is only the map to show.");
        return true;
    }

    /* Everything else is read from the oracle's own search. */
    if (!rules_answer(rules, map, SIMULATION_BUDGET, &replay->answer, error)) return false;
    replay->simulated = rules->simulated;
    if (format->source)
        memcpy(replay->first[RACER_HAZARD], rules->search.hazard,
               (size_t)map_size(map) * sizeof(int));
    follow_search(replay, &rules->search);
    if (format->source && !replay->arrives) find_closing(replay, &rules->search);
    replay->summary = story_of(replay);
    return true;
}

int *replay_cells_of(const Replay *replay, const Flaw *flaw) {
    int *path = memory_zeroed((size_t)flaw->steps + 1, sizeof *path);
    path[0] = map_start(replay->format, replay->map);
    for (int step = 0; step < flaw->steps; step++)
        path[step + 1] = map_neighbour(replay->map, path[step], way_of(flaw->moves[step]));
    return path;
}

void replay_follow(Replay *replay, const Flaw *flaw) {
    int *path = replay_cells_of(replay, flaw);
    set_path(replay, path, flaw->steps + 1);
    replay->is_own_route = true;
    replay->closing_minute = flaw->steps;
    replay->closing_cell = path[flaw->steps];
    OWNED char *right = replay->summary;
    replay->summary = text_format("The program's route is shown: %s. %s", flaw->why, right);
}

void replay_free(Replay *replay) {
    for (Racer racer = 0; racer < RACERS; racer++) free(replay->first[racer]);
    free(replay->minutes);
    free(replay->path);
    free(replay->paid);
    free(replay->summary);
    naive_frames_free(&replay->frames);
}
