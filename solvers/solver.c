#include "solvers/solver.h"

#include <limits.h>
#include <stdlib.h>

const SolverPath gridfuzz_paths[] = {
    /* name, avx2, sweep_cells, detours, rows_ticks, thin_ticks, burst, passage_entries, slide_after
     */
    {"default", true, 128, 8, 400, 8, 48, 8, 4096},
    {"portable", false, 128, 8, 400, 8, 48, 8, 4096},
    {"sweep", true, 0, 40, 0, 16, 48, 8, 4096},
    {"sweep-portable", false, 0, 1, 0, 16, 48, 8, 4096},
    {"rows", true, INT_MAX, 0, INT_MAX, 1 << 30, 48, 8, 4096},
    {"rows-handover", false, INT_MAX, 0, 3, 2, 48, 8, 4096},
    {"queue", true, INT_MAX, 0, 0, 16, 512, 0, INT_MAX},
    {"passage", false, INT_MAX, 0, 0, 16, 1, 64, 0},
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
