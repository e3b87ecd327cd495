#include "fuzz/engines/mutator.h"

#include "fuzz/engines/settings.h"
#include "fuzz/generate/mutate.h"
#include "grid/memory.h"
#include "grid/parse.h"
#include "grid/print.h"

size_t mutator_apply(char *text, size_t size, size_t room, uint64_t seed) {
    static Input input;
    static Generator generator;
    if (!generator.format) generator = settings_generator(settings_current());
    Rng rng = rng_for(seed, size);
    ParseError error;
    /* Large maps are slow to run, so fewer of their offspring are large too. */
    bool is_kept = rng_percent(&rng, size > 600 ? 15 : 80) &&
                   input_parse(generator.format, text, size, &input, &error) &&
                   size_allows_input(generator.format, generator.cap, &input);
    for (int attempt = 0; attempt < 8; attempt++, is_kept = false) {
        int draw = rng_below(&rng, 100);
        if (is_kept)
            for (int edits = 1 + draw % 4; edits; edits--) mutate_input(&generator, &input, &rng);
        else
            generate_input(&generator, (SizeClass)((draw >= 35) + (draw >= 93)),
                           1 + (draw % 4 == 0), &rng, &input);
        if (input_text_bound(&input) <= MIN_OF(room, ENGINE_MAX_BYTES))
            return input_write(generator.format, &input, text);
    }
    return size;
}
