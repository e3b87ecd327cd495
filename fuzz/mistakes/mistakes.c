#include "fuzz/mistakes/mistakes.h"

#include "fuzz/mistakes/listing.h"
#include "fuzz/problem/pair.h"
#include "grid/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void write_sentence(char *sentence, size_t size, const char *pattern, va_list arguments) {
    vsnprintf(sentence, size, pattern, arguments);
    sentence[0] = (char)toupper((unsigned char)sentence[0]);
}

void listing_rule(Listing *listing, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    write_sentence(listing->words.fix, sizeof listing->words.fix, pattern, arguments);
    va_end(arguments);
}

ShortText listing_name(const char *kind, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *which = text_vformat(pattern, arguments);
    va_end(arguments);

    ShortText name;
    snprintf(name.text, sizeof name.text, "%s.%s", kind, which);
    return name;
}

static bool is_draft_new(const Listing *listing) {
    const Mistakes *mistakes = &listing->mistakes;
    for (int i = 0; i < mistakes->count; i++)
        if (beliefs_equal(&listing->draft, &mistakes->items[i].beliefs)) return false;
    return !beliefs_equal(&listing->draft, &listing->truth);
}

void listing_add(Listing *listing, const char *name, const char *pattern, ...) {
    MistakeWords *words = &listing->words;
    va_list arguments;
    va_start(arguments, pattern);
    write_sentence(words->wrong, sizeof words->wrong, pattern, arguments);
    va_end(arguments);
    snprintf(words->name, sizeof words->name, "%s", name);

    Mistakes *mistakes = &listing->mistakes;
    if (is_draft_new(listing)) {
        mistakes->items = memory_reserve(mistakes->items, &mistakes->capacity,
                                         (size_t)mistakes->count + 1, sizeof(Mistake));
        Mistake *mistake = &mistakes->items[mistakes->count++];
        mistake->words = *words;
        memcpy(&mistake->beliefs, &listing->draft, sizeof(Beliefs));
    }
    beliefs_begin(&listing->draft, listing->format);
}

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
