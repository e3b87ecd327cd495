#include "fuzz/engines/mutator.h"

#include "fuzz/generate/mutate.h"
#include "grid/memory.h"
#include "grid/parse.h"
#include "grid/print.h"

/* Large maps are slow to run, so fewer of their offspring are large too. */
enum { LARGE_BYTES = 600, LARGE_KEPT_PERCENT = 15, SMALL_KEPT_PERCENT = 80 };

/* Painted maps are large and slow to run, so few of the inputs are such maps. */
enum { PAINTED_PERCENT = 3 };

Mutator mutator_for(HarnessSettings *settings) {
    return (Mutator){settings, settings_generator(settings)};
}

size_t mutator_apply(Mutator *mutator, char *text, size_t size, size_t room, uint64_t seed) {
    const Generator *generator = &mutator->generator;
    Input *input = &mutator->input;
    Rng rng = rng_for(seed, size);
    room = MIN_OF(room, ENGINE_MAX_BYTES);
    input->count = 0;

    bool wants_painting = mutator->painter && rng_percent(&rng, PAINTED_PERCENT);
    bool is_painted = wants_painting && mutator->painter(generator, &rng, input_append(input));
    if (is_painted && input_text_bound(generator->format, input) <= room)
        return input_write(generator->format, input, text);

    /* The input to change is a climber's, or often the engine's own. */
    Aim aim = AIMS;
    size_t climber_size = climb_choose(&mutator->settings->climb, &rng, text, room, &aim);
    if (climber_size) size = climber_size;

    int kept_percent = size > LARGE_BYTES ? LARGE_KEPT_PERCENT : SMALL_KEPT_PERCENT;
    bool wants_to_keep = climber_size || rng_percent(&rng, kept_percent);
    ParseError error;
    bool is_kept = wants_to_keep && input_parse(generator->format, text, size, input, &error) &&
                   size_allows_input(generator->format, generator->cap, input);

    /* A result that does not fit the engine's buffer is replaced by a fresh input. */
    for (int attempt = 0; attempt < 8; attempt++) {
        int roll = rng_below(&rng, 100);
        if (!is_kept) {
            SizeClass size_class = SIZE_TINY;
            if (roll >= 30) size_class = SIZE_SMALL;
            if (roll >= 80) size_class = SIZE_MEDIUM;
            generate_input(generator, size_class, roll % 4 == 0 ? 2 : 1, &rng, input);
        } else if (aim == AIM_LEAN && rng_percent(&rng, 60)) {
            mutate_leaner(generator->format, input, &rng);
        } else {
            int edits = climber_size && roll < 60 ? 1 : 1 + roll % 4;
            for (int i = 0; i < edits; i++) mutate_input(generator, input, &rng);
        }

        if (input_text_bound(generator->format, input) <= room)
            return input_write(generator->format, input, text);
        is_kept = false;
    }
    return size;
}
