/* What a problem's maps look like: symbols, limits and the layout of judge input. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The answer of a map on which the walker cannot arrive. */
enum { NO_ROUTE = -1 };

/* No format allows more than this. */
enum { MAX_SIDE = 1000, MAX_CASES = 100 };

typedef enum {
    GOAL_MARKED,    /* one cell carries the goal symbol */
    GOAL_LAST_CELL, /* the bottom right cell, which is open */
    GOAL_OUTSIDE    /* any step off the map */
} GoalKind;

typedef struct {
    const char *name;
    char open, wall;
    char source; /* 0: nothing spreads */
    char start;  /* 0: the walker starts in the top left cell, which is open */
    char goal;   /* 0 unless the goal is GOAL_MARKED */
    GoalKind goal_kind;
    bool may_break_wall; /* the walker may pass through one wall */
    int answer_offset;   /* the answer minus the number of moves */
    int max_side;
    int max_cases; /* above 1, the input opens with a count */
    bool width_first;
    const char *no_route; /* how NO_ROUTE is printed */
    const char *hazard_noun, *tick_noun;
} Format;

extern const Format FLOOD_FORMAT, WALLBREAK_FORMAT, FIRE_FORMAT;

/* How often the symbols that legality depends on occur. */
typedef struct {
    size_t starts, goals, unknown;
} Census;

/* Adds `length` cells to `census`. */
void format_count(const Format *format, const char *cells, size_t length, Census *census);

/* True if the census is that of one whole, legal map. */
bool format_accepts(const Format *format, const Census *census);

typedef struct {
    char text[24];
} AnswerText;

/* An answer as the judge expects it, without the newline. */
AnswerText format_answer(const Format *format, int answer);
