/* Each round marks all squares, and then packs each column from the bottom. An empty cell is 0. */
#include "solvers/kit/task.h"

#include <string.h>

#define OVERLAP_RULE "Squares may overlap. All their blocks vanish together, and each counts once."
static const Pitfall ONE_ROUND = {"one-round", "Only the squares of the first board vanish.",
                                  "After the blocks have fallen, new squares vanish too."};
static const Pitfall VANISHES_IN_TURN = {
    "vanishes-in-turn",
    "A square vanishes as soon as it is found, which spoils those that overlap it.", OVERLAP_RULE};
static const Pitfall FOUR_PER_SQUARE = {"four-per-square", "Each square counts as four blocks.",
                                        OVERLAP_RULE};

/* Returns how many blocks vanish. */
static int mark_squares(const Task *task, int *is_marked) {
    const int *board = task->cells;
    const int corners[] = {0, 1, task->cols, task->cols + 1};
    bool must_be_unmarked = task_falls_into(task, &VANISHES_IN_TURN);
    int count = 0;

    for (int cell = 0; cell + task->cols < task->size; cell++) {
        bool is_square = board[cell] && (cell + 1) % task->cols;
        for (int i = 0; i < 4 && is_square; i++) {
            int corner = cell + corners[i];
            is_square = board[corner] == board[cell] && !(must_be_unmarked && is_marked[corner]);
        }

        for (int i = 0; i < 4 && is_square; i++) {
            count += !is_marked[cell + corners[i]] || task_falls_into(task, &FOUR_PER_SQUARE);
            is_marked[cell + corners[i]] = true;
        }
    }
    return count;
}

static void pack_column(const Task *task, const int *is_marked, int col) {
    int lowest_free = task->size - task->cols + col;
    for (int cell = lowest_free; cell >= 0; cell -= task->cols) {
        int block = task->cells[cell];
        task->cells[cell] = 0;
        if (!block || is_marked[cell]) continue;

        task->cells[lowest_free] = block;
        lowest_free -= task->cols;
    }
}

static void solve(Task *task) {
    int *is_marked = task_ints(task, task->size);
    int total = 0;

    for (;;) {
        int count = mark_squares(task, is_marked);
        total += count;
        if (!count || task_falls_into(task, &ONE_ROUND)) break;

        for (int col = 0; col < task->cols; col++) pack_column(task, is_marked, col);
        memset(is_marked, 0, (size_t)task->size * sizeof(int));
    }
    fprintf(task->out, "%d\n", total);
}

const PairSolver solver_programmers_17679 = {solve,
                                             {&ONE_ROUND, &VANISHES_IN_TURN, &FOUR_PER_SQUARE}};
