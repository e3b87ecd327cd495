#include "fuzz/support/layout.h"

#include "fuzz/support/files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Executables lie at most two folders below the root: in bin/ or libexec/gridfuzz/. */
static char *locate(const char *kind, const char *name) {
    OWNED char *root = realpath("/proc/self/exe", NULL);
    for (int level = 0; root && level < 3 && strrchr(root, '/'); level++) {
        *strrchr(root, '/') = '\0';
        OWNED char *warden = text_format("%s/libexec/gridfuzz/warden", root);
        if (file_exists(warden)) return text_format("%s/%s/gridfuzz/%s", root, kind, name);
    }
    /* Whoever opens this then says what is missing. */
    return text_format("(the folder that gridfuzz was built or installed in)/%s/gridfuzz/%s", kind,
                       name);
}

char *layout_helper(const char *name) {
    return locate("libexec", name);
}

char *layout_data(const char *name) {
    return locate("share", name);
}

/* A build tree links to the checkout's data, and an installation has copies. */
bool layout_is_installed(void) {
    struct stat status;
    OWNED char *hosts = layout_data("hosts");
    return lstat(hosts, &status) != 0 || !S_ISLNK(status.st_mode);
}

uint64_t layout_identity(void) {
    static uint64_t identity;
    if (!identity) identity = file_hash(0, "/proc/self/exe");
    return identity;
}

char *layout_cache(Error *error) {
    const char *base = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    char *folder = NULL;
    if (base && base[0] == '/')
        folder = text_format("%s/gridfuzz", base);
    else if (home && home[0] == '/')
        folder = text_format("%s/.cache/gridfuzz", home);
    if (folder && folder_make(folder, NULL) && access(folder, W_OK) == 0) return folder;
    free(folder);

    /* Cached programs get executed, so a shared place will only do if nobody else can write. */
    struct stat status;
    folder = text_format("%s/gridfuzz-cache-%u", path_temporary(), getuid());
    mkdir(folder, 0700);
    bool is_folder = lstat(folder, &status) == 0 && S_ISDIR(status.st_mode);
    bool is_own = is_folder && status.st_uid == getuid();
    if (is_own && !(status.st_mode & (S_IWGRP | S_IWOTH))) return folder;

    free(folder);
    return error_null(error,
                      "no private folder for builds: set XDG_CACHE_HOME to one that you can write");
}

bool layout_ran_out_of_space(const char *message) {
    enum { AMPLE_MB = 64 }; /* a compiler that gives up deletes its files, so some space is back */
    if (!strcasestr(message, "No space left on device")) return false;

    OWNED char *cache = layout_cache(&(Error){0});
    return !cache || folder_free_mb(cache) < AMPLE_MB ||
           folder_free_mb(path_temporary()) < AMPLE_MB;
}
