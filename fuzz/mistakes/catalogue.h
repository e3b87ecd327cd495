/* Known ways to get these problems wrong. Each is one visible departure from a plain solver. */
#pragma once

#include "grid/map.h"

typedef enum {
    SLIP_NONE,
    SLIP_SHARED_VISITED,
    SLIP_MUST_BREAK,
    SLIP_PREFERS_UNBROKEN,
    SLIP_ONE_BREAK_IN_ALL,
    SLIP_BREAK_FORGOTTEN,
    SLIP_TWO_BREAKS,
    SLIP_THICK_WALLS,
    SLIP_STRAIGHT_THROUGH,
    SLIP_SINGLE_CELL,
    SLIP_HAZARD_LATE,
    SLIP_HAZARD_EARLY,
    SLIP_CANNOT_LEAVE,
    SLIP_ONE_SPREAD_A_TICK,
    SLIP_SPREAD_IN_PLACE,
    SLIP_FIRST_SOURCE,
    SLIP_LAST_SOURCE,
    SLIP_SOURCES_IN_TURN,
    SLIP_SOURCE_OVERWRITTEN,
    SLIP_UNREACHED_IS_ZERO,
    SLIP_NEEDS_A_SOURCE,
    SLIP_HAZARD_THROUGH_WALLS,
    SLIP_GOAL_FLOODS,
    SLIP_STEPS_ON_SOURCE,
    SLIP_START_ON_BORDER,
    SLIP_NO_BOTTOM_EXIT,
    SLIP_NO_RIGHT_EXIT,
    SLIP_STALE_QUEUE,
    SLIP_STALE_VISITED,
    SLIP_STALE_HAZARD,
    SLIP_STALE_SOURCES,
    SLIP_STALE_ANSWER,
    SLIP_ONE_SHORT,
    SLIP_DEPTH_FIRST,
    SLIP_RECURSIVE_SEARCH,
    SLIP_FORWARD_ONLY,
    SLIP_HEADER_SWAPPED,
    SLIP_ROW_AGAINST_WIDTH,
    SLIP_COLUMN_AGAINST_HEIGHT,
    SLIP_ROWS_WRAP,
    SLIP_SMALL_INFINITY,
    SLIP_BYTE_DISTANCE,
    SLIP_SHORT_DISTANCE,
    SLIP_SHORT_QUEUE,
    SLIP_SHORT_SOURCE_LIST,
    SLIP_LAST_ROW_LOST,
    SLIP_LAST_COLUMN_LOST
} Slip;

typedef struct {
    Slip slip;
    const char *name;
    bool (*suits)(const Format *format);
    const char *wrong, *fix; /* a sentence each */
} Mistake;

enum { MAX_MISTAKES = 64 };

typedef struct {
    int count;
    const Mistake *items[MAX_MISTAKES];
} Mistakes;

Mistakes mistakes_for(const Format *format);

/* NULL if the format has no such mistake. */
const Mistake *mistake_named(const Format *format, const char *name);

/* Some wrong answers depend on the order in which the four moves are tried. */
enum { MOVE_ORDERS = 24 };

/* Answers as a program with this slip would. `move_order` is below MOVE_ORDERS. */
void mistake_answer(const Format *format, Slip slip, int move_order, const Input *input,
                    Answers *answers);
