/* An input's replays as one self-contained web page. */
#pragma once

#include "fuzz/explain/locate.h"
#include "fuzz/explain/replay.h"
#include "fuzz/run/judge.h"

#include <jansson.h>

typedef struct {
    const Input *input;
    int index;          /* of the map that the page opens on */
    const Trial *trial; /* NULL without a solution */
    const Flaw *flaw;   /* in the route or the table that it printed; empty if there is none */
    const Location *location; /* without text if there is none */
    const Strings *reasons;   /* why it fails, a sentence each */
    json_t *facts;            /* what `explain --json` prints; it is unchanged */
} Page;

/* The page's text; the caller frees it. Every case is listed, and the others can be replayed as far
 * as they have 400,000 cells in all. */
char *page_render(const Problem *problem, const Page *page, Error *error);
