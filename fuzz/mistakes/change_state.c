/* Visited marks that forget a part of the walker's state. */
#include "fuzz/mistakes/listing.h"

static void list_spending(Listing *listing, Allowance limit, const char *noun,
                          const char *forgets_name, const char *flag_name) {
    Marking *marking = &listing->draft.marking;
    if (!limit.most) return;

    listing_rule(listing, "A cell must be entered again by a route that has more %ss left.", noun);
    marking->spent = HOLDS_NOTHING;
    listing_add(listing, forgets_name, "The visited marks do not tell how many %ss are left.",
                noun);

    if (limit.most == 1) return;
    marking->spent = HOLDS_GIST;
    listing_add(listing, flag_name,
                "The visited marks only tell whether some %s was made, not how many.", noun);
}

static void list_keys(Listing *listing) {
    const Format *format = listing->format;
    Marking *marking = &listing->draft.marking;
    if (!format->key_count) return;

    listing_rule(listing, "A cell must be entered again by a route that carries other things.");
    marking->keys = HOLDS_NOTHING;
    listing_add(listing, "keys-unmarked", "The visited marks do not tell what has been picked up.");

    if (format->key_count == 1) return;
    marking->keys = HOLDS_GIST;
    listing_add(listing, "keys-counted",
                "The visited marks hold only the number of keys, not which they are.");

    for (const char *code = format_others(format); *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        if (!symbol->gives) continue;

        int key = __builtin_ctz(symbol->gives);
        marking->lacks_key[key] = true;
        listing_add(listing, listing_name("key-unmarked", "%d", key + 1).text,
                    "The visited marks do not tell whether '%s' has been picked up.", symbol->text);
    }
}

static void list_heading(Listing *listing) {
    Marking *marking = &listing->draft.marking;
    if (listing->format->cost_kind != COST_TURNS) return;

    listing_rule(listing, "A cell has a best cost for each direction in which it is entered.");
    marking->heading = HOLDS_NOTHING;
    listing_add(listing, "heading-unmarked",
                "The visited marks do not tell in which direction a cell was entered.");
    marking->heading = HOLDS_GIST;
    listing_add(listing, "heading-as-axis",
                "The visited marks hold the axis along which a cell was entered, not the "
                "direction.");
}

static void list_phase(Listing *listing) {
    if (listing->format->period == 1) return;

    listing_rule(listing, "A cell must be entered again at another point of the %d-move period.",
                 listing->format->period);
    listing->draft.marking.phase = HOLDS_NOTHING;
    listing_add(listing, "period-unmarked",
                "The visited marks do not tell whether a wall can be broken on the next move.");
}

void list_state_changes(Listing *listing) {
    const Format *format = listing->format;
    list_spending(listing, format->breaks, "break", "shared-visited", "broken-as-flag");
    list_spending(listing, format->jumps, "jump", "jumps-unmarked", "jumps-as-flag");
    list_keys(listing);
    list_heading(listing);
    list_phase(listing);
}
