#include "solvers/kit/routes.h"

#define EDGE_RULE "In the first row and column, no route gets past an obstacle."
#define MODULUS_RULE "Each sum is taken modulo 1,000,000,007."

const Pitfall EDGES_ALWAYS_OPEN = {
    "edges-always-open", "Each cell of the first row and column has one route, even an obstacle.",
    EDGE_RULE};
const Pitfall EDGES_RESUME = {
    "edges-resume",
    "Each open cell of the first row and column has one route, even behind an obstacle.",
    EDGE_RULE};
const Pitfall START_ALWAYS_OPEN = {"start-always-open",
                                   "An obstacle on the first cell is overlooked.",
                                   "If the first cell is blocked, there is no route."};
const Pitfall GOAL_ALWAYS_OPEN = {"goal-always-open", "An obstacle on the last cell is overlooked.",
                                  "If the last cell is blocked, there is no route."};
const Pitfall NO_MODULUS = {"no-modulus", "It gives the whole count.", MODULUS_RULE};
const Pitfall MODULUS_TOO_LATE = {
    "modulus-too-late", "The counts overflow 32 bits, and only the last is reduced.", MODULUS_RULE};

static long reduced(const Task *task, long count, long modulus) {
    if (task_falls_into(task, &MODULUS_TOO_LATE)) return (int32_t)count;
    if (task_falls_into(task, &NO_MODULUS)) return MIN_OF(count, INT64_MAX / 2);
    return modulus ? count % modulus : MIN_OF(count, COUNTLESS);
}

static bool is_passable(const Task *task, const int *is_blocked, int cell) {
    if (cell == 0 && task_falls_into(task, &START_ALWAYS_OPEN)) return true;
    if (cell == task->size - 1 && task_falls_into(task, &GOAL_ALWAYS_OPEN)) return true;
    return !is_blocked[cell];
}

static long routes_to(const Task *task, const int *is_blocked, const long *routes, int row,
                      int col) {
    int cell = row * task->cols + col;
    bool is_on_edge = row == 0 || col == 0;
    if (is_on_edge && task_falls_into(task, &EDGES_ALWAYS_OPEN)) return 1;
    if (!is_passable(task, is_blocked, cell)) return 0;
    if (cell == 0 || (is_on_edge && task_falls_into(task, &EDGES_RESUME))) return 1;

    long from_above = row > 0 ? routes[cell - task->cols] : 0;
    long from_left = col > 0 ? routes[cell - 1] : 0;
    return from_above + from_left;
}

long *routes_to_each_cell(Task *task, const int *is_blocked, long modulus) {
    long *routes = task_longs(task, task->size);
    for (int row = 0; row < task->rows; row++)
        for (int col = 0; col < task->cols; col++) {
            long count = routes_to(task, is_blocked, routes, row, col);
            routes[row * task->cols + col] = reduced(task, count, modulus);
        }

    if (modulus && task_falls_into(task, &MODULUS_TOO_LATE)) routes[task->size - 1] %= modulus;
    return routes;
}
