/* Builds, kept by the hash of all that went into them. An entry appears whole or not at all. */
#pragma once

#include <stdint.h>

typedef struct {
    char *folder;   /* where the entry is, or will be; the caller frees it */
    char *workshop; /* NULL if the entry exists; else an empty folder to build it in */
} CacheEntry;

/* A key that changes with the tool's file, the rig's hosts, and `recipe`. */
uint64_t cache_key(const char *tool, const char *recipe);

/* Also clears out entries that have not been used for a week. */
CacheEntry cache_open(uint64_t key);

/* Each ends the workshop. */
void cache_commit(CacheEntry *entry);
void cache_abandon(CacheEntry *entry);
