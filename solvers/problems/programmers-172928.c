/* An order is obeyed if the way is clear for at least as many steps as it asks for. */
#include "solvers/kit/task.h"

#include <string.h>

#define ORDER_RULE "An order is skipped if any of its steps is blocked or leaves the park."
static const Pitfall JUMPS_OBSTACLES = {"jumps-obstacles",
                                        "Only the last cell of an order is checked.", ORDER_RULE};
static const Pitfall GOES_PART_WAY = {"goes-part-way",
                                      "A blocked order is obeyed up to the obstacle.", ORDER_RULE};
static const Pitfall START_BLOCKS = {"start-blocks", "The robot cannot cross the cell S.",
                                     "The cell S is open ground."};
static const Pitfall COLUMN_FIRST = {"column-first", "It returns the column before the row.",
                                     "The result is the row and then the column."};

static bool is_blocked(const Task *task, int cell) {
    return task->cells[cell] == 'X' ||
           (task->cells[cell] == 'S' && task_falls_into(task, &START_BLOCKS));
}

static int obey(const Task *task, int robot, int way, int steps) {
    int end = robot;
    for (; steps > 0; steps--) {
        int next = map_neighbour(task->map, end, way);
        bool is_checked = steps == 1 || !task_falls_into(task, &JUMPS_OBSTACLES);
        if (next < 0 || (is_checked && is_blocked(task, next))) break;
        end = next;
    }
    return steps == 0 || task_falls_into(task, &GOES_PART_WAY) ? end : robot;
}

static void solve(Task *task) {
    static const char DIRECTIONS[] = "NSWE"; /* in the order of WAY_LETTERS */
    const List *orders = &task->map->lists[0];
    int robot = map_start(task->format, task->map);

    for (int i = 0; i < orders->count; i++) {
        const int *order = list_item(orders, i);
        int way = (int)strcspn(DIRECTIONS, task->format->parts.words[order[0]]);
        robot = obey(task, robot, way, order[1]);
    }

    const int place[] = {robot / task->cols, robot % task->cols};
    int first = task_falls_into(task, &COLUMN_FIRST);
    fprintf(task->out, "[%d,%d]\n", place[first], place[1 - first]);
}

const PairSolver solver_programmers_172928 = {
    solve, {&JUMPS_OBSTACLES, &GOES_PART_WAY, &START_BLOCKS, &COLUMN_FIRST}};
