#include "fuzz/support/scratch.h"

#include "fuzz/support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool scratch_open_in(const char *parent, const char *kind, Scratch *scratch, Error *error) {
    /* Another command's sweep may take the folder in the moment before it is locked. */
    enum { ATTEMPTS = 5 };
    errno = ENOSPC;

    for (int i = 0; i < ATTEMPTS && folder_free_mb(parent) >= 1; i++) {
        OWNED char *path = text_format("%s/gridfuzz-%s-scratch-XXXXXX", parent, kind);
        if (!mkdtemp(path)) break;
        int lock = folder_lock(path, false, NULL);
        if (lock >= 0 && file_exists(path)) {
            *scratch = (Scratch){text_copy(path), lock};
            return true;
        }
        if (lock >= 0) close(lock);
    }

    if (error)
        error_write(error, "cannot create a scratch folder in %s: %s", parent, strerror(errno));
    return false;
}

bool scratch_open(const char *kind, Scratch *scratch, Error *error) {
    return scratch_open_in(path_temporary(), kind, scratch, error);
}

void scratch_close(Scratch *scratch) {
    if (!scratch->path) return;
    folder_remove(scratch->path);
    close(scratch->lock);
    free(scratch->path);
    *scratch = (Scratch){0};
}

void scratch_sweep(const char *parent) {
    OWNED_STRINGS Strings paths = {0};
    folder_list(parent, "", &paths, NULL);
    for (int i = 0; i < paths.count; i++) {
        if (fnmatch("gridfuzz-*-scratch-??????", path_name(paths.items[i]), 0) != 0) continue;

        /* Where the file system has no locks, nothing can be told to be stale. */
        int folder = open(paths.items[i], O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        if (folder < 0) continue;
        struct stat status;
        bool is_own = fstat(folder, &status) == 0 && status.st_uid == geteuid();
        if (is_own && flock(folder, LOCK_EX | LOCK_NB) == 0) folder_remove(paths.items[i]);
        close(folder);
    }
}
