/* A replay as one self-contained web page. */
#pragma once

#include "fuzz/explain/replay.h"

#include <jansson.h>

/* The page's text; the caller frees it. `facts` is what `explain --json` prints, and is unchanged.
 */
char *page_render(const Replay *replay, json_t *facts, Error *error);
