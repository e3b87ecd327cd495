/* What the techniques share: working memory, and the settings that choose between them. */
#pragma once

#include "gridfuzz/solvers.h"

#include <stdbool.h>
#include <stdint.h>

/* A technique returns this to hand the map to the next one. */
enum { UNSETTLED = -3 };

enum {
    SIDE_LIMIT = 1000,
    FLOOD_SIDE_LIMIT = 50,
    BREAKS_LIMIT = 14,
    ROW_WORDS = (SIDE_LIMIT + 63) / 64,
    PADDED_CELLS = (SIDE_LIMIT + 2) * (SIDE_LIMIT + 1) + 1,
    QUEUE_ENTRIES = 4 * PADDED_CELLS, /* one for each way into each cell */
    MOST_PASSAGES = 8
};

#if defined(__x86_64__)
#define AVX2_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define AVX2_TARGET
#endif

/* A build that measures the code defines this itself, so that it sees each function once. */
#ifndef ALWAYS_INLINE
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif

/* Every choice here changes speed only, never an answer. */
typedef struct {
    const char *name;
    bool avx2;           /* use AVX2 where the processor has it */
    int beam_cols;       /* try the beam between cells that are at least this many columns apart */
    int sweep_cells;     /* sweep maps of at least this many cells */
    int sweep_yield;     /* the cells that it must gain for each word that it visits */
    int direct_rounds;   /* the most that race_direct.c takes */
    int rows_ticks;      /* how long the row search may run; 0 skips it */
    int thin_ticks;      /* how often it looks for a thin front to give up on; a power of two */
    int band_cells;      /* about how many cells the queue loads at a time */
    int tile_entries;    /* the widest front that the queue keeps */
    int burst;           /* queue entries between looks at the front; at most 60 */
    int passage_entries; /* the largest steady front that follows passages; at most MOST_PASSAGES */
    enum { BRANCH_IF_PREDICTABLE, BRANCH_NEVER, BRANCH_ALWAYS } branching; /* in the queue search */
    int slide_after; /* spent queue entries that are worth reclaiming */
} SolverPath;

/* The first is the default. The others force each technique and switch-over on small maps. */
extern const SolverPath gridfuzz_paths[];
extern const int gridfuzz_path_count;

void gridfuzz_solver_use_path(GridfuzzSolver *solver, const SolverPath *path);

/* Whether a queue search is to take its next steps with branches. */
static inline bool path_branches(const SolverPath *path, bool is_predictable) {
    if (path->branching == BRANCH_IF_PREDICTABLE) return is_predictable;
    return path->branching == BRANCH_ALWAYS;
}

typedef int SolveFunction(GridfuzzSolver *solver, const GridfuzzGrid *grid);

/* As gridfuzz_solve_flood, for sides of up to SIDE_LIMIT. */
SolveFunction gridfuzz_solve_den;

/* 64 cells. Index 0 is the walker who may still break a wall, and 1 the one who has. */
typedef struct {
    uint64_t worth[2]; /* the cells that he gains by entering */
    uint64_t arriving[2];
    uint64_t walls;
} SweepWord;

struct GridfuzzSolver {
    SolverPath path;
    SweepWord sweep[(SIDE_LIMIT + 2) * (ROW_WORDS + 1)];
    uint8_t ground[2 * PADDED_CELLS];
    uint32_t queue[QUEUE_ENTRIES];
    uint64_t layers[(SIDE_LIMIT + 2) * (ROW_WORDS + 1) * (BREAKS_LIMIT + 2)];
};

typedef struct {
    int row, col;
} Cell;

static inline const char *grid_row(const GridfuzzGrid *grid, int row) {
    return grid->cells + (size_t)row * grid->stride;
}

/* Just past the last cell. */
static inline const char *grid_end(const GridfuzzGrid *grid) {
    return grid_row(grid, grid->rows - 1) + grid->cols;
}

static inline bool grid_fits(const GridfuzzGrid *grid, int side) {
    bool has_legal_rows = grid->rows >= 1 && grid->rows <= side;
    bool has_legal_cols = grid->cols >= 1 && grid->cols <= side;
    return has_legal_rows && has_legal_cols && grid->stride >= (size_t)grid->cols;
}

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

static inline int manhattan(Cell a, Cell b) {
    return __builtin_abs(a.row - b.row) + __builtin_abs(a.col - b.col);
}
