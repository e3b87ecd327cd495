/* Memory that is taken piece by piece and given back all at once. Zero-initialized, it is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    void **pieces;
    size_t count, capacity;
} Arena;

void *arena_zeroed(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void arena_free(Arena *arena);
