/* A route is a choice of which of its moves go down: a binomial coefficient. Each partial product
 * is a smaller one, so every division is exact. */
#include "solvers/kit/task.h"

static const Pitfall PRODUCT_OVERFLOWS = {
    "product-overflows", "A product overflows 32 bits before it is divided.",
    "The answer fits 32 bits, but the steps towards it may not."};

static void solve(Task *task) {
    int shorter = MIN_OF(task->rows, task->cols) - 1;
    int longer = MAX_OF(task->rows, task->cols) - 1;

    long routes = 1;
    for (int i = 1; i <= shorter && !task->breaks_promise; i++) {
        routes *= longer + i;
        if (task_falls_into(task, &PRODUCT_OVERFLOWS)) routes = (int32_t)routes;
        routes /= i;
        task->breaks_promise = routes > 2000000000;
    }
    fprintf(task->out, "%ld\n", routes);
}

const PairSolver solver_leetcode_62 = {
    solve, {&PRODUCT_OVERFLOWS}, "the answer is at most 2,000,000,000"};
