/* Files and folders. Functions that do not return a status end the rig with a clear message. */
#pragma once

#include "fuzz/support/text.h"

/* The whole file and a NUL; "-" is stdin. `length` may be NULL. */
char *file_read(const char *path, size_t *length);

/* The same, but NULL with errno set if it cannot be read. */
char *file_try_read(const char *path, size_t *length);

/* Writes a temporary file and renames it, so that `path` is at all times old or whole. Returns
 * false with errno set, having left nothing behind. */
bool file_try_write(const char *path, const char *text);
void file_write(const char *path, const char *text);

/* Writes straight to `path`, without flushing to disk: for scratch files and for devices. */
void file_write_in_place(const char *path, const char *text);

bool file_exists(const char *path);
bool file_is_folder(const char *path);
bool file_is_same(const char *a, const char *b);

/* Creates the folder and its parents. */
bool folder_try_make(const char *path);
void folder_make(const char *path);

/* Deletes what it can of the folder's content, and follows no link. */
void folder_empty(const char *path);
void folder_remove(const char *path);

/* Adds the paths of the entries whose names end in `suffix`, sorted and without hidden ones.
 * A folder that is not there has none. */
void folder_list(const char *path, const char *suffix, Strings *paths);

/* Locks the folder until the returned descriptor is closed. Without `wait`, returns -1 if another
 * process holds it. */
int folder_lock(const char *path, bool wait);

char *path_absolute(const char *path);

/* The last component, inside `path`. */
const char *path_name(const char *path);

/* Where PATH has this program, or NULL. */
char *path_of_program(const char *name);
