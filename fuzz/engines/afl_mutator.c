/* The mutator as a shared object for AFL++, which ignores LLVMFuzzerCustomMutator. Debian ships no
 * header for these three functions. */
#include "fuzz/engines/mutator.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Mutator mutator;
    Rng rng;
    char text[ENGINE_MAX_BYTES];
} MutatorState;

void *afl_custom_init(void *afl, unsigned seed) {
    (void)afl;
    MutatorState *state = memory_zeroed(1, sizeof *state);
    state->mutator = mutator_for(settings_of_process());
    state->rng = rng_for(seed, 0);
    return state;
}

size_t afl_custom_fuzz(MutatorState *state, const char *text, size_t size, char **out,
                       const char *splice, size_t splice_size, size_t room) {
    (void)splice;
    (void)splice_size;
    room = MIN_OF(room, sizeof state->text);
    size = MIN_OF(size, room);
    memcpy(state->text, text, size);

    *out = state->text;
    return mutator_apply(&state->mutator, state->text, size, room, rng_next(&state->rng));
}

void afl_custom_deinit(MutatorState *state) {
    input_free(&state->mutator.input);
    free(state);
}
