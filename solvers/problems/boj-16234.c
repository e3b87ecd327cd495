/* A union is averaged as soon as it is found. No later flood of that day looks at its cells. */
#include "solvers/kit/flood.h"

#include <stdlib.h>

enum { MOST_DAYS = 2000 };

#define GAP_RULE "A border opens if the gap is from L to R, both included."
static const Pitfall EXCLUDES_LOW = {"excludes-low", "A gap of exactly L opens no border.",
                                     GAP_RULE};
static const Pitfall EXCLUDES_HIGH = {"excludes-high", "A gap of exactly R opens no border.",
                                      GAP_RULE};
static const Pitfall COUNTS_UNIONS = {"counts-unions", "Each union counts as a day.",
                                      "All unions of one day move together, and count once."};
static const Pitfall COUNTS_QUIET_DAY = {"counts-quiet-day",
                                         "The day on which nobody moves is counted.",
                                         "Only days on which some border opens count."};

static bool is_open_border(const Flood *flood, int from, int to) {
    const Task *task = flood->task;
    int low = task->map->numbers[0] + task_falls_into(task, &EXCLUDES_LOW);
    int high = task->map->numbers[1] - task_falls_into(task, &EXCLUDES_HIGH);
    int gap = abs(flood->values[from] - flood->values[to]);
    return gap >= low && gap <= high;
}

/* Returns the number of unions. */
static int move_one_day(const Task *task, Flood *flood) {
    int unions = 0;
    flood_forget(flood);

    for (int cell = 0; cell < task->size; cell++) {
        int members = flood_from(flood, cell);
        if (members < 2) continue;

        int total = 0;
        for (int i = 0; i < members; i++) total += task->cells[flood->region[i]];
        for (int i = 0; i < members; i++) task->cells[flood->region[i]] = total / members;
        unions++;
    }
    return unions;
}

static void solve(Task *task) {
    Flood flood = flood_begin(task, task->cells, is_open_border);
    int days = task_falls_into(task, &COUNTS_QUIET_DAY);

    while (days <= MOST_DAYS) {
        int unions = move_one_day(task, &flood);
        if (!unions) break;
        days += task_falls_into(task, &COUNTS_UNIONS) ? unions : 1;
    }
    task->breaks_promise = days > MOST_DAYS;
    fprintf(task->out, "%d\n", days);
}

const PairSolver solver_boj_16234 = {
    solve,
    {&EXCLUDES_LOW, &EXCLUDES_HIGH, &COUNTS_UNIONS, &COUNTS_QUIET_DAY, BORDER_FLOOD_PITFALLS},
    "the answer is at most 2,000"};
