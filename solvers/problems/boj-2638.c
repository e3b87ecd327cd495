/* The outside air only grows, so one flood serves all hours: it goes on from each melted cell. */
#include "solvers/kit/flood.h"

#define AIR_RULE                                                                                   \
    "Only air that is joined to the border melts cheese, holes included once they open."
static const Pitfall INNER_AIR_MELTS = {"inner-air-melts", "Air in a closed hole melts cheese too.",
                                        AIR_RULE};
static const Pitfall ONE_SIDE_MELTS = {
    "one-side-melts", "One side in the outside air melts a cell.",
    "A cell melts only with two or more sides in the outside air."};
static const Pitfall MELTS_IN_TURN = {
    "melts-in-turn", "A cell that has just melted counts as air for later cells in the same hour.",
    "All cells of one hour melt together."};

static bool is_air(const Flood *flood, int from, int to) {
    (void)from;
    return !flood->values[to];
}

static bool melts(const Task *task, const Flood *outside, int cell) {
    const int neighbours[] = {cell - task->cols, cell + task->cols, cell - 1, cell + 1};
    int sides = 0;
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        bool counts = outside->is_reached[neighbours[i]] || task_falls_into(task, &INNER_AIR_MELTS);
        sides += !task->cells[neighbours[i]] && counts;
    }
    return sides >= (task_falls_into(task, &ONE_SIDE_MELTS) ? 1 : 2);
}

/* Returns whether anything has melted. `melting` is room for a list of cells. */
static bool melt_one_hour(const Task *task, Flood *outside, int *melting) {
    int count = 0;
    for (int cell = 0; cell < task->size; cell++) {
        if (!task->cells[cell] || !melts(task, outside, cell)) continue;

        melting[count++] = cell;
        if (!task_falls_into(task, &MELTS_IN_TURN)) continue;
        task->cells[cell] = 0;
        flood_from(outside, cell);
    }

    for (int i = 0; i < count; i++) task->cells[melting[i]] = 0;
    for (int i = 0; i < count; i++) flood_from(outside, melting[i]);
    return count;
}

static void solve(Task *task) {
    Flood outside = flood_begin(task, task->cells, is_air);
    flood_from(&outside, 0);

    int *melting = task_ints(task, task->size);
    int hours = 0;
    while (melt_one_hour(task, &outside, melting)) hours++;
    fprintf(task->out, "%d\n", hours);
}

const PairSolver solver_boj_2638 = {
    solve, {&INNER_AIR_MELTS, &ONE_SIDE_MELTS, &MELTS_IN_TURN, &JOINS_CORNERS}};
