/* Where the rig's own files are. They are found from the running executable, so a build tree and
 * an installation work alike, wherever they are moved. Callers free the paths. */
#pragma once

/* A helper program or library. */
char *layout_helper(const char *name);

/* A data file or folder. */
char *layout_data(const char *name);

/* The folder for cached builds, created if need be. */
char *layout_cache(void);

/* Where scratch folders go; not to be freed. */
const char *layout_temporary(void);
