#include "grid/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

void *memory_checked(void *pointer) {
    if (pointer) return pointer;
    fputs("gridfuzz: out of memory\n", stderr);
    exit(2);
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_checked(calloc(count ? count : 1, size));
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size) {
    if (items && count <= *capacity) return items;
    *capacity = MAX_OF(count, *capacity * 2 + 8);
    return memory_checked(realloc(items, *capacity * size));
}

void *memory_shared(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory_checked(memory == MAP_FAILED ? NULL : memory);
}

void memory_unshare(void *memory, size_t size) {
    munmap(memory, size);
}
