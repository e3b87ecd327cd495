/* Routes that begin or end elsewhere, and other numbers for an answer. */
#include "fuzz/mistakes/listing.h"
#include "fuzz/mistakes/traits.h"
#include "grid/answer.h"

static const char *goal_words(const Format *format) {
    static const char *const GOALS[] = {[GOAL_MARKED] = "at the goal that the input gives",
                                        [GOAL_LAST_CELL] = "in the bottom right corner",
                                        [GOAL_OUTSIDE] = "at any side of the map",
                                        [GOAL_LAST_ROW] = "anywhere in the last row",
                                        [GOAL_ANYWHERE] = "where the last key is picked up",
                                        [GOAL_OTHER_START] = "on another start or island"};
    return GOALS[format->goal_kind];
}

static void list_starts(Listing *listing, Traits traits) {
    const Format *format = listing->format;
    Beliefs *draft = &listing->draft;

    if (traits & HAS_RIVAL_STARTS) {
        listing_rule(listing, "Every start counts.");
        draft->starts = CHOOSES_FIRST;
        listing_add(listing, "first-start-only", "The search sets out from the first start only.");
        draft->starts = CHOOSES_LAST;
        listing_add(listing, "last-start-only", "The search sets out from the last start only.");
    }

    bool starts_are_goals = format->goal_kind == GOAL_OTHER_START;
    if (starts_are_goals || format->start_kind == FROM_FIRST_CELL || format->leaves_start ||
        format->start_kind == FROM_EACH_CELL)
        return;
    listing_rule(listing, "A route begins %s.",
                 format->start ? "at a start that the input gives" : "anywhere in the first row");
    draft->format.start_kind = FROM_FIRST_CELL;
    draft->format.start = 0;
    listing_add(listing, "starts-in-corner", "The walker sets out from the top left corner.");
}

static void list_exits(Listing *listing) {
    static const char *const EDGES[][2] = {{"no-top-exit", "top"},
                                           {"no-bottom-exit", "bottom"},
                                           {"no-left-exit", "left"},
                                           {"no-right-exit", "right"}};
    for (int way = 0; way < 4; way++) {
        listing->draft.lacks_exit[way] = true;
        listing_add(listing, EDGES[way][0], "The %s edge is not a way out.", EDGES[way][1]);
    }
}

static void list_goals(Listing *listing, Traits traits) {
    const Format *format = listing->format;
    Beliefs *draft = &listing->draft;

    listing_rule(listing, "A route ends %s.", goal_words(format));
    draft->format.goal_kind = GOAL_LAST_CELL;
    listing_add(listing, "ends-in-corner", "The walker heads for the bottom right corner.");
    if (!format_has_layers(format)) draft->format.goal_kind = GOAL_LAST_ROW;
    listing_add(listing, "ends-in-last-row", "The route ends as soon as it is in the last row.");
    if (traits & HAS_EXITS) list_exits(listing);

    if (format->goal && format_symbol(format, format->goal)->count.most > 1) {
        listing_rule(listing, "Every goal counts.");
        draft->goals = CHOOSES_FIRST;
        listing_add(listing, "first-goal-only", "Only the first goal of the map counts.");
        draft->goals = CHOOSES_LAST;
        listing_add(listing, "last-goal-only", "Only the last goal of the map counts.");
    }

    if (format->goal_kind == GOAL_ANYWHERE) return;
    listing_rule(listing, "The goal counts only once everything has been picked up.");
    draft->format.collects = false;
    listing_add(listing, "goal-too-soon", "The goal counts before everything has been picked up.");
}

/* For a problem in which the start can be a goal. */
static void list_route_of_no_moves(Listing *listing, Traits traits) {
    const Format *format = listing->format;
    Format *drafted = &listing->draft.format;

    if (format->leaves_start) {
        if (format->goal_kind != GOAL_OUTSIDE) return;
        listing_rule(listing, "A route cannot end on its start.");
        drafted->leaves_start = false;
        listing_add(listing, "start-is-exit", "A start on the border counts as a way out.");
        return;
    }

    const char *name = NULL;
    if (traits & HAS_ONE_CELL) name = "single-cell";
    if (format->goal_kind == GOAL_OUTSIDE) name = "start-on-border";
    if (format_has_field(format, FIELD_GOAL_ROW)) name = "start-is-no-goal";
    if (format->goal_kind == GOAL_LAST_ROW && format->extents[AXIS_ROWS].least == 1)
        name = "start-is-no-goal";
    if (!name) return;

    listing_rule(listing, "A route may end on the very cell on which it starts.");
    drafted->leaves_start = true;
    listing_add(listing, name, "The start is never seen to be the goal.");
}

static void list_special_answer(Listing *listing) {
    const Format *format = listing->format;
    int special = format->special_answer;
    const char *name = NULL;
    const char *subject = NULL;

    if (format->answer_kind == ANSWER_FILL) {
        name = "nothing-to-fill";
        subject = "A map with nothing to fill";
    } else if (format->answer_kind == ANSWER_DELAY) {
        name = "never-forever";
        subject = "A map on which any wait will do";
    } else if (format->answer_kind == ANSWER_TABLE && format_has_walls(format)) {
        name = "walls-unreached";
        subject = "A wall";
    } else {
        return;
    }

    int other = special == NO_ROUTE ? 0 : NO_ROUTE;
    listing_rule(listing, "%s gets %s.", subject, format_entry(format, special).text);
    listing->draft.format.special_answer = other;
    listing_add(listing, name, "%s gets %s.", subject, format_entry(format, other).text);
}

static const char *answer_words(const Format *format) {
    switch (format->answer_kind) {
    case ANSWER_FILL: return "the tick in which the last cell is reached";
    case ANSWER_TABLE: return "each cell's distance, and a start's is 0";
    case ANSWER_DIAMETER: return "the greatest distance between two cells, in moves";
    case ANSWER_DELAY: return "the longest wait after which there is still a route";
    default: break;
    }

    if (format->cost_kind != COST_MOVES) return "the least cost of a route";
    if (format->answer_offset == 1) return "the number of cells on a best route, with both ends";
    if (format_steps_off(format)) return "the number of moves, with the one off the map";
    return "the number of moves of a best route";
}

static void list_other_numbers(Listing *listing, Traits traits) {
    const Format *format = listing->format;
    Beliefs *draft = &listing->draft;
    if (!(traits & HAS_LENGTHS)) return;

    listing_rule(listing, "The answer is %s.", answer_words(format));
    draft->extra_answer = -1;
    listing_add(listing, "one-short", "Every answer is one too small.");
    draft->extra_answer = 1;
    listing_add(listing, "one-over", "Every answer is one too great.");

    if (format->answer_kind != ANSWER_NUMBER && format->answer_kind != ANSWER_FILL) return;
    if (format->leaves_start) return;
    draft->printing = PRINTS_CELLS_TAKEN;
    listing_add(listing, "counts-visits", "It prints the number of cells that it has visited.");

    if (format->answer_kind == ANSWER_FILL) return;
    draft->printing = PRINTS_CELLS_REACHED;
    listing_add(listing, "counts-reachable", "It prints the number of cells that can be reached.");
    draft->printing = PRINTS_FURTHEST;
    listing_add(listing, "furthest-cell",
                "It answers for the furthest cell that can be reached, not for the goal.");
}

void list_end_changes(Listing *listing) {
    Traits traits = traits_of(listing->format);
    if (listing->format->goal_kind != GOAL_NONE) {
        list_route_of_no_moves(listing, traits);
        list_goals(listing, traits);
    }
    list_starts(listing, traits);
    list_special_answer(listing);
    list_other_numbers(listing, traits);
}
