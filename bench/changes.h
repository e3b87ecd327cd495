/* Mechanical one-token changes to C source. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    int line;
    size_t offset, length; /* of the text that is replaced */
    char replacement[24];
} Change;

typedef struct {
    Change *items;
    size_t count, capacity;
} Changes;

/* Adds every change to an operator, a constant or a statement of the file. `path` is not copied. */
void changes_collect(const char *path, Changes *changes);

/* The file's text with the change made; the caller frees it. */
char *change_apply(const Change *change, const char *text);

/* The changed line, with the change as [old -> new]; the caller frees it. */
char *change_describe(const Change *change, const char *text);
