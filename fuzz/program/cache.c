#include "fuzz/program/cache.h"

#include "fuzz/support/fail.h"
#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <utime.h>

enum { KEPT_SECONDS = 7 * 24 * 3600 };

static uint64_t hash_file_state(uint64_t hash, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    OWNED char *state =
        text_format("%s %ld %ld", path, (long)status.st_size, (long)status.st_mtime);
    return text_hash(hash, state, strlen(state));
}

uint64_t cache_key(const char *tool, const char *recipe) {
    OWNED char *folder = layout_data("hosts");
    OWNED_STRINGS Strings hosts = {0};
    folder_list(folder, "", &hosts);
    uint64_t key = text_hash(0, GRIDFUZZ_VERSION, strlen(GRIDFUZZ_VERSION));
    for (int i = 0; i < hosts.count; i++) key = hash_file_state(key, hosts.items[i]);
    return text_hash(hash_file_state(key, tool), recipe, strlen(recipe));
}

static void clear_out_old(const char *cache) {
    OWNED_STRINGS Strings entries = {0};
    folder_list(cache, ".build", &entries);
    struct stat status;
    for (int i = 0; i < entries.count; i++)
        if (lstat(entries.items[i], &status) == 0 && time(NULL) - status.st_mtime > KEPT_SECONDS)
            folder_remove(entries.items[i]);
}

CacheEntry cache_open(uint64_t key) {
    OWNED char *cache = layout_cache();
    CacheEntry entry = {text_format("%s/%016" PRIx64 ".build", cache, key), NULL};
    if (utime(entry.folder, NULL) == 0) return entry;
    clear_out_old(cache);
    entry.workshop = text_format("%s/XXXXXX", cache);
    if (!mkdtemp(entry.workshop)) fail("cannot build in %s: %s", cache, strerror(errno));
    /* Named like an entry, so that it is cleared out too if the rig is killed. */
    OWNED char *unique = entry.workshop;
    entry.workshop = text_format("%s.build", unique);
    if (rename(unique, entry.workshop) != 0) fail("cannot build in %s: %s", cache, strerror(errno));
    return entry;
}

void cache_abandon(CacheEntry *entry) {
    folder_remove(entry->workshop);
    free(entry->workshop);
    entry->workshop = NULL;
}

void cache_commit(CacheEntry *entry) {
    /* Another process may have finished the same build first. */
    if (rename(entry->workshop, entry->folder) != 0 && !file_is_folder(entry->folder))
        fail("cannot write %s: %s", entry->folder, strerror(errno));
    cache_abandon(entry);
}
