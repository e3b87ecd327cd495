/* Kinds of cell that are ignored or taken for others, and other ways to count what cells cost. */
#include "fuzz/mistakes/listing.h"

#include <stdio.h>
#include <string.h>

static void misread(Listing *listing, char code, char other) {
    listing->draft.misreads_cells = true;
    listing->draft.read_as[(int)code] = other;
}

/* Such as "wall" or "key2". A symbol's own text may be unsafe in a name. */
static ShortText role_of(const Format *format, char code) {
    const Symbol *symbol = format_symbol(format, code);
    ShortText role;
    if (code == format->open) return (ShortText){"open"};
    if (code == format->wall) return (ShortText){"wall"};
    if (code == format->source) return (ShortText){"source"};
    if (code == format->start) return (ShortText){"start"};
    if (code == format->goal) return (ShortText){"goal"};

    unsigned keys = symbol->gives | symbol->opened_by;
    const char *noun = symbol->gives ? "key" : "door";
    int number = __builtin_ffs((int)keys);
    if (!keys) {
        noun = "symbol";
        number = (int)(strchr(format_others(format), code) - format_others(format)) + 1;
    }
    snprintf(role.text, sizeof role.text, "%s%d", noun, number);
    return role;
}

static void list_misreading(Listing *listing, char code, char other, const char *other_words) {
    const Format *format = listing->format;
    misread(listing, code, other);
    ShortText name = listing_name("cell-misread", "%s-as-%s", role_of(format, code).text,
                                  role_of(format, other).text);
    listing_add(listing, name.text, "'%s' is taken for %s.", format_symbol(format, code)->text,
                other_words);
}

/* A walker who may break walls, or pay for them, has other mistakes for "never". */
static void list_walls(Listing *listing) {
    const Format *format = listing->format;
    const Symbol *wall = format_symbol(format, format->wall);
    if (!format_has_walls(format)) return;

    if (wall->blocks)
        listing_rule(listing, "'%s' is a wall.", wall->text);
    else
        listing_rule(listing, "'%s' can be entered, at a cost of %d.", wall->text, wall->cost);
    misread(listing, format->wall, format->open);
    listing_add(listing, "walls-open", "'%s' is taken for open ground.", wall->text);

    listing->draft.format.symbols[(int)format->wall].blocks = true;
    listing_add(listing, "walls-shut", "'%s' is never entered.", wall->text);

    if (format->has_values) return;
    misread(listing, format->wall, format->open);
    misread(listing, format->open, format->wall);
    listing_add(listing, "walls-swapped", "'%s' and open ground are taken for each other.",
                wall->text);
}

static bool has_doors(const Format *format) {
    for (const char *code = format_others(format); *code; code++)
        if (format_symbol(format, *code)->blocks) return true;
    return false;
}

static void list_hazard(Listing *listing) {
    const Format *format = listing->format;
    const char *hazard = format->hazard;
    Beliefs *draft = &listing->draft;
    if (!format->source) return;

    listing_rule(listing, "%s spreads from every '%s', in every tick.", hazard,
                 format_symbol(format, format->source)->text);
    list_misreading(listing, format->source, format->open, "open ground");
    list_misreading(listing, format->source, format->wall, "a wall, so nothing spreads");

    bool is_sheltered = format->goal && !format->floods_goal;
    listing_rule(listing, "%s is stopped by walls%s, and by nothing else.", hazard,
                 is_sheltered ? " and by the goal" : "");
    draft->hazard_passes_walls = format_has_walls(format);
    listing_add(listing, "hazard-through-walls", "%s spreads through walls.", hazard);
    draft->format.floods_goal = format->floods_goal || format->goal;
    listing_add(listing, "goal-floods", "%s enters the goal.", hazard);
    draft->hazard_stops_at_doors = has_doors(format);
    listing_add(listing, "hazard-stops-at-doors", "%s does not pass doors.", hazard);
}

static void list_keys_and_doors(Listing *listing) {
    const Format *format = listing->format;
    Format *drafted = &listing->draft.format;
    if (!format->key_count) return;

    listing_rule(listing, "A key is picked up on entering its cell, and kept for good.");
    for (const char *code = format_others(format); *code; code++)
        if (format_symbol(format, *code)->gives) misread(listing, *code, format->open);
    listing_add(listing, "keys-ignored", "Nothing is ever picked up.");

    listing_rule(listing, "A door can be entered only with its key, and then always.");
    for (const char *code = format_others(format); *code; code++)
        drafted->symbols[(int)*code].blocks = false;
    listing_add(listing, "doors-open", "A door is entered without its key.");
    for (const char *code = format->codes; *code; code++)
        drafted->symbols[(int)*code].opened_by = 0;
    listing_add(listing, "keys-useless", "A key opens nothing.");

    for (const char *code = format_others(format); *code; code++)
        if (format_symbol(format, *code)->opened_by)
            drafted->symbols[(int)*code].opened_by = (uint16_t)((1U << format->key_count) - 1);
    listing_add(listing, "any-key-fits", "Any key opens any door.");
}

