/* Where the rig's own files are. They are found from the running executable, so a build tree and
 * an installation work alike, wherever they are moved. Callers free the paths. */
#pragma once

#include "fuzz/support/error.h"

#include <stdint.h>

/* The path of a helper program or library. */
char *layout_helper(const char *name);

/* The path of a data file or folder. */
char *layout_data(const char *name);

/* False if this gridfuzz lies in the folder where it was built. */
bool layout_is_installed(void);

/* A hash of the running executable, which changes with its code and not with a mere rebuild. */
uint64_t layout_identity(void);

/* The folder for cached builds, created if need be; or NULL. */
char *layout_cache(Error *error);

/* Whether a tool or a program that failed with this message did so because the disk with the
 * scratch folders or with the cache is full. That is no fault of the program. */
bool layout_ran_out_of_space(const char *message);
