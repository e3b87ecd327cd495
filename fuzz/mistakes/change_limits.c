/* Bounds and counts that are one off, capped or ignored, and ties that go the other way. */
#include "fuzz/mistakes/listing.h"

#include <stdio.h>

/* Such as "k", or "1" where every map has the same. */
static ShortText amount_words(const Format *format, Allowance limit) {
    if (!limit.number) return text_count((uint64_t)limit.most, "");
    ShortText name;
    snprintf(name.text, sizeof name.text, "%s", format->numbers[limit.number - 1].name);
    return name;
}

/* What the mistakes in counting breaks, or jumps, are called. */
typedef struct {
    const char *noun;
    const char *one_more, *one_fewer, *none, *just_one, *last_lost, *ignored;
} AllowanceNames;

static const AllowanceNames BREAKS = {"break",        "two-breaks",     "one-break-short",
                                      "never-breaks", "one-break-only", "last-layer-lost",
                                      "most-breaks"};
static const AllowanceNames JUMPS = {"jump",        "one-jump-too-many", "one-jump-short",
                                     "never-jumps", "one-jump-only",     "last-jump-lost",
                                     "most-jumps"};

static void list_allowance(Listing *listing, Allowance *drafted, const AllowanceNames *names) {
    const Format *format = listing->format;
    Beliefs *draft = &listing->draft;
    Allowance limit = *drafted;
    const char *noun = names->noun;
    if (!limit.most) return;

    ShortText amount = amount_words(format, limit);
    listing_rule(listing, "A route may have any number of %ss from 0 to %s.", noun, amount.text);
    draft->extra_allowance = 1;
    listing_add(listing, names->one_more, "One %s too many is allowed.", noun);
    draft->allowance_bound = 1;
    listing_add(listing, names->none, "No %s is ever made.", noun);
    drafted->number = 0;
    listing_add(listing, names->ignored, "Whatever %s is, it allows the most %ss that %s can be.",
                amount.text, noun, amount.text);
    if (limit.most == 1) return;

    draft->extra_allowance = -1;
    listing_add(listing, names->one_fewer, "One %s too few is allowed.", noun);
    draft->allowance_bound = 2;
    listing_add(listing, names->just_one, "At most one %s is made.", noun);

    /* Where the size bounds the number, no route needs the greatest. */
    if (!limit.number || format->numbers[limit.number - 1].is_within_cells) return;
    draft->allowance_bound = limit.most;
    listing_add(listing, names->last_lost, "At most %d %ss are made, even where %s is %d.",
                limit.most - 1, noun, amount.text, limit.most);
}

static void list_period(Listing *listing) {
    Beliefs *draft = &listing->draft;
    int period = listing->format->period;
    if (period == 1) return;

    listing_rule(listing, "Only the first of every %d moves can enter a wall.", period);
    draft->format.period = 1;
    listing_add(listing, "breaks-at-night", "A wall may be broken on any move.");
    draft->first_phase = 1;
    listing_add(listing, "starts-at-night",
                "The count of moves for breaking a wall begins one ahead.");
    for (int other = period - 1; other <= period + 1; other += 2) {
        draft->format.period = other;
        listing_add(listing, listing_name("other-period", "%d", other).text,
                    "A wall can be entered once in %d moves.", other);
    }
}

static void list_deadline(Listing *listing) {
    Beliefs *draft = &listing->draft;
    if (!listing->format->has_deadline) return;

    listing_rule(listing, "An answer of up to %s is in time, and a greater one is no route.",
                 amount_words(listing->format, listing->format->deadline).text);
    draft->extra_deadline = -1;
    listing_add(listing, "deadline-excluded", "Arriving exactly at the time limit is refused.");
    draft->extra_deadline = 1;
    listing_add(listing, "deadline-late", "Arriving one move past the time limit is accepted.");
    draft->format.has_deadline = false;
    listing_add(listing, "no-deadline", "The time limit is ignored.");
}

static void list_race(Listing *listing) {
    const Format *format = listing->format;
    const char *hazard = format->hazard;
    Beliefs *draft = &listing->draft;
    if (!format->source) return;

    listing_rule(listing, "The walker must enter each cell before %s does%s.", hazard,
                 format->wins_tie_on_goal ? ", but may reach the goal in the same tick" : "");
    draft->hazard_delay = 1;
    draft->format.wins_tie_on_goal = false;
    listing_add(listing, "hazard-late", "The walker may enter any cell in the same tick as %s.",
                hazard);
    draft->hazard_delay = -1;
    listing_add(listing, "hazard-early", "%s runs one tick ahead of time.", hazard);
    draft->format.wins_tie_on_goal = false;
    listing_add(listing, "tie-loses", "Reaching the goal in the same tick as %s is refused.",
                hazard);

    bool is_sheltered = format->goal && !format->floods_goal;
    if (is_sheltered || format->goal_kind == GOAL_NONE) return;
    draft->format.wins_tie_on_goal = true;
    listing_add(listing, "tie-wins", "The walker may end his route in the same tick as %s.",
                hazard);
}

static void list_sides(Listing *listing, Axis axis) {
    static const char *const LINES[AXES] = {"row", "column", "layer"};
    const char *line = LINES[axis];
    int most = listing->format->extents[axis].most;
    Beliefs *draft = &listing->draft;
    if (most == 1) return;

    listing_rule(listing, "A route may enter every %s, the first and the last too.", line);
    draft->skips_first[axis] = axis != AXIS_ROWS || listing->format->start_kind != FROM_FIRST_ROW;
    listing_add(listing, listing_name("bound-off", "first-%s", line).text,
                "The walker never enters the first %s.", line);
    draft->skips_last[axis] = true;
    listing_add(listing, listing_name("bound-off", "last-%s", line).text,
                "The walker never enters the last %s.", line);

    /* "last-layer-lost" is the name of a mistake in counting breaks. */
    static const char *const LOST[AXES] = {"last-row-lost", "last-column-lost", "last-floor-lost"};
    listing_rule(listing, "A map may have %d %ss.", most, line);
    draft->lacks_room[axis] = true;
    listing_add(listing, LOST[axis], "The walker never enters %s %d.", line, most);
}

void list_limit_changes(Listing *listing) {
    Format *drafted = &listing->draft.format;
    list_allowance(listing, &drafted->breaks, &BREAKS);
    list_allowance(listing, &drafted->jumps, &JUMPS);
    list_period(listing);
    list_deadline(listing);
    list_race(listing);
    for (Axis axis = 0; axis < AXES; axis++) list_sides(listing, axis);
}
