#include "solvers/kit/flood.h"

static const Pitfall PRINTS_ZERO = {"prints-zero", "If nobody is met, it prints 0.",
                                    "If nobody is met, the answer is TT."};
static const Pitfall STOPS_AT_PEOPLE = {"stops-at-people", "The search ends on each person.",
                                        "Only a wall stops the walker."};

static bool can_walk(const Flood *flood, int from, int to) {
    if (flood->values[from] == 'P' && task_falls_into(flood->task, &STOPS_AT_PEOPLE)) return false;
    return flood->values[to] != 'X';
}

static void solve(Task *task) {
    Flood flood = flood_begin(task, task->cells, can_walk);
    int reached = flood_from(&flood, map_start(task->format, task->map));

    int people = 0;
    for (int i = 0; i < reached; i++) people += task->cells[flood.region[i]] == 'P';

    if (people || task_falls_into(task, &PRINTS_ZERO))
        fprintf(task->out, "%d\n", people);
    else
        fprintf(task->out, "TT\n");
}

const PairSolver solver_boj_21736 = {solve, {&PRINTS_ZERO, &STOPS_AT_PEOPLE, FLOOD_PITFALLS}};
