#include "solvers/kit/routes.h"

static void solve(Task *task) {
    const long *routes = routes_to_each_cell(task, task_where(task, '*'), USUAL_MODULUS);
    fprintf(task->out, "%ld\n", routes[task->size - 1]);
}

const PairSolver solver_cses_1638 = {solve, {END_PITFALLS, EDGE_PITFALLS, MODULUS_PITFALLS}};
