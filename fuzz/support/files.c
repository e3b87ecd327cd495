#include "fuzz/support/files.h"

#include "grid/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <string.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Twice the largest legal input, which leaves room for blanks between its cells. */
enum { MAX_FILE_BYTES = 256 << 20 };

/* Puts errno into the error, and returns false. */
static bool cannot(const char *action, const char *path, Error *error) {
    if (error) error_write(error, "cannot %s %s: %s", action, path, strerror(errno));
    return false;
}

static char *read_whole(const char *path, size_t *length) {
    int file = text_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return NULL;

    char *text = NULL;
    size_t used = 0;
    size_t capacity = 0;
    ssize_t count = 0;
    do {
        used += (size_t)count;
        text = memory_reserve(text, &capacity, used + 4096, 1);
        count = read(file, text + used, capacity - used - 1);
    } while (count > 0 && used < MAX_FILE_BYTES);

    /* The loop ends with a count of 0 at the end of the file, and with any other on a failure. */
    int cause = count > 0 ? EFBIG : errno;
    close(file);
    if (count) {
        free(text);
        errno = cause;
        return NULL;
    }

    text[used] = '\0';
    if (length) *length = used;
    return text;
}

char *file_read(const char *path, size_t *length, Error *error) {
    char *text = read_whole(path, length);
    if (!text) cannot("read", path, error);
    return text;
}

static bool write_text(const char *path, const char *text, bool to_disk) {
    FILE *file = fopen(path, "we");
    if (!file) return false;

    bool written = fputs(text, file) >= 0 && fflush(file) == 0;
    if (written && to_disk) written = fsync(fileno(file)) == 0;

    int cause = errno;
    if (fclose(file) != 0) return false;
    errno = cause;
    return written;
}

bool file_write(const char *path, const char *text, Error *error) {
    const char *name = path_name(path);
    OWNED char *temporary = text_format("%.*s.%s.%d.tmp", (int)(name - path), path, name, getpid());
    if (write_text(temporary, text, true) && rename(temporary, path) == 0) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return cannot("write", path, error);
}

bool file_write_in_place(const char *path, const char *text, Error *error) {
    return write_text(path, text, false) || cannot("write", path, error);
}

bool file_copy(const char *from, const char *to, Error *error) {
    enum { CHUNK_BYTES = 1 << 30 };
    int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) return cannot("read", from, error);

    mode_t mode = access(from, X_OK) == 0 ? 0700 : 0600;
    int target = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    ssize_t count = target < 0 ? -1 : 1;
    while (count > 0) count = sendfile(target, source, NULL, CHUNK_BYTES);

    int cause = errno;
    close(source);
    if (target >= 0) close(target);
    errno = cause;
    return count == 0 || cannot("write", to, error);
}

uint64_t file_hash(uint64_t hash, const char *path) {
    size_t length = 0;
    OWNED char *bytes = read_whole(path, &length);
    return bytes ? text_hash(hash, bytes, length) : hash;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool folder_make(const char *path, Error *error) {
    OWNED char *partial = text_format("%s/", path);
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(partial) && mkdir(partial, 0777) != 0 && errno != EEXIST)
            return cannot("create the folder", path, error);
        *slash = '/';
    }
    if (file_is_folder(path)) return true;
    errno = ENOTDIR;
    return cannot("create the folder", path, error);
}

double folder_free_mb(const char *path) {
    struct statvfs disk;
    if (statvfs(path, &disk) != 0 || !disk.f_blocks) return INFINITY; /* it states no size */
    if (disk.f_files && !disk.f_favail) return 0;
    return (double)disk.f_bavail * (double)disk.f_frsize / (1 << 20);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    if (place->level > 0) remove(path);
    return 0;
}

void folder_empty(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void folder_remove(const char *path) {
    folder_empty(path);
    rmdir(path);
}

static bool list_entries(const char *path, const char *suffix, bool hidden_too, Strings *paths,
                         Error *error) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0 && errno != ENOENT && errno != ENOTDIR)
        return cannot("read the folder", path, error);

    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        bool is_listed =
            hidden_too ? !text_equal(name, ".") && !text_equal(name, "..") : name[0] != '.';
        if (is_listed && text_ends_with(name, suffix)) strings_add(paths, "%s/%s", path, name);
        free(entries[i]);
    }

    free(entries);
    return true;
}

bool folder_list(const char *path, const char *suffix, Strings *paths, Error *error) {
    return list_entries(path, suffix, false, paths, error);
}

bool folder_list_all(const char *path, Strings *paths, Error *error) {
    return list_entries(path, "", true, paths, error);
}

int folder_lock(const char *path, bool wait, Error *error) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        cannot("lock the folder", path, error);
        return -1;
    }

    /* Any other cause of failure means a file system without locks. */
    bool is_locked = flock(folder, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
    bool is_held_by_another = !is_locked && (errno == EWOULDBLOCK || errno == EINTR);
    if (!is_held_by_another) return folder;

    cannot("lock the folder", path, error);
    close(folder);
    return -1;
}

const char *path_temporary(void) {
    const char *folder = getenv("TMPDIR");
    return folder && folder[0] == '/' && file_is_folder(folder) ? folder : "/tmp";
}

char *path_absolute(const char *path) {
    if (path[0] == '/') return text_copy(path);
    OWNED char *here = getcwd(NULL, 0);
    return text_format("%s/%s", here ? here : ".", path);
}

char *path_join(const char *folder, const char *name) {
    return text_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

bool path_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (text_ends_with(folder, "/")) length--;
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}

const char *path_shown(const char *path) {
    return text_equal(path, "-") ? "stdin" : path;
}

char *path_folder(const char *path) {
    OWNED char *whole = path_absolute(path);
    return text_format("%.*s", (int)(path_name(whole) - whole), whole);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

size_t path_common_folder(const char *a, const char *b) {
    size_t length = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == '/') length = i + 1;
    return length;
}

char *path_of_program(const char *name) {
    const char *search = getenv("PATH");
    OWNED char *folders = text_copy(search ? search : "/usr/bin:/bin");

    char *rest = folders;
    while (rest) {
        const char *folder = strsep(&rest, ":");
        OWNED char *path = text_format("%s/%s", *folder ? folder : ".", name);
        if (access(path, X_OK) == 0 && !file_is_folder(path)) return path_absolute(path);
    }
    return NULL;
}
