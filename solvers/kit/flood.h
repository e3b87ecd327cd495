/* Regions, by a breadth-first flood along the problem's moves. */
#pragma once

#include "solvers/kit/task.h"

typedef struct Flood Flood;

/* Whether the flood goes on from a cell to its neighbour. */
typedef bool FloodJoins(const Flood *flood, int from, int to);

struct Flood {
    const Task *task;
    const int *values; /* that `joins` looks at */
    FloodJoins *joins;
    Moves moves;
    int *is_reached;
    int *region; /* the cells that the latest flood_from reached */
};

FloodJoins flood_joins_equal_values;

/* With nothing reached. */
Flood flood_begin(Task *task, const int *values, FloodJoins *joins);
void flood_forget(Flood *flood);

/* Returns how many cells it newly reaches: 0 if this one was reached before. */
int flood_from(Flood *flood, int cell);

/* Floods from each cell of the border whose value is not 0. */
void flood_from_border(Flood *flood);

typedef struct {
    int count;
    int *sizes; /* in the order of the regions' first cells */
} Regions;

/* The regions of cells with equal values other than 0. A size is the sum of `weights` over the
 * region, or with NULL the number of its cells. */
Regions regions_find(Task *task, const int *values, const int *weights);

int regions_largest(Regions regions);
void regions_sort(const Task *task, Regions regions);

extern const Pitfall JOINS_CORNERS, IGNORES_CORNERS, FLOODS_ONLY_ONWARD, NEVER_FLOODS_UP,
    NEVER_FLOODS_DOWN, NEVER_FLOODS_LEFT, NEVER_FLOODS_RIGHT, FLOOD_WRAPS;
extern const Pitfall LONE_CELL_IS_EMPTY, FIRST_CELL_COUNTS_TWICE, SIZES_UNSORTED, SIZES_AS_TEXT;

/* For a flood by side moves. One from the border has reached the opposite edge already, so it
 * cannot go wrong by wrapping. */
#define BORDER_FLOOD_PITFALLS                                                                      \
    &JOINS_CORNERS, &FLOODS_ONLY_ONWARD, &NEVER_FLOODS_UP, &NEVER_FLOODS_DOWN, &NEVER_FLOODS_LEFT, \
        &NEVER_FLOODS_RIGHT
#define FLOOD_PITFALLS BORDER_FLOOD_PITFALLS, &FLOOD_WRAPS

/* For regions_find, and for regions_sort. */
#define SIZE_PITFALLS &LONE_CELL_IS_EMPTY, &FIRST_CELL_COUNTS_TWICE
#define SORT_PITFALLS &SIZES_UNSORTED, &SIZES_AS_TEXT
