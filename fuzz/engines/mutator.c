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
    if (mutator->painter && rng_percent(&rng, PAINTED_PERCENT) &&
        mutator->painter(generator, &rng, input_append(input)) &&
        input_text_bound(generator->format, input) <= room)
        return input_write(generator->format, input, text);

    Aim aim = AIMS;
    size_t climber_size = climb_choose(&mutator->settings->climb, &rng, text, room, &aim);
    if (climber_size) size = climber_size;
    ParseError error;
    bool is_kept = (climber_size || rng_percent(&rng, size > LARGE_BYTES ? LARGE_KEPT_PERCENT
                                                                         : SMALL_KEPT_PERCENT)) &&
                   input_parse(generator->format, text, size, input, &error) &&
                   size_allows_input(generator->format, generator->cap, input);
    for (int attempt = 0; attempt < 8; attempt++, is_kept = false) {
        int draw = rng_below(&rng, 100);
        if (is_kept && aim == AIM_LEAN && rng_percent(&rng, 60))
            mutate_leaner(generator->format, input, &rng);
        else if (is_kept)
            for (int edits = climber_size && draw < 60 ? 1 : 1 + draw % 4; edits; edits--)
                mutate_input(generator, input, &rng);
        else
            generate_input(generator, (SizeClass)((draw >= 30) + (draw >= 80)), 1 + (draw % 4 == 0),
                           &rng, input);
        if (input_text_bound(generator->format, input) <= room)
            return input_write(generator->format, input, text);
    }
    return size;
}