/* Keys, doors and symbols with a cost, one by one. */
static void list_further_symbols(Listing *listing) {
    const Format *format = listing->format;
    for (const char *code = format_others(format); *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        if (symbol->gives)
            listing_rule(listing, "'%s' can be entered, and is picked up there.", symbol->text);
        else if (symbol->blocks)
            listing_rule(listing, "'%s' can be entered with its key, and only so.", symbol->text);
        else
            listing_rule(listing, "'%s' can be entered, at a cost of %d.", symbol->text,
                         symbol->cost);
        list_misreading(listing, *code, format->open, "open ground");
        list_misreading(listing, *code, format->wall, "a wall");
    }

    /* Only a walker who has picked something up has a reason to come back. */
    if (!format->key_count || !format_symbol(format, format->start)->text[0]) return;
    listing_rule(listing, "The start is open ground, and a route may cross it again.");
    listing->draft.shuns_start = true;
    listing_add(listing, "start-is-shut", "The walker never comes back to the start.");
}

static void list_symbol_costs(Listing *listing) {
    const Format *format = listing->format;
    for (const char *code = format->codes; *code; code++) {
        const Symbol *symbol = format_symbol(format, *code);
        if (!symbol->text[0] || !symbol->count.most || *code == format->start) continue;
        if (symbol->blocks && !symbol->opened_by && !format->breaks.most) continue;

        listing_rule(listing, "'%s' has a cost of %d.", symbol->text, symbol->cost);
        for (int cost = symbol->cost - 1; cost <= symbol->cost + 1; cost += 2) {
            if (cost < 0) continue;
            listing->draft.format.symbols[(int)*code].cost = cost;
            ShortText name = listing_name("cost-off", "%s-%d", role_of(format, *code).text, cost);
            listing_add(listing, name.text, "'%s' has a cost of %d.", symbol->text, cost);
        }
    }
}

static void list_costs(Listing *listing) {
    static const char *const PRICES[] = {[COST_MOVES] = "1",
                                         [COST_CELLS] = "as much as the cell that it enters",
                                         [COST_DIFFERENCE] = "the difference of its two cells",
                                         [COST_TURNS] = "1 if it is a turn, and else nothing"};
    const Format *format = listing->format;
    Format *drafted = &listing->draft.format;
    if (format->cost_kind == COST_MOVES) return;

    listing_rule(listing, "A move costs %s.", PRICES[format->cost_kind]);
    drafted->cost_kind = COST_MOVES;
    drafted->pays_start = false;
    drafted->takes_greatest = false;
    listing_add(listing, "costs-ignored", "Every move costs 1.");
    if (format->cost_kind == COST_TURNS) return;

    drafted->cost_kind = format->cost_kind == COST_CELLS ? COST_DIFFERENCE : COST_CELLS;
    listing_add(listing, "other-cost", "A move costs %s.", PRICES[drafted->cost_kind]);

    listing_rule(listing, "The start's own cost %s.",
                 format->pays_start ? "counts" : "does not count");
    drafted->pays_start = false;
    listing_add(listing, "start-is-free", "The start's own cost is left out.");
    const Symbol *start =
        format_symbol(format, (char)(format->start ? format->start : format->open));
    drafted->pays_start |= start->cost || format->has_values;
    listing_add(listing, "start-is-paid", "The start's own cost is counted.");

    listing_rule(listing, "A route costs the %s of its moves' costs.",
                 format->takes_greatest ? "greatest" : "sum");
    drafted->takes_greatest = false;
    listing_add(listing, "sum-for-greatest", "The costs along a route are added up.");
    drafted->takes_greatest = true;
    listing_add(listing, "greatest-for-sum", "Only the greatest cost along a route counts.");

    list_symbol_costs(listing);
}

void list_cell_changes(Listing *listing) {
    list_walls(listing);
    list_hazard(listing);
    list_keys_and_doors(listing);
    list_further_symbols(listing);
    list_costs(listing);
}
