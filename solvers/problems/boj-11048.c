/* No cell is negative, so a diagonal move never beats the two side moves that go around it. */
#include "solvers/kit/task.h"

static const Pitfall START_LEFT_OUT = {"start-left-out", "The first cell is not counted.",
                                       "The walker also takes what lies on the first cell."};
static const Pitfall GREEDY = {
    "greedy", "The walker always steps onto the richer side neighbour.",
    "A poor cell may lead to richer ones, so all routes must be compared."};

static int walk_greedily(const Task *task) {
    int total = task->cells[0];
    int cell = 0;
    while (cell < task->size - 1) {
        bool can_go_down = cell + task->cols < task->size;
        bool can_go_right = (cell + 1) % task->cols != 0;
        if (can_go_down && can_go_right)
            can_go_down = task->cells[cell + task->cols] >= task->cells[cell + 1];

        cell += can_go_down ? task->cols : 1;
        total += task->cells[cell];
    }
    return total;
}

static int find_most(const Task *task) {
    int *most = task->cells;
    for (int cell = 1; cell < task->size; cell++) {
        int from_above = cell >= task->cols ? most[cell - task->cols] : 0;
        int from_left = cell % task->cols ? most[cell - 1] : 0;
        most[cell] += MAX_OF(from_above, from_left);
    }
    return most[task->size - 1];
}

static void solve(Task *task) {
    if (task_falls_into(task, &START_LEFT_OUT)) task->cells[0] = 0;
    int total = task_falls_into(task, &GREEDY) ? walk_greedily(task) : find_most(task);
    fprintf(task->out, "%d\n", total);
}

const PairSolver solver_boj_11048 = {solve, {&START_LEFT_OUT, &GREEDY}};
