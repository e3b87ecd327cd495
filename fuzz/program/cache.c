#include "fuzz/program/cache.h"

#include "fuzz/support/files.h"
#include "fuzz/support/layout.h"
#include "fuzz/support/policy.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <utime.h>

/* A fresh checkout gives the rig's files new times, so they count by what they hold. A tool is too
 * large for that, and keeps the time of its package. */
static uint64_t hash_of_hosts(void) {
    static uint64_t hash;
    if (hash) return hash;

    OWNED char *folder = layout_data("hosts");
    OWNED_STRINGS Strings hosts = {0};
    folder_list(folder, "", &hosts, NULL);
    hash = text_hash(0, folder, strlen(folder));
    for (int i = 0; i < hosts.count; i++) hash = file_hash(hash, hosts.items[i]);
    return hash;
}

uint64_t cache_key(const char *tool, const char *recipe) {
    struct stat status = {0};
    stat(tool, &status);
    OWNED char *text = text_format("%s %s %ld %ld %s", GRIDFUZZ_VERSION, tool, (long)status.st_size,
                                   (long)status.st_mtime, recipe);
    return text_hash(hash_of_hosts(), text, strlen(text));
}

static void clear_out_old(const char *cache) {
    OWNED_STRINGS Strings entries = {0};
    scratch_sweep(cache);
    folder_list(cache, ".build", &entries, NULL);
    struct stat status;
    for (int i = 0; i < entries.count; i++)
        if (lstat(entries.items[i], &status) == 0 && time(NULL) - status.st_mtime > CACHED_SECONDS)
            folder_remove(entries.items[i]);
}

/* A manifest has a line "HASH PATH" for each file. Paths in the entry are relative. */
static char *manifest_line(const char *folder, const char *path) {
    OWNED char *whole = path[0] == '/' ? text_copy(path) : text_format("%s/%s", folder, path);
    return text_format("%016" PRIx64 " %s", file_hash(0, whole), path);
}

static bool is_intact(CacheEntry *entry) {
    OWNED char *path = text_format("%s/manifest", entry->folder);
    OWNED char *manifest = file_read(path, NULL, NULL);
    uint64_t hash = entry->hash;

    /* Each line must be what it would be now. The files outside the entry go into its hash. */
    char *rest = manifest;
    while (rest) {
        const char *line = strsep(&rest, "\n");
        const char *blank = strchr(line, ' ');
        if (text_equal(line, "end")) {
            entry->hash = hash;
            return true;
        }

        OWNED char *now = blank ? manifest_line(entry->folder, blank + 1) : NULL;
        if (!now || !text_equal(now, line)) break;
        if (blank[1] == '/') hash = text_hash(hash, line, strlen(line));
    }
    return false;
}

bool cache_open(const char *folder, uint64_t key, CacheEntry *entry, Error *error) {
    OWNED char *cache = folder ? text_copy(folder) : layout_cache(error);
    if (!cache || !folder_make(cache, error)) return false;
    entry->hash = key;
    entry->folder = text_format("%s/%016" PRIx64 ".build", cache, key);
    if (utime(entry->folder, NULL) == 0) {
        if (is_intact(entry)) return true;
        folder_remove(entry->folder);
    }
    clear_out_old(cache);
    return scratch_open_in(cache, "build", &entry->workshop, error);
}

static bool write_manifest(const char *folder, const Strings *inputs, Error *error) {
    OWNED_STRINGS Strings paths = {0};
    OWNED char *manifest = NULL;
    folder_list(folder, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++) {
        folder_list(paths.items[i], "", &paths, NULL);
        OWNED char *line = manifest_line(folder, paths.items[i] + strlen(folder) + 1);
        text_append(&manifest, "%s\n", line);
    }

    for (int i = 0; i < inputs->count; i++) {
        OWNED char *line = manifest_line(folder, inputs->items[i]);
        text_append(&manifest, "%s\n", line);
    }

    text_append(&manifest, "end\n");
    OWNED char *path = text_format("%s/manifest", folder);
    return file_write_in_place(path, manifest, error);
}

bool cache_commit(CacheEntry *entry, const Strings *inputs, Error *error) {
    if (!write_manifest(entry->workshop.path, inputs, error)) return false;
    /* Another process may have finished the same build first. */
    if (rename(entry->workshop.path, entry->folder) != 0 && !file_is_folder(entry->folder))
        return error_set(error, "cannot write %s: %s", entry->folder, strerror(errno));
    return is_intact(entry) ||
           error_set(error, "the build in %s changed while it was made: try again", entry->folder);
}

void cache_close(CacheEntry *entry) {
    scratch_close(&entry->workshop);
    free(entry->folder);
}
