/* Floods uphill from each ocean. */
#include "solvers/kit/flood.h"

static const Pitfall NEEDS_SLOPE = {"needs-slope", "Water only runs to a lower cell.",
                                    "Water also runs between cells of equal height."};

static bool is_uphill(const Flood *flood, int from, int to) {
    int least_rise = task_falls_into(flood->task, &NEEDS_SLOPE);
    return flood->values[to] - flood->values[from] >= least_rise;
}

static const int *find_draining(Task *task, int shore_row, int shore_col) {
    Flood flood = flood_begin(task, task->cells, is_uphill);
    for (int col = 0; col < task->cols; col++) flood_from(&flood, shore_row * task->cols + col);
    for (int row = 0; row < task->rows; row++) flood_from(&flood, row * task->cols + shore_col);
    return flood.is_reached;
}

static void solve(Task *task) {
    const int *pacific = find_draining(task, 0, 0);
    const int *atlantic = find_draining(task, task->rows - 1, task->cols - 1);

    int found = 0;
    fprintf(task->out, "[");
    for (int cell = 0; cell < task->size; cell++) {
        if (!pacific[cell] || !atlantic[cell]) continue;

        fprintf(task->out, "%s[%d,%d]", found ? "," : "", cell / task->cols, cell % task->cols);
        found++;
    }
    fprintf(task->out, "]\n");
}

const PairSolver solver_leetcode_417 = {solve, {&NEEDS_SLOPE, FLOOD_PITFALLS}};
