/* A program only prints its answer for the goal. Moving the goal to each cell in turn makes it
 * print its whole table of distances. Where the goal cannot move, a cell is made a wall instead, to
 * see whether the program's route goes through it. */
#include "fuzz/explain/locate.h"

#include "fuzz/explain/place.h"
#include "fuzz/explain/route_kind.h"
#include "fuzz/generate/edit.h"
#include "fuzz/problem/move_words.h"
#include "grid/memory.h"

#include <limits.h>
#include <string.h>

/* Each cell takes a run. A map that stays larger has a fault of size, which has no place. */
enum { MOST_CELLS = 200 };

/* The right answer and the subject's, on the failing map or on a changed copy. */
typedef struct {
    bool is_known;
    int right, given;
} Reply;

typedef struct {
    Judge *judge;
    Budget budget;
    const Format *format;
    const Map *map;
    Reply failure;
    Input changed;
    Search search;
} Locating;

static Map *fresh_copy(Locating *self) {
    self->changed.count = 1;
    map_copy(self->changed.maps, self->map);
    return self->changed.maps;
}

static Reply ask(Locating *self) {
    Trial trial;
    if (judge_must_stop(self->judge, self->budget.deadline)) return (Reply){false};
    Verdict verdict = judge_run(self->judge, &self->changed, self->budget, &trial);
    if (verdict >= VERDICT_UNFINISHED || !trial_is_comparable(&trial)) return (Reply){false};
    return (Reply){true, trial.expected.values[0], trial.outcome.answers.values[0]};
}

static bool is_wrong(const Locating *self, Reply reply) {
    return reply.is_known && !format_answers_agree(self->format, reply.right, reply.given);
}

static int as_distance(int answer) {
    return answer == NO_ROUTE ? INT_MAX : answer;
}

/* The distance at which the two answers part. */
static int parting_of(Reply reply) {
    return MIN_OF(as_distance(reply.right), as_distance(reply.given));
}

static bool misses_route(Reply reply) {
    return as_distance(reply.given) > as_distance(reply.right);
}

/* The cells of a best route on the changed map, for the caller to free. */
static int *best_route(Locating *self, int *length) {
    search_map(&self->search, self->format, self->changed.maps);
    OWNED Visit *visits = search_route(&self->search, length);
    int *cells = memory_zeroed((size_t)*length, sizeof *cells);
    for (int i = 0; i < *length; i++) cells[i] = visits[i].state.cell;
    return cells;
}

/* Such as "the move down from row 1, column 2 to row 2, column 2". The caller frees it. */
static char *step_words(const Locating *self, int from, int to) {
    Position first = course_position(&self->search.course, from);
    Position second = course_position(&self->search.course, to);
    Move move = {(short)(second.row - first.row), (short)(second.col - first.col),
                 (short)(second.layer - first.layer)};
    return text_format("the move %s from %s to %s", move_words(move).text,
                       place_words(self->map, from).text, place_words(self->map, to).text);
}

/* The end of a route that can be moved: a marked goal, the second of two starts, or else the one
 * start. -1 if there is none. */
static int movable_end(const Locating *self) {
    const Format *format = self->format;
    const Map *map = self->map;
    size_t size = (size_t)map_size(map);
    if (format->goal_kind == GOAL_NONE || format->answer_kind == ANSWER_DELAY) return -1;
    if (format->goal)
        return cells_count(map->cells, size, format->goal) == 1 ? map_find(map, format->goal) : -1;

    int wanted = format->goal_kind == GOAL_OTHER_START ? 2 : 1;
    if (!format->start || cells_count(map->cells, size, format->start) != wanted) return -1;
    return (int)((const char *)memrchr(map->cells, format->start, size) - map->cells);
}

static void move_end(Locating *self, int end, int cell) {
    Map *map = fresh_copy(self);
    map->cells[end] = self->format->open;
    map->cells[cell] = self->map->cells[end];
}

/* The other cell of the best route's move that begins or ends on the moved end; -1 if it has none.
 */
static int cell_beside_end(Locating *self, int end, int cell) {
    int length = 0;
    move_end(self, end, cell);
    OWNED int *route = best_route(self, &length);
    if (length < 2) return -1;
    return route[0] == cell ? route[1] : route[length - 2];
}

static Location describe_moved_end(Locating *self, int end, int cell, Reply reply) {
    const Format *format = self->format;
    bool is_goal = format->goal || format->goal_kind == GOAL_OTHER_START;
    const char *noun = is_goal ? "goal" : "start";
    int beside = misses_route(reply) ? cell_beside_end(self, end, cell) : -1;

    Location location = {.from = -1, .cell = cell};
    if (beside >= 0) {
        location.from = is_goal ? beside : cell;
        location.cell = is_goal ? cell : beside;
    }
    OWNED char *where = beside >= 0 ? step_words(self, location.from, location.cell)
                                    : text_copy(place_words(self->map, cell).text);
    location.text = text_format(
        "it first goes wrong at %s: with the %s on %s it answers %s, not %s, and it is right "
        "wherever the %s gives a lower answer",
        where, noun,
        beside >= 0 ? (is_goal ? "the second of these" : "the first of these") : "that cell",
        format_answer(format, reply.given).text, format_answer(format, reply.right).text, noun);
    return location;
}

