/* Keeps a list of the cells that still hold ice. The berg is whole if one flood reaches all. */
#include "solvers/kit/flood.h"

static const Pitfall MELTS_IN_TURN = {
    "melts-in-turn", "A cell that has just melted counts as sea for later cells in the same year.",
    "All cells of one year melt together."};
static const Pitfall COUNTS_UNTIL_GONE = {
    "counts-until-gone", "If the berg never splits, it prints the year in which it is gone.",
    "If the berg never splits, the answer is 0."};

typedef struct {
    int *cells, *losses;
    int count;
} Berg;

static bool is_ice(const Flood *flood, int from, int to) {
    (void)from;
    return flood->values[to];
}

static void melt_one_year(const Task *task, Berg *berg) {
    int *heights = task->cells;
    for (int i = 0; i < berg->count; i++) {
        int cell = berg->cells[i];
        int sea = !heights[cell - task->cols] + !heights[cell + task->cols] + !heights[cell - 1] +
                  !heights[cell + 1];
        berg->losses[i] = sea;
        if (sea >= heights[cell] && task_falls_into(task, &MELTS_IN_TURN)) heights[cell] = 0;
    }

    int kept = 0;
    for (int i = 0; i < berg->count; i++) {
        int cell = berg->cells[i];
        heights[cell] = MAX_OF(0, heights[cell] - berg->losses[i]);
        if (heights[cell]) berg->cells[kept++] = cell;
    }
    berg->count = kept;
}

static bool is_whole(const Berg *berg, Flood *flood) {
    int reached = flood_from(flood, berg->cells[0]);
    for (int i = 0; i < reached; i++) flood->is_reached[flood->region[i]] = false;
    return reached == berg->count;
}

static void solve(Task *task) {
    Berg berg = {task_ints(task, task->size), task_ints(task, task->size)};
    for (int cell = 0; cell < task->size; cell++)
        if (task->cells[cell]) berg.cells[berg.count++] = cell;

    Flood flood = flood_begin(task, task->cells, is_ice);
    int year = 0;
    do {
        melt_one_year(task, &berg);
        year++;
    } while (berg.count && is_whole(&berg, &flood));

    bool prints_year = berg.count || task_falls_into(task, &COUNTS_UNTIL_GONE);
    fprintf(task->out, "%d\n", prints_year ? year : 0);
}

const PairSolver solver_boj_2573 = {solve,
                                    {&MELTS_IN_TURN, &COUNTS_UNTIL_GONE, BORDER_FLOOD_PITFALLS}};
