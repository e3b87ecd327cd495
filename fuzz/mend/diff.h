/* An edit as a unified diff. */
#pragma once

#include "fuzz/mend/edits.h"

/* A diff that `patch` applies to the file at `path`, whose text is `source`. The caller frees it.
 */
char *edit_diff(const char *path, const char *source, const Edit *edit);
