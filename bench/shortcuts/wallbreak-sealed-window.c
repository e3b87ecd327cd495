/* There is no route if a search from the goal never gets to the rim of the 32x32 window around it.
 * The slip: a walker who gets onto the rim by breaking a wall there is forgotten. */
#include "shortcut.h"

enum { WINDOW = 32 };

/* A cell, by its distances from the goal, and the walls broken on the way to it. */
typedef struct {
    int up, left, broken;
} State;

static const int STEP_UP[] = {1, -1, 0, 0};
static const int STEP_LEFT[] = {0, 0, 1, -1};

int shortcut(const GridfuzzGrid *grid) {
    if (grid->rows <= WINDOW || grid->cols <= WINDOW) return UNSETTLED;
    bool seen[WINDOW][WINDOW][2] = {{{true}}};
    State queue[2 * WINDOW * WINDOW] = {{0}};
    for (int head = 0, tail = 1; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            State next = queue[head];
            next.up += STEP_UP[way];
            next.left += STEP_LEFT[way];
            if (next.up < 0 || next.left < 0) continue;

            bool is_wall =
                symbol_at(grid, grid->rows - 1 - next.up, grid->cols - 1 - next.left) == '1';
            if (next.up == WINDOW - 1 || next.left == WINDOW - 1) {
                if (!is_wall) return UNSETTLED;
                continue;
            }
            next.broken += is_wall;
            if (next.broken > 1 || seen[next.up][next.left][next.broken]) continue;
            seen[next.up][next.left][next.broken] = true;
            queue[tail++] = next;
        }
    return GRIDFUZZ_NO_ROUTE;
}
