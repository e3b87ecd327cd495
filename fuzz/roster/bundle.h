/* The handed-in files by the PATHs of the command, with what course systems' names say of them. */
#pragma once

#include "fuzz/roster/gather.h"
#include "fuzz/roster/systems.h"

/* The part of a file's path that a course system has named. */
typedef struct {
    SystemName name;  /* its key is NULL if there is no such part */
    int depth;        /* of that part; 0 is the PATH itself */
    const char *rest; /* of the path, after that part and its slash */
} Named;

/* The files of one folder or zip that the command names, or all the single files that it names. */
typedef struct {
    char *path;          /* NULL for the single files */
    char *name, *parent; /* of the folder or zip, and of the folder that holds it */
    HandedFiles files;
    Named *named; /* for each file */
    int depth;    /* at which its students lie, as fuzz/roster/depth.h counts */
} Bundle;

typedef struct {
    Bundle *items; /* in the order of their first PATHs */
    int count;
} Bundles;

/* `paths` ends with NULL. `bundles` is zero-initialized, and is to be freed whatever the result. */
bool bundles_gather(const char *const *paths, Gathering *gathering, Bundles *bundles, Error *error);
void bundles_free(Bundles *bundles);

/* Fills in `named`. Returns the depth of the names, or DEPTH_UNKNOWN if it finds none. */
int bundle_read_names(Bundle *bundle, bool is_only_path);

/* The file's path below the bundle's own. */
const char *bundle_relative(const Bundle *bundle, const HandedFile *file);
