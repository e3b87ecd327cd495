/* Shortest paths by the number of backward steps, 64 cells at a time.
 *
 * Call a step forward if it goes right, or vertically the way the target lies. A path with k
 * backward steps has Manhattan distance + 2k moves, so the first k that reaches the target gives
 * the answer. Invariant: round k enters exactly the cells that need k backward steps. It is one
 * pass down the rows, because an addition's carry runs along a whole row of open cells at once, and
 * it visits only words that someone steps into. Such a path strays at most k cells from the box
 * around its two ends, so nothing further out is read. */
#include "solvers/sweep.h"

#include "solvers/beam.h"
#include "solvers/bits.h"

/* The first rounds gain little on any map, so the sweep starts with this share of the cells. */
enum { CELLS_PER_CREDIT = 100 };

/* Rows are numbered from the box's first row in the forward direction, words from its left. */
typedef struct {
    int first_row, row_step, rows;
    int first_word, words;
    int packed_from, packed_to; /* the rows that are in `table` */
    SweepWord *table;           /* with a closed row above and below, and a closed word between */
    char wall;
    long gained, visits;
} Box;

/* Notes walkers who step into a word, with their break unspent or spent. Returns 1 if any of them
 * gains by it. */
ALWAYS_INLINE uint32_t step_into(SweepWord *word, uint64_t unspent, uint64_t spent,
                                 bool may_break) {
    unspent &= word->worth[0];
    word->arriving[0] |= unspent;
    if (may_break) {
        spent &= word->worth[1];
        word->arriving[1] |= spent;
    }
    return (unspent | spent) != 0;
}

/* Lets in those who are arriving; `entered` gets the cells that each walker gains. */
ALWAYS_INLINE void enter(SweepWord *word, uint64_t entered[2], bool may_break) {
    uint64_t open = word->worth[0] & ~word->walls;
    uint64_t arriving = word->arriving[0];
    entered[0] = bits_fill_right(arriving & open, open);
    entered[1] = 0;
    word->arriving[0] = 0;
    word->worth[0] &= ~entered[0];
    if (!may_break) return;

    /* Who steps into a wall goes on as the walker who has spent his break. */
    uint64_t broken = (arriving | entered[0] << 1) & word->walls & word->worth[0];
    open = word->worth[1] & ~entered[0];
    entered[1] = bits_fill_right((word->arriving[1] | broken << 1) & open, open) | broken;
    word->arriving[1] = 0;
    word->worth[0] &= ~broken;
    word->worth[1] = open & ~entered[1];
}

/* due[0] has a bit for each word of the row that has arrivals. Steps up and to the left go to words
 * that this round has already passed, and so wait for the next. */
ALWAYS_INLINE void sweep_row(Box *box, SweepWord *row, uint32_t *due, bool may_break) {
    ptrdiff_t down = box->words + 1;
    uint32_t above = 0;
    uint32_t later = 0;
    uint32_t below = 0;

    for (uint32_t now = due[0]; now;) {
        int at = __builtin_ctz(now);
        SweepWord *word = row + at;
        uint64_t new[2];
        enter(word, new, may_break);
        box->gained += __builtin_popcountll(new[0] | new[1]);
        box->visits++;

        /* The step to the right is taken in this same round. */
        now &= now - 1;
        now |= step_into(word + 1, new[0] >> 63, new[1] >> 63, may_break) << at << 1;
        below |= step_into(word + down, new[0], new[1], may_break) << at;
        above |= step_into(word - down, new[0], new[1], may_break) << at;
        later |= step_into(word, new[0] >> 1, new[1] >> 1, may_break) << at;
        later |= step_into(word - 1, new[0] << 63, new[1] << 63, may_break) << at >> 1;
    }

    due[-1] |= above;
    due[0] = later;
    due[1] |= below;
}

static SweepWord *table_row(const Box *box, int row) {
    return box->table + (ptrdiff_t)(row + 1) * (box->words + 1) + 1;
}

ALWAYS_INLINE void pack_row(const Box *box, const GridfuzzGrid *grid, int row, uint32_t *due,
                            bool avx2) {
    SweepWord *words = table_row(box, row);
    due[row] = 0;
    words[-1] = (SweepWord){0};

    for (int at = 0; at < box->words; at++) {
        uint64_t inside = 0;
        uint64_t walls = 0;
        if (row >= 0 && row < box->rows) {
            int word = box->first_word + at;
            inside = ~0ULL >> larger(64 * (word + 1) - grid->cols, 0);
            walls =
                bits_match(grid, box->first_row + row * box->row_step, 64 * word, box->wall, avx2);
        }

        words[at] = (SweepWord){.worth = {inside, inside & ~walls}, .walls = walls};
    }
}