static Location locate_by_moving(Locating *self) {
    int end = movable_end(self);
    if (end < 0) return (Location){0};

    Reply nearest = self->failure;
    int nearest_cell = end;
    int least_right = INT_MAX;
    int least_unknown = INT_MAX;
    for (int cell = 0; cell < map_size(self->map); cell++) {
        if (self->map->cells[cell] != self->format->open) continue;
        move_end(self, end, cell);
        if (!problem_allows(self->format, &self->changed)) continue;

        Reply reply = ask(self);
        if (!reply.is_known) {
            int right = search_map(&self->search, self->format, self->changed.maps).answer;
            least_unknown = MIN_OF(least_unknown, as_distance(right));
        } else if (!is_wrong(self, reply)) {
            least_right = MIN_OF(least_right, as_distance(reply.right));
        } else if (parting_of(reply) < parting_of(nearest)) {
            nearest = reply;
            nearest_cell = cell;
        }
    }

    /* A program that is wrong from its first move on is wrong in no one place. */
    bool has_a_place = least_right < parting_of(nearest) && least_unknown >= parting_of(nearest);
    return has_a_place ? describe_moved_end(self, end, nearest_cell, nearest) : (Location){0};
}

/* Makes the cell a wall or, where there are none, as dear as can be. */
static Reply ask_with_obstacle(Locating *self, int cell) {
    const Format *format = self->format;
    Map *map = fresh_copy(self);
    if (map->cells[cell] != format->open) return (Reply){false};

    if (format_has_walls(format) && edit_is_free(format, map, cell))
        map->cells[cell] = format->wall;
    else if (map->values)
        map->values[cell] = format->values.most;
    return map_equal(map, self->map) ? (Reply){false} : ask(self);
}

static const char *obstacle_words(const Format *format) {
    return format_has_walls(format) ? "a wall" : "the greatest value";
}

/* The first cell of the best route that the right answer depends on, and the subject's does not. */
static Location locate_unused_cell(Locating *self) {
    int length = 0;
    fresh_copy(self);
    OWNED int *route = best_route(self, &length);

    for (int i = 1; i < length; i++) {
        Reply reply = ask_with_obstacle(self, route[i]);
        if (!reply.is_known || reply.right == self->failure.right ||
            reply.given != self->failure.given)
            continue;

        OWNED char *step = step_words(self, route[i - 1], route[i]);
        char *text = text_format("it misses the best route at or before %s: with %s on the second "
                                 "of these the right answer is %s, but its own stays %s",
                                 step, obstacle_words(self->format),
                                 format_answer(self->format, reply.right).text,
                                 format_answer(self->format, reply.given).text);
        return (Location){text, .from = route[i - 1], .cell = route[i]};
    }
    return (Location){0};
}

/* A cell that the subject's answer depends on, and the right one does not. */
static Location locate_misused_cell(Locating *self) {
    Reply best = {false};
    int best_cell = -1;
    for (int cell = 0; cell < map_size(self->map); cell++) {
        Reply reply = ask_with_obstacle(self, cell);
        if (!reply.is_known || reply.right != self->failure.right ||
            reply.given == self->failure.given)
            continue;

        /* One that makes it right says the most. */
        if (best.is_known && (is_wrong(self, reply) || !is_wrong(self, best))) continue;
        best = reply;
        best_cell = cell;
    }
    if (!best.is_known) return (Location){0};

    const Format *format = self->format;
    char *text =
        text_format("it goes wrong by way of %s: with %s there the right answer stays %s, but its "
                    "own becomes %s",
                    place_words(self->map, best_cell).text, obstacle_words(format),
                    format_answer(format, best.right).text, format_answer(format, best.given).text);
    return (Location){text, .from = -1, .cell = best_cell};
}

static Location locate_on_map(Locating *self) {
    /* A case that passes alone is spoilt by another one. */
    fresh_copy(self);
    self->failure = ask(self);
    if (!is_wrong(self, self->failure)) return (Location){0};

    Location location = route_kind_locate(self->judge, self->budget, self->map);
    if (!location.text) location = locate_by_moving(self);
    if (!location.text) location = locate_misused_cell(self);

    /* No wall changes the answer of a program that sees no route at all. */
    bool has_longer_route = misses_route(self->failure) && self->failure.given != NO_ROUTE;
    if (!location.text && has_longer_route && self->format->goal_kind != GOAL_NONE)
        location = locate_unused_cell(self);
    return location;
}

Location locate(Judge *judge, const Input *input, const Trial *trial, double deadline) {
    const Format *format = judge_format(judge);

    /* The checker has already named the wrong step of a route, or the wrong cell of a table. */
    if (trial->verdict != VERDICT_WRONG_ANSWER || !trial_is_comparable(trial) ||
        trial->outcome.flawed_map >= 0)
        return (Location){0};

    int index = trial_first_wrong_case(format, trial);
    if (map_size(&input->maps[index]) > MOST_CELLS) return (Location){0};

    Locating self = {judge, judge_neighbour_budget(judge, trial, deadline), format,
                     &input->maps[index]};
    Location location = locate_on_map(&self);
    location.map = index;
    input_free(&self.changed);
    search_free(&self.search);
    return location;
}
