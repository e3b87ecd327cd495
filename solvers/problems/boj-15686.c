/* A further shop never hurts, so only choices of exactly the allowed number are tried. A choice is
 * built shop by shop, with each house's distance to the nearest one so far. */
#include "solvers/kit/task.h"

#include <stdlib.h>

enum { HOUSE = 1, SHOP = 2, FAR = 1000 };

static const Pitfall KEEPS_ALL = {"keeps-all", "Every shop stays open.",
                                  "Only the given number of shops stays open."};
static const Pitfall GREEDY = {
    "greedy", "Shops are chosen one at a time, each the best so far.",
    "The best shop alone need not be among the best two, so all choices must be compared."};

typedef struct {
    const Task *task;
    int *houses, *shops;
    int house_count, shop_count;
} City;

/* Sets `after` to the distances with one more shop open, and returns their sum. */
static int open_shop(const City *city, int shop, const int *before, int *after) {
    int cols = city->task->cols;
    int total = 0;
    for (int i = 0; i < city->house_count; i++) {
        int down = abs(city->houses[i] / cols - city->shops[shop] / cols);
        int across = abs(city->houses[i] % cols - city->shops[shop] % cols);
        after[i] = MIN_OF(before[i], down + across);
        total += after[i];
    }
    return total;
}

/* The least sum with `left` more shops from `first` on.
 * Room for their distances follows `before`. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as shops stay open
static int least_total(const City *city, int first, int left, int *before) {
    int *after = before + city->house_count;
    int least = INT32_MAX;
    for (int shop = first; shop + left <= city->shop_count; shop++) {
        int total = open_shop(city, shop, before, after);
        if (left > 1) total = least_total(city, shop + 1, left - 1, after);
        least = MIN_OF(least, total);
    }
    return least;
}

static int greedy_total(const City *city, int kept, int *distances) {
    int *tried = distances + city->house_count;
    int least = INT32_MAX;

    for (int round = 0; round < kept; round++) {
        int best = 0;
        for (int shop = 0; shop < city->shop_count; shop++) {
            int total = open_shop(city, shop, distances, tried);
            if (total < least) best = shop;
            least = MIN_OF(least, total);
        }
        open_shop(city, best, distances, distances);
    }
    return least;
}

static void solve(Task *task) {
    City city = {task, task_ints(task, task->size), task_ints(task, task->size)};
    for (int cell = 0; cell < task->size; cell++) {
        if (task->cells[cell] == HOUSE) city.houses[city.house_count++] = cell;
        if (task->cells[cell] == SHOP) city.shops[city.shop_count++] = cell;
    }

    int kept = task_falls_into(task, &KEEPS_ALL) ? city.shop_count : task->map->numbers[0];
    int *distances = task_ints(task, (kept + 1) * city.house_count);
    for (int i = 0; i < city.house_count; i++) distances[i] = FAR;

    if (task_falls_into(task, &GREEDY))
        fprintf(task->out, "%d\n", greedy_total(&city, kept, distances));
    else
        fprintf(task->out, "%d\n", least_total(&city, 0, kept, distances));
}

const PairSolver solver_boj_15686 = {solve, {&KEEPS_ALL, &GREEDY}};
