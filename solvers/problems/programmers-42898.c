#include "solvers/kit/routes.h"

static const Pitfall ROW_FIRST = {"row-first", "A puddle's first number is taken for its row.",
                                  "A puddle is given as its column and then its row."};

static void solve(Task *task) {
    const List *puddles = &task->map->lists[0];
    int row_place = task_falls_into(task, &ROW_FIRST) ? 0 : 1;

    int *is_wet = task_ints(task, task->size);
    for (int i = 0; i < puddles->count; i++) {
        int row = list_item(puddles, i)[row_place];
        int col = list_item(puddles, i)[1 - row_place];
        if (map_contains(task->map, row, col)) is_wet[row * task->cols + col] = true;
    }

    fprintf(task->out, "%ld\n", routes_to_each_cell(task, is_wet, USUAL_MODULUS)[task->size - 1]);
}

const PairSolver solver_programmers_42898 = {solve, {&ROW_FIRST, EDGE_PITFALLS, MODULUS_PITFALLS}};
