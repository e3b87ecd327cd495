/* What a problem's maps look like, and its rules: everything that a descriptor says of them. It
 * holds no pointers, so it can be sent to another process. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The answer of a map on which the walker cannot arrive. */
enum { NO_ROUTE = -1 };

/* No format allows more than this. */
enum { MAX_SIDE = 1000, MAX_CASES = 100, MAX_NUMBERS = 4, MAX_OTHERS = 8, MAX_BREAKS = 14 };

typedef enum {
    GOAL_MARKED,    /* one cell carries the goal symbol */
    GOAL_LAST_CELL, /* the bottom right cell, which is open */
    GOAL_OUTSIDE    /* any step off the map */
} GoalKind;

typedef enum {
    ANSWER_NUMBER,
    ANSWER_ANY_ROUTE, /* a route's value is its length */
    ANSWER_SHORTEST_ROUTE,
    ANSWER_REFERENCE /* whatever another program prints: the rules here only shape the maps */
} AnswerKind;

/* What a number in a map's header stands for: a side, or FIELD_NUMBER + i for named number i. */
enum { FIELD_ROWS, FIELD_COLS, FIELD_NUMBER, MAX_FIELDS = FIELD_NUMBER + MAX_NUMBERS };

typedef struct {
    int meaning;
    bool ends_line;
} HeaderField;

typedef struct {
    char name[24]; /* of a further symbol, that symbol */
    int least, most;
} Range;

typedef struct {
    char name[64];
    char open, wall;
    char source; /* 0: nothing spreads */
    char start;  /* 0: the walker starts in the top left cell, which is open */
    char goal;   /* 0 unless the goal is GOAL_MARKED */
    GoalKind goal_kind;
    bool stops_on_border; /* the step off the map is neither taken nor counted */
    int breaks;           /* the most walls that the walker may enter on any map */
    int breaks_number; /* from 1, the named number that says how many; 0 if it is always `breaks` */
    int min_side, max_side;
    int max_cases; /* above 1, the input opens with a count */
    int number_count, other_count;
    HeaderField header[MAX_FIELDS];
    Range numbers[MAX_NUMBERS], others[MAX_OTHERS];
    bool is_spaced;
    AnswerKind answer_kind;
    int answer_offset; /* the answer minus the number of moves, a step off the map included */
    bool promises_route;
    char no_route[40]; /* how NO_ROUTE is printed */
    char prefix[40];   /* of each answer; {case} counts from 1 */
    char hazard[24];   /* with its article */
    char tick_noun[16];
} Format;

/* Those that the compiled solvers read. */
extern const Format FLOOD_FORMAT, WALLBREAK_FORMAT, FIRE_FORMAT, BREAKTHROUGH_FORMAT;

static inline int format_field_count(const Format *format) {
    return FIELD_NUMBER + format->number_count;
}

/* The bounds of a number in the header. A side has no name. */
static inline Range format_field_range(const Format *format, int meaning) {
    return meaning < FIELD_NUMBER ? (Range){"", format->min_side, format->max_side}
                                  : format->numbers[meaning - FIELD_NUMBER];
}

/* A route's last move leaves the map. */
static inline bool format_steps_off(const Format *format) {
    return format->goal_kind == GOAL_OUTSIDE && !format->stops_on_border;
}

static inline bool format_has_routes(const Format *format) {
    return format->answer_kind == ANSWER_ANY_ROUTE || format->answer_kind == ANSWER_SHORTEST_ROUTE;
}

/* Neither the start nor the goal is tied to a corner. */
static inline bool format_has_free_ends(const Format *format) {
    return format->start && format->goal_kind != GOAL_LAST_CELL;
}

/* The fewest cells that hold what a map must. Its sides may ask for more. */
long format_least_cells(const Format *format);

/* Whether an input of one is, as text, an input of the other. */
bool format_reads_alike(const Format *a, const Format *b);

bool format_has_symbol(const Format *format, char symbol);

/* "water" for "the water". */
const char *format_hazard_noun(const Format *format);

/* How often the symbols that legality depends on occur. */
typedef struct {
    size_t starts, goals, unknown, others[MAX_OTHERS];
} Census;

/* Adds `length` cells to `census`. */
void format_count(const Format *format, const char *cells, size_t length, Census *census);

/* True if the census is that of one whole, legal map. */
bool format_accepts(const Format *format, const Census *census);

typedef struct {
    char text[64];
} AnswerText;

/* An answer as the judge expects it, without its prefix, its route's letters or a newline. */
AnswerText format_answer(const Format *format, int answer);

/* What stands before the answer of case `index`, from 0. */
AnswerText format_prefix(const Format *format, int index);

/* Whether a judge who expects the one would take the other. */
bool format_answers_agree(const Format *format, int a, int b);
