/* A map has at most 8 by 8 cells, so a set of cells is one word, with a byte for each row. */
#include "solvers/kit/task.h"

enum { FREE, WALL, VIRUS };

typedef uint64_t Cells;

static const Cells FIRST_COLUMN = 0x0101010101010101;
static const Cells LAST_COLUMN = 0x8080808080808080;

static const Pitfall WALLS_COUNT_AS_SAFE = {"walls-count-as-safe",
                                            "The three new walls are counted among the safe cells.",
                                            "A cell that gets a wall is no longer free."};
static const Pitfall FIRST_SOURCE_ONLY = {"first-source-only", "Only the first virus spreads.",
                                          "Every virus spreads."};
static const Pitfall COLUMNS_NEVER_RESTART = {
    "columns-never-restart", "No wall is tried further left than the one before it.",
    "In a later row, the next wall may stand in any column."};

/* The set with only the first of these cells. */
static Cells first_of(Cells cells) {
    return cells & -cells;
}
static int count_safe_cells(Cells infected, Cells free_cells) {
    for (;;) {
        Cells beside = (infected & ~LAST_COLUMN) << 1 | (infected & ~FIRST_COLUMN) >> 1;
        Cells reached = (beside | infected << 8 | infected >> 8) & free_cells;
        if (!reached) return __builtin_popcountll(free_cells);

        infected = reached;
        free_cells &= ~reached;
    }
}

/* The cells among `candidates` that are tried after the first of them. */
static Cells later_candidates(const Task *task, Cells candidates, Cells free_cells) {
    int first = __builtin_ctzll(candidates);
    Cells later = free_cells & ~1ULL << first;
    if (task_falls_into(task, &COLUMNS_NEVER_RESTART)) {
        Cells from_its_column_on = 0xff << first % 8 & 0xff;
        later &= FIRST_COLUMN * from_its_column_on; /* in every row */
    }
    return later;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each wall
static int most_safe_cells(const Task *task, Cells viruses, Cells free_cells, Cells candidates,
                           int walls) {
    if (walls == 0) return count_safe_cells(viruses, free_cells);

    int most = 0;
    for (; candidates; candidates &= candidates - 1) {
        Cells wall = first_of(candidates);
        Cells later = later_candidates(task, candidates, free_cells);
        int safe = most_safe_cells(task, viruses, free_cells & ~wall, later, walls - 1);
        most = MAX_OF(most, safe);
    }
    return most;
}

static void solve(Task *task) {
    Cells viruses = 0;
    Cells free_cells = 0;
    for (int cell = 0; cell < task->size; cell++) {
        Cells bit = 1ULL << (cell / task->cols * 8 + cell % task->cols);
        if (task->cells[cell] == VIRUS) viruses |= bit;
        if (task->cells[cell] == FREE) free_cells |= bit;
    }
    if (task_falls_into(task, &FIRST_SOURCE_ONLY)) viruses = first_of(viruses);

    int safe = most_safe_cells(task, viruses, free_cells, free_cells, 3);
    if (task_falls_into(task, &WALLS_COUNT_AS_SAFE)) safe += 3;
    fprintf(task->out, "%d\n", safe);
}

const PairSolver solver_boj_14502 = {
    solve, {&WALLS_COUNT_AS_SAFE, &FIRST_SOURCE_ONLY, &COLUMNS_NEVER_RESTART}};
