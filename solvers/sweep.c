/* Shortest paths by the number of backward steps.
 *
 * Call a step forward if it goes right, or vertically the way the target lies. A path with k
 * backward steps has Manhattan distance + 2k moves, so the first k that reaches the target gives
 * the answer. Invariant: after round k, `reach` holds the cells reachable with at most k backward
 * steps. A round is one pass over the rows, because an addition's carry runs along a whole row of
 * open cells at once. Such a path strays at most k cells from the box around its two ends, so
 * nothing further out is read. */
#include "solvers/sweep.h"

#include "solvers/bits.h"

/* Rows are numbered from the box's first row in the forward direction, words from its left. */
typedef struct {
    int first_row, row_step, rows;
    int first_word, words;
    int packed; /* rows whose walls are in solver->walls, and whose reach is initialized */
} Box;

typedef uint64_t RowReach[2][ROW_WORDS + 1]; /* unspent and spent, each with a closing 0 word */

/* Extends `seeds`, all open, rightwards through `open`. `carry` links the words of a row. */
ALWAYS_INLINE uint64_t fill_right(uint64_t seeds, uint64_t open, uint64_t *carry) {
    seeds |= *carry & open;
    uint64_t filled = (((open + seeds) ^ open) & open) | seeds;
    *carry = filled >> 63;
    return filled;
}

/* What a step backward brings from the previous round: from below, and from the right. */
ALWAYS_INLINE uint64_t step_back(const uint64_t *here, const uint64_t *below, int word) {
    return here[word] | below[word] | here[word] >> 1 | here[word + 1] << 63;
}

/* Updates row[0] from row[-1], which is of this round, and row[1], which is of the last. Without
 * `detour` only the cells already in row[0] count as old. Returns whether the row has any cell. */
ALWAYS_INLINE bool sweep_row(RowReach *row, const uint64_t *walls, int words, bool may_break,
                             bool detour) {
    uint64_t carry = 0, spent_carry = 0, any = 0;
    for (int word = 0; word < words; word++) {
        uint64_t open = ~walls[word], entering = carry;
        uint64_t arrivals =
            row[-1][0][word] | (detour ? step_back(row[0][0], row[1][0], word) : row[0][0][word]);
        uint64_t unspent = fill_right(arrivals & open, open, &carry);
        any |= row[0][0][word] = unspent;
        if (!may_break) continue;
        uint64_t broken = (arrivals | unspent << 1 | entering) & ~open;
        uint64_t seeds = row[-1][1][word] | broken << 1;
        if (detour) seeds |= step_back(row[0][1], row[1][1], word);
        any |= row[0][1][word] = fill_right(seeds & open, open, &spent_carry) | broken;
        spent_carry |= broken >> 63;
    }
    return any;
}

/* Columns past the right edge count as walls. Breaking into them gains nothing: the only way on
 * is back to the cell just left. */
ALWAYS_INLINE void pack_row(GridfuzzSolver *solver, const GridfuzzGrid *grid, Box *box, char wall,
                            bool avx2) {
    int row = box->packed++;
    uint64_t *walls = solver->walls[row];
    for (int word = 0; word < box->words; word++)
        walls[word] = bits_match(grid, box->first_row + row * box->row_step, box->first_word + word,
                                 wall, avx2);
    int spare = (box->first_word + box->words) * 64 - grid->cols;
    if (spare > 0) walls[box->words - 1] |= ~0ULL << (64 - spare);
    for (int word = 0; word <= box->words; word++)
        solver->reach[row + 2][0][word] = solver->reach[row + 2][1][word] = 0;
}

static Box box_around(const GridfuzzGrid *grid, Cell from, Cell to, int margin) {
    int top = larger(smaller(from.row, to.row) - margin, 0);
    int bottom = smaller(larger(from.row, to.row) + margin, grid->rows - 1);
    int first_word = larger(from.col - margin, 0) / 64;
    int last_word = smaller(to.col + margin, grid->cols - 1) / 64;
    bool down = from.row <= to.row;
    return (Box){down ? top : bottom,        down ? 1 : -1,
                 bottom - top + 1,           first_word,
                 last_word - first_word + 1, 0};
}

ALWAYS_INLINE int sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, SweepQuery query,
                        bool may_break, bool avx2) {
    int least = manhattan(query.from, query.to);
    int detours = smaller(solver->path.detours, (query.max_moves - least) / 2);
    Box box = box_around(grid, query.from, query.to, detours);
    int from_row = (query.from.row - box.first_row) * box.row_step;
    int to_row = (query.to.row - box.first_row) * box.row_step;
    int to_word = query.to.col / 64 - box.first_word;
    RowReach *reach = solver->reach + 1;
    memset(solver->reach, 0, 2 * sizeof(RowReach));
    while (box.packed <= from_row) pack_row(solver, grid, &box, query.wall, avx2);
    reach[from_row][0][query.from.col / 64 - box.first_word] = 1ULL << query.from.col % 64;

    for (int round = 0; round <= detours; round++) {
        int last_row = smaller(to_row + detours - round, box.rows - 1);
        for (int row = larger(from_row - round, 0); row <= last_row; row++) {
            if (row == box.packed) pack_row(solver, grid, &box, query.wall, avx2);
            const uint64_t *walls = solver->walls[row];
            bool any = round ? sweep_row(reach + row, walls, box.words, may_break, true)
                             : sweep_row(reach + row, walls, box.words, may_break, false);
            if (!any && row >= from_row) break;
        }
        if (to_row < box.packed &&
            (reach[to_row][0][to_word] | reach[to_row][1][to_word]) >> query.to.col % 64 & 1)
            return least + 2 * round;
    }
    return UNSETTLED;
}

AVX2_TARGET static int sweep_avx2(GridfuzzSolver *solver, const GridfuzzGrid *grid,
                                  SweepQuery query) {
    return query.may_break ? sweep(solver, grid, query, true, true)
                           : sweep(solver, grid, query, false, true);
}

int gridfuzz_sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, SweepQuery query) {
    if (query.max_moves < manhattan(query.from, query.to)) return UNSETTLED;
    if (query.from.col > query.to.col) { /* carries only run rightwards, but paths reverse */
        Cell right = query.from;
        query.from = query.to;
        query.to = right;
    }
    return solver->path.avx2 ? sweep_avx2(solver, grid, query)
                             : sweep(solver, grid, query, query.may_break, false);
}
