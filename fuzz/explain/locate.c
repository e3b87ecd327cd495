#include "fuzz/explain/locate.h"

#include "fuzz/explain/locating.h"
#include "fuzz/explain/place.h"
#include "fuzz/explain/route_kind.h"

/* Locating takes a run for each cell. If the minimized map is larger than this, the fault lies in
 * its size and not at any one place. */
enum { MOST_CELLS = 200 };

/* A best route of at most one move leaves only one place to go wrong. */
static Location locate_on_short_route(Locating *self) {
    if (self->failure.right == NO_ROUTE) return (Location){0};
    int length = 0;
    locating_copy(self);
    OWNED int *route = locating_route(self, &length);

    if (length == 1) {
        char *text = text_format("it goes wrong at once, at %s: the best route has no other cell",
                                 place_words(self->map, route[0]).text);
        return (Location){text, .from = -1, .cell = route[0]};
    }
    if (length != 2) return (Location){0};

    OWNED char *step = locating_step_words(self, route[0], route[1]);
    char *text = text_format("it goes wrong at once: the best route is just %s", step);
    return (Location){text, .from = route[0], .cell = route[1]};
}

static Location locate_on_map(Locating *self) {
    /* A case that passes alone is spoilt by another one. */
    locating_copy(self);
    self->failure = locating_ask(self);
    if (!locating_is_wrong(self, self->failure)) return (Location){0};

    if (!locating_has_rules(self)) {
        Location location = locate_misused_part(self);
        return location.text ? location : locate_unheeded_cell(self);
    }

    Location location = route_kind_locate(self->judge, self->budget, self->map);
    if (!location.text) location = locate_by_moving_end(self);
    if (!location.text) location = locate_misused_part(self);
    if (location.text || self->format->goal_kind == GOAL_NONE) return location;

    /* No wall changes the answer of a program that sees no route at all. */
    bool has_longer_route = reply_misses_route(self->failure) && self->failure.given != NO_ROUTE;
    if (has_longer_route) location = locate_unused_cell(self);
    if (!location.text) location = locate_on_short_route(self);
    return location;
}

Location locate(Judge *judge, const Input *input, const Trial *trial, double deadline) {
    const Format *format = judge_format(judge);

    if (trial->verdict != VERDICT_WRONG_ANSWER) return (Location){0};

    /* The checker has already named the wrong step of a route, or the wrong cell of a table. */
    if (trial->outcome.flawed_map >= 0) return (Location){0};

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
