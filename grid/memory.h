/* Allocation that never returns NULL: running out ends the process with status 2. */
#pragma once

#include <stddef.h>

/* Returns `pointer`, or ends the process if an allocator gave NULL. */
void *memory_checked(void *pointer) __attribute__((returns_nonnull));

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `count` items, keeping the old ones. `capacity` counts items. */
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Zeroed memory that later forks share. */
void *memory_shared(size_t size) __attribute__((returns_nonnull));
void memory_unshare(void *memory, size_t size);

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN_OF(a, b) ((a) < (b) ? (a) : (b))
#define MAX_OF(a, b) ((a) > (b) ? (a) : (b))
