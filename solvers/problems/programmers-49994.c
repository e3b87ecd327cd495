/* Each point of the board is a cell, with a flag for each of the four edges that leave it. */
#include "solvers/kit/task.h"

static const Pitfall EDGES_HAVE_DIRECTIONS = {"edges-have-directions",
                                              "Walking an edge backwards counts as a new edge.",
                                              "An edge is the same in both directions."};
static const Pitfall COUNTS_POINTS = {"counts-points", "It counts the new points that are reached.",
                                      "A new edge counts even if it leads to an old point."};

static void solve(Task *task) {
    const List *orders = &task->map->lists[0];
    int *is_walked = task_ints(task, 4 * task->size);
    int *is_visited = task_ints(task, task->size);
    int point = task->size / 2;
    int count = 0;

    for (int i = 0; i < orders->count; i++) {
        int way = way_of(task->format->parts.words[*list_item(orders, i)][0]);
        int next = map_neighbour(task->map, point, way);
        if (next < 0) continue;

        is_visited[point] = true;
        bool is_new = !is_walked[4 * point + way];
        if (task_falls_into(task, &COUNTS_POINTS)) is_new = !is_visited[next];
        if (is_new) count++;

        int way_back = way ^ 1;
        is_walked[4 * point + way] = true;
        if (!task_falls_into(task, &EDGES_HAVE_DIRECTIONS)) is_walked[4 * next + way_back] = true;
        point = next;
    }
    fprintf(task->out, "%d\n", count);
}

const PairSolver solver_programmers_49994 = {solve, {&EDGES_HAVE_DIRECTIONS, &COUNTS_POINTS}};
