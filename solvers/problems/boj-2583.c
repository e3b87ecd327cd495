#include "solvers/kit/flood.h"

static const Pitfall CORNERS_AS_CELLS = {
    "corners-as-cells", "A rectangle covers one row and one column too many.",
    "The coordinates name the lines between cells, so the far ones are not included."};

static void cover(const Task *task, const int *corners, int *is_free) {
    int excess = task_falls_into(task, &CORNERS_AS_CELLS);
    int col_end = MIN_OF(corners[2] + excess, task->cols);
    int row_end = MIN_OF(corners[3] + excess, task->rows);

    for (int row = corners[1]; row < row_end; row++)
        for (int col = corners[0]; col < col_end; col++) is_free[row * task->cols + col] = false;
}

static void solve(Task *task) {
    const List *rectangles = &task->map->lists[0];
    int *is_free = task_where(task, '.');
    for (int i = 0; i < rectangles->count; i++) cover(task, list_item(rectangles, i), is_free);

    Regions regions = regions_find(task, is_free, NULL);
    task->breaks_promise = regions.count == 0;
    regions_sort(task, regions);

    fprintf(task->out, "%d\n", regions.count);
    task_print_numbers(task, regions.sizes, regions.count, " ");
    fprintf(task->out, "\n");
}

const PairSolver solver_boj_2583 = {
    solve,
    {&CORNERS_AS_CELLS, SORT_PITFALLS, SIZE_PITFALLS, FLOOD_PITFALLS},
    "the rectangles leave some cell free"};
