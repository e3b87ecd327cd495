/* The grid-aware mutator of both engines. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Replaces the `size` bytes of `text` with a legal input of at most `room` bytes, made from the old
 * one where that is legal. Returns the new size. If nothing fits, the text stays as it is. */
size_t mutator_apply(char *text, size_t size, size_t room, uint64_t seed);
