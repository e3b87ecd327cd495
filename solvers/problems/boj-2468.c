#include "solvers/kit/flood.h"

static const Pitfall ALWAYS_RAINS = {
    "always-rains", "The water begins at level 1.",
    "It may not rain at all, so there is always at least one dry region."};
static const Pitfall LOWEST_ALWAYS_WET = {
    "lowest-always-wet", "The water begins at the height of the lowest cell.",
    "It may not rain at all, so there is always at least one dry region."};

static int count_dry_regions(const Task *task, int level, int *is_dry, Flood *flood) {
    for (int cell = 0; cell < task->size; cell++) is_dry[cell] = task->cells[cell] > level;
    flood_forget(flood);

    int count = 0;
    for (int cell = 0; cell < task->size; cell++) count += is_dry[cell] && flood_from(flood, cell);
    return count;
}

static void solve(Task *task) {
    Range heights = {INT32_MAX, 0};
    for (int cell = 0; cell < task->size; cell++) {
        heights.least = MIN_OF(heights.least, task->cells[cell]);
        heights.most = MAX_OF(heights.most, task->cells[cell]);
    }

    int first_level = heights.least - 1;
    if (task_falls_into(task, &ALWAYS_RAINS)) first_level = MAX_OF(first_level, 1);
    if (task_falls_into(task, &LOWEST_ALWAYS_WET)) first_level = heights.least;

    int *is_dry = task_ints(task, task->size);
    Flood flood = flood_begin(task, is_dry, flood_joins_equal_values);
    int most = 0;
    for (int level = first_level; level < heights.most; level++) {
        int count = count_dry_regions(task, level, is_dry, &flood);
        most = MAX_OF(most, count);
    }
    fprintf(task->out, "%d\n", most);
}

const PairSolver solver_boj_2468 = {solve, {&ALWAYS_RAINS, &LOWEST_ALWAYS_WET, FLOOD_PITFALLS}};
