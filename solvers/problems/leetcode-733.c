#include "grid/print.h"
#include "solvers/kit/flood.h"

static void solve(Task *task) {
    Flood flood = flood_begin(task, task->cells, flood_joins_equal_values);
    int filled = flood_from(&flood, map_start(task->format, task->map));

    for (int i = 0; i < filled; i++) task->cells[flood.region[i]] = task->map->numbers[0];
    cells_print(task->out, task->format, task->map, task->cells);
}

const PairSolver solver_leetcode_733 = {solve, {FLOOD_PITFALLS}};
