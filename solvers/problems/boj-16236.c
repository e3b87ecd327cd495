/* One breadth-first search for each meal. It goes on to the end of the first layer with a fish. */
#include "solvers/kit/task.h"

#include <string.h>

#define TIE_RULE "Of the nearest fish, the shark takes the topmost, and of those the leftmost."
#define SIZE_RULE "The shark swims past a fish of its own size, and eats only smaller ones."
static const Pitfall TAKES_FIRST_FOUND = {
    "takes-first-found",
    "It takes the first fish that a search in the order up, left, right, down meets.", TIE_RULE};
static const Pitfall LEFTMOST_FIRST = {"leftmost-first",
                                       "Of the nearest fish, it takes the leftmost.", TIE_RULE};
static const Pitfall EATS_EQUALS = {"eats-equals", "The shark eats fish of its own size.",
                                    SIZE_RULE};
static const Pitfall EQUALS_BLOCK = {"equals-block", "A fish of the shark's size blocks it.",
                                     SIZE_RULE};
static const Pitfall START_STAYS = {"start-stays", "The 9 stays on the map, as if it were a fish.",
                                    "The shark's first cell is empty."};
static const Pitfall MEALS_CARRY_OVER = {"meals-carry-over",
                                         "Fish that were eaten before the shark grew count again.",
                                         "The count of meals restarts at each size."};

typedef struct {
    const Task *task;
    int cell, size;
    int *distances, *queue;
} Hunt;

static bool is_preferred(const Task *task, int cell, int other) {
    if (task_falls_into(task, &TAKES_FIRST_FOUND)) return false;

    int across = cell % task->cols - other % task->cols;
    if (across && task_falls_into(task, &LEFTMOST_FIRST)) return across < 0;
    return cell < other;
}

/* -1 if no fish can be eaten. */
static int find_meal(const Hunt *hunt) {
    const Task *task = hunt->task;
    int largest_eaten = hunt->size - !task_falls_into(task, &EATS_EQUALS);
    int largest_passed = hunt->size - task_falls_into(task, &EQUALS_BLOCK);

    memset(hunt->distances, -1, (size_t)task->size * sizeof(int));
    hunt->distances[hunt->cell] = 0;
    hunt->queue[0] = hunt->cell;

    /* The search goes on until all fish as near as the first have been compared. */
    int meal = -1;
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = hunt->queue[head];
        if (meal >= 0 && hunt->distances[cell] > hunt->distances[meal]) break;

        bool is_edible = task->cells[cell] && task->cells[cell] <= largest_eaten;
        if (head && is_edible && (meal < 0 || is_preferred(task, cell, meal))) meal = cell;

        for (const char *letter = "ULRD"; *letter; letter++) {
            int next = map_neighbour(task->map, cell, way_of(*letter));
            if (next < 0 || hunt->distances[next] >= 0 || task->cells[next] > largest_passed)
                continue;

            hunt->distances[next] = hunt->distances[cell] + 1;
            hunt->queue[tail++] = next;
        }
    }
    return meal;
}

static void solve(Task *task) {
    Hunt hunt = {task, map_start(task->format, task->map), 2, task_ints(task, task->size),
                 task_ints(task, task->size)};
    if (!task_falls_into(task, &START_STAYS)) task->cells[hunt.cell] = 0;

    int seconds = 0;
    int eaten = 0;
    for (int meal = find_meal(&hunt); meal >= 0; meal = find_meal(&hunt)) {
        seconds += hunt.distances[meal];
        hunt.cell = meal;
        task->cells[meal] = 0;

        eaten++;
        if (eaten < hunt.size) continue;
        hunt.size++;
        if (!task_falls_into(task, &MEALS_CARRY_OVER)) eaten = 0;
    }
    fprintf(task->out, "%d\n", seconds);
}

const PairSolver solver_boj_16236 = {solve,
                                     {&TAKES_FIRST_FOUND, &LEFTMOST_FIRST, &EATS_EQUALS,
                                      &EQUALS_BLOCK, &START_STAYS, &MEALS_CARRY_OVER}};
