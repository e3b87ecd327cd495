/* Optimized solvers for flood, wallbreak and fire. They read a map in place, as the text that a
 * judge sends, and allocate nothing while solving. */
#ifndef GRIDFUZZ_SOLVERS_H
#define GRIDFUZZ_SOLVERS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GRIDFUZZ_NO_ROUTE = -1, /* KAKTUS, -1 or IMPOSSIBLE */
    GRIDFUZZ_INVALID = -2   /* a side outside the limit, a short stride, or no start or goal */
};

/* Cell (r, c) is cells[r * stride + c]. Nothing past the last row's last cell is read. Other
 * illegal maps (unknown symbols, two starts) are safe to pass, but their answer means nothing. */
typedef struct {
    const char *cells;
    int rows, cols;
    size_t stride;
} GridfuzzGrid;

/* Working memory for any number of maps, one at a time. Use one for each thread. */
typedef struct GridfuzzSolver GridfuzzSolver;

/* NULL if memory runs out. */
GridfuzzSolver *gridfuzz_solver_new(void);
void gridfuzz_solver_free(GridfuzzSolver *solver);

/* Each returns the number that the judge expects, or one of the two negative values above. */
int gridfuzz_solve_flood(GridfuzzSolver *solver, const GridfuzzGrid *grid);
int gridfuzz_solve_wallbreak(GridfuzzSolver *solver, const GridfuzzGrid *grid);
int gridfuzz_solve_fire(GridfuzzSolver *solver, const GridfuzzGrid *grid);

/* As wallbreak, through up to `breaks` walls; GRIDFUZZ_INVALID unless that is 0 to 14. */
int gridfuzz_solve_breakthrough(GridfuzzSolver *solver, const GridfuzzGrid *grid, int breaks);

#ifdef __cplusplus
}
#endif
#endif
