/* The statement only bounds the answer. But the site accepts tables of 32-bit counts, filled from
 * either end, and would stop them at an overflow. So no count may pass the bound here. */
#include "solvers/kit/routes.h"

static bool has_small_counts(const Task *task, const long *routes) {
    for (int cell = 0; cell < task->size; cell++)
        if (routes[cell] > 2000000000) return false;
    return true;
}

static void solve(Task *task) {
    int *turned = task_ints(task, task->size);
    for (int cell = 0; cell < task->size; cell++) turned[cell] = task->cells[task->size - 1 - cell];

    const long *from_start = routes_to_each_cell(task, task->cells, 0);
    const long *to_goal = routes_to_each_cell(task, turned, 0);
    task->breaks_promise = !has_small_counts(task, from_start) || !has_small_counts(task, to_goal);
    fprintf(task->out, "%ld\n", from_start[task->size - 1]);
}

const PairSolver solver_leetcode_63 = {solve,
                                       {END_PITFALLS, EDGE_PITFALLS},
                                       "at most 2,000,000,000 routes lead from the first cell to "
                                       "any cell, or from any cell to the last"};
