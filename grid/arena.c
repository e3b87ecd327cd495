#include "grid/arena.h"

#include "grid/memory.h"

#include <stdlib.h>

void *arena_zeroed(Arena *arena, size_t count, size_t size) {
    arena->pieces =
        memory_reserve(arena->pieces, &arena->capacity, arena->count + 1, sizeof(void *));

    void *piece = memory_zeroed(count, size);
    arena->pieces[arena->count++] = piece;
    return piece;
}

void arena_free(Arena *arena) {
    for (size_t i = 0; i < arena->count; i++) free(arena->pieces[i]);
    free(arena->pieces);
    *arena = (Arena){0};
}
