/* Cells are taken from the highest to the lowest, so all routes to a cell are known before any goes
 * on from it. */
#include "solvers/kit/task.h"

enum { MOST_ROUTES = 1000000000 };

#define ANY_WAY "A route may go in all four directions, as long as it falls."
static const Pitfall ONLY_ONWARD = {"only-down-and-right", "Routes go neither up nor left.",
                                    ANY_WAY};
static const Pitfall NEVER_UP = {"move-typo.no-up", "Routes never go up a row.", ANY_WAY};
static const Pitfall NEVER_LEFT = {"move-typo.no-left", "Routes never go left.", ANY_WAY};

static bool takes_way(const Task *task, int way) {
    if (ROW_STEP[way] >= 0 && COL_STEP[way] >= 0) return true;
    return !task_falls_into(task, &ONLY_ONWARD) &&
           !task_falls_into(task, ROW_STEP[way] ? &NEVER_UP : &NEVER_LEFT);
}

static void pass_routes_on(const Task *task, int cell, long *routes) {
    for (int way = 0; way < 4; way++) {
        int next = map_neighbour(task->map, cell, way);
        if (next < 0 || task->cells[next] >= task->cells[cell] || !takes_way(task, way)) continue;
        routes[next] = MIN_OF(routes[next] + routes[cell], MOST_ROUTES + 1L);
    }
}

static void solve(Task *task) {
    /* The cells of each height form a chain. Its links count from 1, and 0 ends it. */
    int top = task->cells[0];
    int *first_of_height = task_ints(task, top + 1);
    int *next_alike = task_ints(task, task->size);
    for (int cell = 0; cell < task->size; cell++) {
        if (task->cells[cell] > top) continue;
        next_alike[cell] = first_of_height[task->cells[cell]];
        first_of_height[task->cells[cell]] = cell + 1;
    }

    long *routes = task_longs(task, task->size);
    routes[0] = 1;
    for (int height = top; height > 0; height--)
        for (int link = first_of_height[height]; link; link = next_alike[link - 1])
            pass_routes_on(task, link - 1, routes);

    task->breaks_promise = routes[task->size - 1] > MOST_ROUTES;
    fprintf(task->out, "%ld\n", routes[task->size - 1]);
}

const PairSolver solver_boj_1520 = {
    solve, {&ONLY_ONWARD, &NEVER_UP, &NEVER_LEFT}, "the answer is at most 1,000,000,000"};
