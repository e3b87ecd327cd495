/* Looks for a path that never turns back, in a band of 64 columns along the straight line between
 * its ends. No path is shorter, and on a map with few walls one is found without reading the rest.
 *
 * Invariant: after a row, reach[k] holds its cells in the band that such a path gets to with at
 * most k breaks. */
#include "solvers/beam.h"

#include "solvers/bits.h"

enum { HALF_BAND = 32 };

bool gridfuzz_beam(const GridfuzzSolver *solver, const GridfuzzGrid *grid, Cell from, Cell to,
                   char wall, int breaks) {
    int across = to.col - from.col;
    int down = __builtin_abs(to.row - from.row);
    if (across < solver->path.beam_cols || across >= HALF_BAND * down) return false;

    /* reach[n] has a bit for each cell of the band's row that is reached with at most n breaks. */
    uint64_t reach[BREAKS_LIMIT + 1] = {1};
    int left = from.col;
    int row_step = from.row < to.row ? 1 : -1;

    /* In each row the band moves right, to keep its middle on the line from `from` to `to`. */
    for (int done = 0; done <= down; done++) {
        int shift = larger(from.col + across * done / down - HALF_BAND - left, 0);
        left += shift;
        uint64_t walls = bits_match(grid, from.row + done * row_step, left, wall, false);

        /* A wall is entered from the layer with one break fewer: from above, or from the left. */
        uint64_t reached = 0;
        uint64_t entered_with_fewer = 0;
        for (int layer = 0; layer <= breaks; layer++) {
            uint64_t entered = reach[layer] >> shift;
            uint64_t broken = (entered_with_fewer | reached << 1) & walls;
            uint64_t seeds = (entered | broken << 1) & ~walls;
            reached |= bits_fill_right(seeds, ~walls) | broken;
            reach[layer] = reached;
            entered_with_fewer = entered;
        }
        if (!reached) return false;
    }
    return reach[breaks] >> (to.col - left) & 1;
}
