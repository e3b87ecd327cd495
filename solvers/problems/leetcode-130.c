#include "grid/print.h"
#include "solvers/kit/flood.h"

static void solve(Task *task) {
    Flood safe = flood_begin(task, task_where(task, 'O'), flood_joins_equal_values);
    flood_from_border(&safe);

    for (int cell = 0; cell < task->size; cell++)
        if (!safe.is_reached[cell]) task->cells[cell] = 'X';
    cells_print(task->out, task->format, task->map, task->cells);
}

const PairSolver solver_leetcode_130 = {solve, {BORDER_FLOOD_PITFALLS}};
