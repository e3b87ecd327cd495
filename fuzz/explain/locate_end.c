/* A program only prints its answer for the goal. Moving the goal to each cell in turn makes it
 * print its whole table of distances. */
#include "fuzz/explain/locating.h"
#include "fuzz/explain/place.h"
#include "grid/memory.h"

#include <limits.h>
#include <string.h>

/* The distance at which the right answer and the subject's begin to differ. */
static int parting_of(Reply reply) {
    return MIN_OF(answer_as_distance(reply.right), answer_as_distance(reply.given));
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
    Map *map = locating_copy(self);
    map->cells[end] = self->format->open;
    map->cells[cell] = self->map->cells[end];
}

/* The other cell of the best route's move that begins or ends on the moved end; -1 if it has none.
 */
static int cell_beside_end(Locating *self, int end, int cell) {
    int length = 0;
    move_end(self, end, cell);
    OWNED int *route = locating_route(self, &length);
    if (length < 2) return -1;
    return route[0] == cell ? route[1] : route[length - 2];
}

static Location describe_moved_end(Locating *self, int end, int cell, Reply reply) {
    const Format *format = self->format;
    bool is_goal = format->goal || format->goal_kind == GOAL_OTHER_START;
    const char *noun = is_goal ? "goal" : "start";
    int beside = reply_misses_route(reply) ? cell_beside_end(self, end, cell) : -1;

    /* A route that it misses is put down to one move, and any other wrong answer to the cell. */
    Location location = {.from = -1, .cell = cell};
    OWNED char *where = NULL;
    const char *which = "that cell";
    if (beside < 0) {
        where = text_copy(place_words(self->map, cell).text);
    } else {
        location.from = is_goal ? beside : cell;
        location.cell = is_goal ? cell : beside;
        where = locating_step_words(self, location.from, location.cell);
        which = is_goal ? "the second of these" : "the first of these";
    }

    location.text = text_format(
        "it first goes wrong at %s: with the %s on %s it answers %s, not %s, and it is right "
        "wherever the %s gives a lower answer",
        where, noun, which, format_answer(format, reply.given).text,
        format_answer(format, reply.right).text, noun);
    return location;
}

Location locate_by_moving_end(Locating *self) {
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

        Reply reply = locating_ask(self);
        if (!reply.is_known) {
            int right = search_map(&self->search, self->format, self->changed.maps).answer;
            least_unknown = MIN_OF(least_unknown, answer_as_distance(right));
        } else if (!locating_is_wrong(self, reply)) {
            least_right = MIN_OF(least_right, answer_as_distance(reply.right));
        } else if (parting_of(reply) < parting_of(nearest)) {
            nearest = reply;
            nearest_cell = cell;
        }
    }

    /* A program that is wrong from its first move on is wrong in no one place. */
    bool has_a_place = least_right < parting_of(nearest) && least_unknown >= parting_of(nearest);
    return has_a_place ? describe_moved_end(self, end, nearest_cell, nearest) : (Location){0};
}
