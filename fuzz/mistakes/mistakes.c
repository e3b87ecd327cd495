#include "fuzz/mistakes/mistakes.h"

#include "fuzz/mistakes/listing.h"
#include "fuzz/problem/pair.h"
#include "grid/memory.h"

#include <string.h>

static void list_pitfalls(Listing *listing, const PairSolver *solver) {
    for (int i = 0; i < MAX_PITFALLS && solver->pitfalls[i]; i++) {
        const Pitfall *pitfall = solver->pitfalls[i];
        listing->draft.pitfalls[i] = true;
        listing_rule(listing, "%s", pitfall->fix);
        listing_add(listing, pitfall->name, "%s", pitfall->wrong);
    }
}

/* Of mistakes that give the same answers, a diagnosis names the earlier. So the changes that say
 * most about a program come first. */
Mistakes mistakes_for(const Format *format) {
    Listing listing = {format};
    beliefs_begin(&listing.truth, format);
    beliefs_begin(&listing.draft, format);

    if (format->has_pair) list_pitfalls(&listing, pair_of(format)->solver);
    if (format->answer_kind == ANSWER_REFERENCE) return listing.mistakes;

    list_state_changes(&listing);
    list_limit_changes(&listing);
    list_end_changes(&listing);
    list_cell_changes(&listing);
    list_slips(&listing);
    list_move_changes(&listing);
    return listing.mistakes;
}

void mistakes_free(Mistakes *mistakes) {
    free(mistakes->items);
    *mistakes = (Mistakes){0};
}

bool mistake_is_of_kind(const MistakeWords *words, const char *kind) {
    size_t length = strcspn(words->name, ".");
    return strlen(kind) == length && strncmp(words->name, kind, length) == 0;
}

const Mistake *mistakes_find(const Mistakes *mistakes, const char *name) {
    for (int i = 0; i < mistakes->count; i++) {
        const Mistake *mistake = &mistakes->items[i];
        if (text_equal(mistake->words.name, name) || mistake_is_of_kind(&mistake->words, name))
            return mistake;
    }
    return NULL;
}
