/* The way to the den on a map with a row in a word, where the hazard is provably too late.
 *
 * This is the idea of race_apart.c and sweep.c, for rows so short that it is cheaper to visit them
 * all than to keep track. Invariant: after round k, `reach` holds the cells that need at most k
 * backward steps. */
#include "solvers/bits.h"
#include "solvers/race.h"

/* The Manhattan distance from the den to the nearest source, or more than any path has. */
static int nearest_source(const Race *race, Cell den, const uint64_t *sources) {
    int nearest = ROWS_SIDE_LIMIT * ROWS_SIDE_LIMIT;
    for (int row = 0; row < race->grid->rows; row++) {
        if (!sources[row]) continue;

        uint64_t right = sources[row] >> den.col;
        uint64_t left = sources[row] << (63 - den.col);
        int to_right = right ? __builtin_ctzll(right) : 64;
        int to_left = left ? __builtin_clzll(left) : 64;
        int across = smaller(to_right, to_left);
        nearest = smaller(nearest, across + __builtin_abs(row - den.row));
    }
    return nearest;
}

int gridfuzz_race_direct(const Race *race, Cell den, const RowBits *bits, int rounds) {
    int least = manhattan(race->start, den);
    int spare = nearest_source(race, den, bits->sources) - least;

    bool from_start = race->start.col <= den.col; /* carries only run rightwards */
    Cell from = from_start ? race->start : den;
    Cell to = from_start ? den : race->start;
    int step = from.row <= to.row ? 1 : -1;

    int rows = race->grid->rows;
    uint64_t padded[ROWS_SIDE_LIMIT + 2] = {0};
    uint64_t *reach = padded + 1;
    uint64_t goal = 1ULL << to.col;
    reach[from.row] = 1ULL << from.col;

    for (int round = 0; round < rounds && 2 * round < spare; round++) {
        uint64_t row_before = 0;
        uint64_t gained = 0;
        uint64_t may_step_back = round ? ~0ULL : 0;

        /* Each round starts one row further back. */
        int first_row = smaller(larger(from.row - step * round, 0), rows - 1);
        for (int row = first_row; row >= 0 && row < rows; row += step) {
            uint64_t old = reach[row];
            uint64_t goal_here = row == to.row ? goal : 0;
            uint64_t open = bits->free[row] | old | goal_here;

            uint64_t stepped_back = (old >> 1 | reach[row + step]) & may_step_back;
            reach[row] = bits_fill_right((row_before | old | stepped_back) & open, open);
            gained |= reach[row] ^ old;
            row_before = reach[row];

            bool is_past_start = (row - from.row) * step > 0;
            if (!row_before && is_past_start) break;
        }

        if (reach[to.row] & goal) return least + 2 * round;
        if (round && !gained) return GRIDFUZZ_NO_ROUTE;
    }
    return UNSETTLED;
}
