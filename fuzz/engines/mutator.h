/* The grid-aware mutator of both engines. */
#pragma once

#include "fuzz/engines/settings.h"
#include "fuzz/engines/traced.h"

typedef struct {
    HarnessSettings *settings;
    Generator generator;
    TracedPainter *painter; /* may be NULL */
    Input input;
} Mutator;

Mutator mutator_for(HarnessSettings *settings);

/* Replaces the `size` bytes of `text` with a legal input of at most `room` bytes, usually made from
 * the old one or from a climber's. Returns the new size. */
size_t mutator_apply(Mutator *mutator, char *text, size_t size, size_t room, uint64_t seed);
