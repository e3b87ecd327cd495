#include "solvers/solver.h"

#include <limits.h>
#include <stdlib.h>

#define SWEEP(beam, cells, yield)                                                                  \
    .beam_cols = (beam), .sweep_cells = (cells), .sweep_yield = (yield)
#define ROWS(rounds, ticks, thin)                                                                  \
    .direct_rounds = (rounds), .rows_ticks = (ticks), .thin_ticks = (thin)
#define QUEUE(band, widest, length, passage, branches, slide)                                      \
    .band_cells = (band), .tile_entries = (widest), .burst = (length),                             \
    .passage_entries = (passage), .branching = BRANCH_##branches, .slide_after = (slide)
#define USUAL_QUEUE QUEUE(12000, 200, 60, 8, IF_PREDICTABLE, 4096)
#define NO_SWEEP SWEEP(INT_MAX, INT_MAX, 0)

const SolverPath gridfuzz_paths[] = {
    {"default", true, SWEEP(96, 1024, 4), ROWS(20, 600, 4), USUAL_QUEUE},
    {"portable", false, SWEEP(96, 1024, 4), ROWS(20, 600, 4), USUAL_QUEUE},
    {"sweep", true, SWEEP(INT_MAX, 0, 0), ROWS(INT_MAX, 1, 1),
     QUEUE(12000, 0, 48, 8, IF_PREDICTABLE, 4096)},
    {"sweep-handover", false, SWEEP(0, 0, 1), QUEUE(200, 2, 2, 8, IF_PREDICTABLE, 4096)},
    {"rows", true, NO_SWEEP, ROWS(0, INT_MAX, 1 << 30), USUAL_QUEUE},
    {"rows-handover", false, NO_SWEEP, ROWS(1, 5, 1), QUEUE(40, INT_MAX, 2, 1, IF_PREDICTABLE, 60)},
    {"queue", true, NO_SWEEP, QUEUE(0, INT_MAX, 60, 0, NEVER, INT_MAX)},
    {"passage", false, NO_SWEEP, QUEUE(100, INT_MAX, 1, MOST_PASSAGES, ALWAYS, 0)},
};
const int gridfuzz_path_count = sizeof gridfuzz_paths / sizeof gridfuzz_paths[0];

static bool processor_has_avx2(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void gridfuzz_solver_use_path(GridfuzzSolver *solver, const SolverPath *path) {
    solver->path = *path;
    solver->path.avx2 = path->avx2 && processor_has_avx2();
}

GridfuzzSolver *gridfuzz_solver_new(void) {
    GridfuzzSolver *solver = malloc(sizeof *solver); /* only the pages in use become resident */
    if (solver) gridfuzz_solver_use_path(solver, &gridfuzz_paths[0]);
    return solver;
}

void gridfuzz_solver_free(GridfuzzSolver *solver) {
    free(solver);
}
