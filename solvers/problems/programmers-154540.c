#include "solvers/kit/flood.h"

static const Pitfall EMPTY_LIST = {"empty-list", "Without an island, it returns an empty list.",
                                   "Without an island, the list holds -1."};

static void solve(Task *task) {
    int *is_land = task_ints(task, task->size);
    for (int cell = 0; cell < task->size; cell++) is_land[cell] = task->cells[cell] != 'X';

    Regions islands = regions_find(task, is_land, task->cells);
    regions_sort(task, islands);
    if (!islands.count && !task_falls_into(task, &EMPTY_LIST)) islands.sizes[islands.count++] = -1;

    fprintf(task->out, "[");
    task_print_numbers(task, islands.sizes, islands.count, ",");
    fprintf(task->out, "]\n");
}

const PairSolver solver_programmers_154540 = {
    solve, {&EMPTY_LIST, SORT_PITFALLS, SIZE_PITFALLS, FLOOD_PITFALLS}};
