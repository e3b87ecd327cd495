#include <gridfuzz/solvers.h>
#include <stdio.h>

int main(void) {
    GridfuzzSolver *solver = gridfuzz_solver_new();
    if (!solver) return 1;
    GridfuzzGrid grid = {.cells = "00\n10\n01\n10", .rows = 4, .cols = 2, .stride = 3};
    printf("%d\n", gridfuzz_solve_wallbreak(solver, &grid));
    gridfuzz_solver_free(solver);
    return 0;
}
