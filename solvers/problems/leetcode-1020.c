#include "solvers/kit/flood.h"

static const Pitfall COUNTS_ISLANDS = {"counts-islands", "It counts the islands that are cut off.",
                                       "The answer is the number of their cells."};

static void solve(Task *task) {
    Flood flood = flood_begin(task, task->cells, flood_joins_equal_values);
    flood_from_border(&flood);

    int count = 0;
    for (int cell = 0; cell < task->size; cell++) {
        if (!task->cells[cell] || flood.is_reached[cell]) continue;

        count++;
        if (task_falls_into(task, &COUNTS_ISLANDS)) flood_from(&flood, cell);
    }
    fprintf(task->out, "%d\n", count);
}

const PairSolver solver_leetcode_1020 = {solve, {&COUNTS_ISLANDS, BORDER_FLOOD_PITFALLS}};
