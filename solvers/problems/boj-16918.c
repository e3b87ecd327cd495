/* After an even second the board is full. Each odd one from 3 on leaves the cells that the bombs of
 * the odd one before did not hit. Doing that three times gives the same as doing it once, so the
 * board repeats every four seconds. */
#include "grid/print.h"
#include "solvers/kit/task.h"

static const Pitfall RETURNS_TO_START = {
    "returns-to-start", "After 5, 9, 13 seconds and so on, it prints the first board.",
    "The board after 5 seconds can differ from the first."};
static const Pitfall FIRST_AS_FIFTH = {"first-as-fifth",
                                       "After 1 second, it prints the board of second 5.",
                                       "Nothing happens in the first second."};
static const Pitfall EXPLODES_IN_TURN = {
    "explodes-in-turn",
    "A bomb that an earlier one of the same second has destroyed does not explode.",
    "All bombs of one second explode together."};

static int *board_after_blast(Task *task, const int *before) {
    int *after = task_ints(task, task->size);
    for (int cell = 0; cell < task->size; cell++) after[cell] = 'O';

    for (int cell = 0; cell < task->size; cell++) {
        if (before[cell] != 'O') continue;
        if (after[cell] != 'O' && task_falls_into(task, &EXPLODES_IN_TURN)) continue;

        after[cell] = '.';
        for (int way = 0; way < 4; way++) {
            int hit = map_neighbour(task->map, cell, way);
            if (hit >= 0) after[hit] = '.';
        }
    }
    return after;
}

static int count_blasts(const Task *task, int seconds) {
    if (seconds % 4 == 3) return 1;
    if (task_falls_into(task, &RETURNS_TO_START)) return 0;
    return seconds > 1 || task_falls_into(task, &FIRST_AS_FIFTH) ? 2 : 0;
}

static void solve(Task *task) {
    int seconds = task->map->numbers[0];
    int *board = task->cells;

    if (seconds % 2 == 0)
        for (int cell = 0; cell < task->size; cell++) board[cell] = 'O';
    else
        for (int i = 0; i < count_blasts(task, seconds); i++)
            board = board_after_blast(task, board);
    cells_print(task->out, task->format, task->map, board);
}

const PairSolver solver_boj_16918 = {solve,
                                     {&RETURNS_TO_START, &FIRST_AS_FIFTH, &EXPLODES_IN_TURN}};
