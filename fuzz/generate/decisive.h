/* Maps that are drawn, not generated, so that the answer hangs on one chosen thing: one entry of
 * the widest front, or every cell of the border. */
#pragma once

#include "grid/map.h"

/* A map needs at least this many rows and columns to be drawn on. */
enum { DECISIVE_SIDE = 20 };

typedef enum {
    FRONT_OF_WALKER,   /* a tree whose tips he reaches all at once; only one leads on */
    FRONT_OF_HAZARD,   /* the same for the hazard, which then just cuts the walker off */
    LAP_OF_WALKER,     /* he starts in a corner, and must follow the border as far as it takes */
    LAP_TO_CORNER,     /* the same, to a goal in the corner, or with his breaks needed last */
    LAP_OF_HAZARD,     /* from a corner all round the border, just in time to cut him off */
    LAP_OF_LATE_HAZARD /* the same, one tick too late */
} Design;

/* Draws on a map that has its size, which is square. The
 * orientation picks the corner. In any order of moves, a front's four corners are its first entry,
 * its last, and two in the middle. */
void decisive_draw(const Format *format, Design design, int orientation, Map *map);
