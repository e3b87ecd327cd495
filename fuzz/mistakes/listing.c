#include "fuzz/mistakes/listing.h"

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
