/* The body is not stored. Each cell knows when the head was last on it, and the length tells
 * whether the tail has passed since. */
#include "solvers/kit/task.h"

static const Pitfall TAIL_MOVES_FIRST = {"tail-moves-first", "The head may enter the tail's cell.",
                                         "The head moves before the tail does."};
static const Pitfall NEVER_BITES = {"never-bites", "The head passes through the body.",
                                    "The game ends when the head enters a cell of the body."};
static const Pitfall APPLES_STAY = {"apples-stay", "An apple can be eaten again.",
                                    "An apple that is eaten is gone."};
static const Pitfall TURNS_EARLY = {"turns-early", "The snake turns before the move of second X.",
                                    "The snake turns once second X is over."};
static const Pitfall APPLES_FROM_ZERO = {
    "apples-from-zero", "Each apple lies one row lower and one column further right.",
    "Rows and columns count from 1."};
static const Pitfall COLUMN_FIRST = {"column-first",
                                     "An apple's first number is taken for its column.",
                                     "An apple is given as its row and then its column."};
static const Pitfall ENDS_WITH_TURNS = {"ends-with-turns", "The game ends with the last turn.",
                                        "After its last turn, the snake goes on until it crashes."};

static int *place_apples(Task *task) {
    const List *apples = &task->map->lists[0];
    int shift = task_falls_into(task, &APPLES_FROM_ZERO);
    int row_place = task_falls_into(task, &COLUMN_FIRST);

    int *has_apple = task_ints(task, task->size);
    for (int i = 0; i < apples->count; i++) {
        int row = list_item(apples, i)[row_place] + shift;
        int col = list_item(apples, i)[1 - row_place] + shift;
        if (map_contains(task->map, row, col)) has_apple[row * task->cols + col] = true;
    }
    return has_apple;
}

static int play(Task *task) {
    static const char CLOCKWISE[] = "RDLU";
    const List *turns = &task->map->lists[1];
    int *has_apple = place_apples(task);
    int *left_at = task_ints(task, task->size); /* the second in which the head moved on; or 0 */
    int head = 0;
    int heading = 0;
    int length = 1;
    int turns_made = 0;

    for (int second = 1;; second++) {
        int elapsed = second - !task_falls_into(task, &TURNS_EARLY);
        if (turns_made < turns->count && list_item(turns, turns_made)[0] == elapsed) {
            const char *word = task->format->parts.words[list_item(turns, turns_made)[1]];
            heading = (heading + (*word == 'D' ? 1 : 3)) % 4;
            turns_made++;
            if (turns_made == turns->count && task_falls_into(task, &ENDS_WITH_TURNS))
                return elapsed;
        }

        left_at[head] = second;
        head = map_neighbour(task->map, head, way_of(CLOCKWISE[heading]));
        if (head < 0) return second;

        int in_the_way = length - task_falls_into(task, &TAIL_MOVES_FIRST);
        bool bites = left_at[head] && second - left_at[head] < in_the_way;
        if (bites && !task_falls_into(task, &NEVER_BITES)) return second;

        length += has_apple[head];
        if (!task_falls_into(task, &APPLES_STAY)) has_apple[head] = false;
    }
}

static void solve(Task *task) {
    fprintf(task->out, "%d\n", play(task));
}

const PairSolver solver_boj_3190 = {solve,
                                    {&TAIL_MOVES_FIRST, &NEVER_BITES, &APPLES_STAY, &TURNS_EARLY,
                                     &APPLES_FROM_ZERO, &COLUMN_FIRST, &ENDS_WITH_TURNS}};
