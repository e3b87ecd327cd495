/* A story as one self-contained web page. */
#pragma once

#include "fuzz/explain/story.h"

#include <jansson.h>

/* The page's text; the caller frees it. `facts` is what `explain --json` prints, and is unchanged.
 */
char *page_render(const Story *story, json_t *facts);
