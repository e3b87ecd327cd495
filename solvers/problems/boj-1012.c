#include "solvers/kit/flood.h"

static const Pitfall STALE_FIELD = {"stale-field", "The plants of earlier cases are still there.",
                                    "Each case begins with an empty field."};

static void plant(const Task *task, const List *plants, int *field) {
    for (int i = 0; i < plants->count; i++) {
        int col = list_item(plants, i)[0];
        int row = list_item(plants, i)[1];
        if (map_contains(task->map, row, col)) field[row * task->cols + col] = 1;
    }
}

static void solve(Task *task) {
    int *field = task_ints(task, task->size);
    const Map *first = task_falls_into(task, &STALE_FIELD) ? task->first_map : task->map;
    for (const Map *map = first; map <= task->map; map++) plant(task, &map->lists[0], field);

    fprintf(task->out, "%d\n", regions_find(task, field, NULL).count);
}

const PairSolver solver_boj_1012 = {solve, {&STALE_FIELD, FLOOD_PITFALLS}};
