/* The robot goes straight to the first dirty neighbour in the order of its turns. */
#include "solvers/kit/task.h"

enum { DIRTY, WALL, CLEAN };

static const Pitfall TURNS_RIGHT = {"turns-right", "The robot turns clockwise.",
                                    "The robot turns counterclockwise."};
static const Pitfall LOOKS_AHEAD_FIRST = {"looks-ahead-first",
                                          "The robot goes straight on if that cell is dirty.",
                                          "The robot turns before it looks ahead."};
static const Pitfall NEVER_BACKS = {"never-backs", "A clean cell behind the robot stops it.",
                                    "Only a wall keeps the robot from backing."};
static const Pitfall EAST_FOR_WEST = {"east-for-west",
                                      "The headings 1 and 3 of the input are exchanged.",
                                      "0 is north, 1 east, 2 south and 3 west."};

/* -1 if no neighbour is dirty. */
static int next_heading(const Task *task, const int *steps, int cell, int heading) {
    int turn = task_falls_into(task, &TURNS_RIGHT) ? 1 : 3;
    int first = task_falls_into(task, &LOOKS_AHEAD_FIRST) ? 0 : 1;

    for (int turns = first; turns < first + 4; turns++) {
        int tried = (heading + turns * turn) % 4;
        if (task->cells[cell + steps[tried]] == DIRTY) return tried;
    }
    return -1;
}

static void solve(Task *task) {
    const int steps[] = {-task->cols, 1, task->cols, -1};
    int cell = map_start(task->format, task->map);
    int heading = task->map->numbers[0];
    if (task_falls_into(task, &EAST_FOR_WEST)) heading = (4 - heading) % 4;

    int cleaned = 0;
    while (task->cells[cell] != WALL) {
        cleaned += task->cells[cell] == DIRTY;
        task->cells[cell] = CLEAN;

        int next = next_heading(task, steps, cell, heading);
        if (next >= 0) {
            heading = next;
            cell += steps[heading];
        } else if (task_falls_into(task, &NEVER_BACKS)) {
            break;
        } else {
            cell -= steps[heading];
        }
    }
    fprintf(task->out, "%d\n", cleaned);
}

const PairSolver solver_boj_14503 = {
    solve, {&TURNS_RIGHT, &LOOKS_AHEAD_FIRST, &NEVER_BACKS, &EAST_FOR_WEST}};