static Box box_around(const GridfuzzGrid *grid, Cell from, Cell to, int margin) {
    int top = larger(smaller(from.row, to.row) - margin, 0);
    int bottom = smaller(larger(from.row, to.row) + margin, grid->rows - 1);
    int first_word = larger(from.col - margin, 0) / 64;
    int last_word = smaller(to.col + margin, grid->cols - 1) / 64;

    bool goes_down = from.row <= to.row;
    return (Box){.first_row = goes_down ? top : bottom,
                 .row_step = goes_down ? 1 : -1,
                 .rows = bottom - top + 1,
                 .first_word = first_word,
                 .words = last_word - first_word + 1};
}

ALWAYS_INLINE int sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, SweepQuery query,
                        bool may_break, bool avx2) {
    int least = manhattan(query.from, query.to);
    int last_round = (query.max_moves - least) / 2;
    int margin = smaller(last_round, least);
    Box box = box_around(grid, query.from, query.to, margin);
    bool is_whole = box.rows == grid->rows && box.words * 64 >= grid->cols;

    /* Whether finding nothing in the box means that there is nothing. */
    bool is_decisive = is_whole || margin == last_round;
    if (!is_decisive) last_round = margin;

    int credit = grid->rows * grid->cols / CELLS_PER_CREDIT;
    box.table = solver->sweep;
    box.wall = query.wall;

    int top = (query.from.row - box.first_row) * box.row_step;
    int bottom = top;
    int to_row = (query.to.row - box.first_row) * box.row_step;
    const SweepWord *target = table_row(&box, to_row) + query.to.col / 64 - box.first_word;
    uint64_t target_bit = 1ULL << query.to.col % 64;
    uint32_t due_rows[SIDE_LIMIT + 2];
    uint32_t *due = due_rows + 1;

    /* The walker arrives at the first cell. Further rows are packed as the rounds get to them. */
    int first_word = query.from.col / 64 - box.first_word;
    box.packed_from = top;
    box.packed_to = top;
    pack_row(&box, grid, top, due, avx2);
    table_row(&box, top)[first_word].arriving[0] = 1ULL << query.from.col % 64;
    due[top] = 1U << first_word;

    for (int round = 0; round <= last_round; round++) {
        if (top == box.packed_from) pack_row(&box, grid, --box.packed_from, due, avx2);
        int row = top;
        for (; row <= bottom || due[row]; row++) {
            if (row == box.packed_to) pack_row(&box, grid, ++box.packed_to, due, avx2);
            // NOLINTNEXTLINE(*uninitialized*): pack_row has set every row up to packed_to
            if (due[row]) sweep_row(&box, table_row(&box, row), due + row, may_break);
        }

        bool is_target_packed = to_row <= box.packed_to;
        if (is_target_packed && !(target->worth[may_break] & target_bit)) return least + 2 * round;
        box.visits += 2 + (row - top) / 8;

        /* The next round takes only the rows from the first that is due to the last. */
        bottom = row - 1;
        top--;
        while (top <= bottom && !due[top]) top++;
        if (top > bottom) break;
        while (!due[bottom]) bottom--;
        if (box.gained + credit < box.visits * solver->path.sweep_yield) return UNSETTLED;
    }
    return is_decisive ? GRIDFUZZ_NO_ROUTE : UNSETTLED;
}

AVX2_TARGET static int sweep_avx2(GridfuzzSolver *solver, const GridfuzzGrid *grid,
                                  SweepQuery query) {
    return query.may_break ? sweep(solver, grid, query, true, true)
                           : sweep(solver, grid, query, false, true);
}

int gridfuzz_sweep(GridfuzzSolver *solver, const GridfuzzGrid *grid, SweepQuery query) {
    if (query.max_moves < manhattan(query.from, query.to)) return GRIDFUZZ_NO_ROUTE;

    if (query.from.col > query.to.col) { /* carries only run rightwards, but paths reverse */
        Cell right = query.from;
        query.from = query.to;
        query.to = right;
    }

    if (gridfuzz_beam(solver, grid, query.from, query.to, query.wall, query.may_break))
        return manhattan(query.from, query.to);
    return solver->path.avx2 ? sweep_avx2(solver, grid, query)
                             : sweep(solver, grid, query, query.may_break, false);
}
