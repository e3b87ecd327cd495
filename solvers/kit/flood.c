#include "solvers/kit/flood.h"

#include <stdlib.h>
#include <string.h>

#define EVERY_WAY "A region can bend, so the search must go on in every direction."
#define FIRST_CELL "The first cell of a region is marked and counted once, like every other."
#define RISING "The sizes go in rising order, as numbers."

const Pitfall JOINS_CORNERS = {"joins-corners", "Cells that only share a corner are joined.",
                               "Only cells that share a side are neighbours."};
const Pitfall IGNORES_CORNERS = {"ignores-corners", "Cells that only share a corner stay apart.",
                                 "A cell has eight neighbours."};
const Pitfall FLOODS_ONLY_ONWARD = {"only-down-and-right", "The search goes neither up nor left.",
                                    EVERY_WAY};
const Pitfall NEVER_FLOODS_UP = {"move-typo.no-up", "The search never goes up a row.", EVERY_WAY};
const Pitfall NEVER_FLOODS_DOWN = {"move-typo.no-down", "The search never goes down a row.",
                                   EVERY_WAY};
const Pitfall NEVER_FLOODS_LEFT = {"move-typo.no-left", "The search never goes left.", EVERY_WAY};
const Pitfall NEVER_FLOODS_RIGHT = {"move-typo.no-right", "The search never goes right.",
                                    EVERY_WAY};
const Pitfall FLOOD_WRAPS = {"negative-index",
                             "A step off the top or the left edge comes in at the opposite edge.",
                             "Row -1 and column -1 are off the map."};
const Pitfall LONE_CELL_IS_EMPTY = {"lone-cell-empty", "A region of one cell has the size 0.",
                                    FIRST_CELL};
const Pitfall FIRST_CELL_COUNTS_TWICE = {
    "first-cell-twice", "In a region of several cells, the first is counted twice.", FIRST_CELL};
const Pitfall SIZES_UNSORTED = {"unsorted", "The sizes come in the order in which they are found.",
                                RISING};
const Pitfall SIZES_AS_TEXT = {"sorted-as-text", "The sizes are sorted as text, so 10 precedes 2.",
                               RISING};

static bool leaves_move_out(const Task *task, Move move) {
    if (task_falls_into(task, &FLOODS_ONLY_ONWARD) && (move.row < 0 || move.col < 0)) return true;
    if (move.row && move.col) return task_falls_into(task, &IGNORES_CORNERS);
    if (move.row)
        return task_falls_into(task, move.row < 0 ? &NEVER_FLOODS_UP : &NEVER_FLOODS_DOWN);
    return task_falls_into(task, move.col < 0 ? &NEVER_FLOODS_LEFT : &NEVER_FLOODS_RIGHT);
}

static Moves moves_of(const Task *task) {
    static const Moves WITH_CORNERS = {8, {SIDE_MOVES, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    const Moves *offered = &task->format->moves;
    if (task_falls_into(task, &JOINS_CORNERS)) offered = &WITH_CORNERS;

    Moves taken = {0};
    for (int i = 0; i < offered->count; i++)
        if (!leaves_move_out(task, offered->items[i]))
            taken.items[taken.count++] = offered->items[i];
    return taken;
}

bool flood_joins_equal_values(const Flood *flood, int from, int to) {
    return flood->values[from] == flood->values[to];
}

Flood flood_begin(Task *task, const int *values, FloodJoins *joins) {
    return (Flood){task,
                   values,
                   joins,
                   moves_of(task),
                   task_ints(task, task->size),
                   task_ints(task, task->size)};
}

void flood_forget(Flood *flood) {
    memset(flood->is_reached, 0, (size_t)flood->task->size * sizeof(int));
}

/* -1 if the move leaves the map. */
static int cell_after(const Task *task, int row, int col, Move move) {
    row += move.row;
    col += move.col;
    if ((row < 0 || col < 0) && task_falls_into(task, &FLOOD_WRAPS)) {
        if (row < 0) row += task->rows;
        if (col < 0) col += task->cols;
    }
    return map_contains(task->map, row, col) ? row * task->cols + col : -1;
}

int flood_from(Flood *flood, int cell) {
    const Task *task = flood->task;
    if (flood->is_reached[cell]) return 0;

    int count = 0;
    flood->is_reached[cell] = true;
    flood->region[count++] = cell;

    for (int head = 0; head < count; head++) {
        int from = flood->region[head];
        for (int i = 0; i < flood->moves.count; i++) {
            int to = cell_after(task, from / task->cols, from % task->cols, flood->moves.items[i]);
            if (to < 0 || flood->is_reached[to] || !flood->joins(flood, from, to)) continue;

            flood->is_reached[to] = true;
            flood->region[count++] = to;
        }
    }
    return count;
}

void flood_from_border(Flood *flood) {
    const Task *task = flood->task;
    for (int cell = 0; cell < task->size; cell++)
        if (flood->values[cell] && map_on_border(task->map, cell / task->cols, cell % task->cols))
            flood_from(flood, cell);
}

static int size_of_region(const Flood *flood, int cells, const int *weights) {
    if (cells == 1 && task_falls_into(flood->task, &LONE_CELL_IS_EMPTY)) return 0;

    int size = 0;
    for (int i = 0; i < cells; i++) size += weights ? weights[flood->region[i]] : 1;

    if (cells > 1 && task_falls_into(flood->task, &FIRST_CELL_COUNTS_TWICE))
        size += weights ? weights[flood->region[0]] : 1;
    return size;
}

Regions regions_find(Task *task, const int *values, const int *weights) {
    Flood flood = flood_begin(task, values, flood_joins_equal_values);
    Regions regions = {0, task_ints(task, task->size)};

    for (int cell = 0; cell < task->size; cell++) {
        int cells = values[cell] ? flood_from(&flood, cell) : 0;
        if (cells) regions.sizes[regions.count++] = size_of_region(&flood, cells, weights);
    }
    return regions;
}

int regions_largest(Regions regions) {
    int largest = 0;
    for (int i = 0; i < regions.count; i++) largest = MAX_OF(largest, regions.sizes[i]);
    return largest;
}

static int compare_sizes_as_numbers(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int compare_sizes_as_text(const void *a, const void *b) {
    char left[16];
    char right[16];
    snprintf(left, sizeof left, "%d", *(const int *)a);
    snprintf(right, sizeof right, "%d", *(const int *)b);
    return strcmp(left, right);
}

void regions_sort(const Task *task, Regions regions) {
    if (task_falls_into(task, &SIZES_UNSORTED)) return;

    bool as_text = task_falls_into(task, &SIZES_AS_TEXT);
    qsort(regions.sizes, (size_t)regions.count, sizeof(int),
          as_text ? compare_sizes_as_text : compare_sizes_as_numbers);
}
