/* What a problem's maps look like, and its rules: everything that a descriptor says of them. It
 * holds no pointers, so it can be sent to another process, and its lists have no padding, so equal
 * formats have equal bytes. */
#pragma once

#include "grid/parts.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* No format allows more than this. */
enum {
    MAX_SIDE = 100000,
    MAX_CELLS = 1000000,
    MAX_CASES = 100,
    MAX_SYMBOLS = 64,
    MAX_KEYS = 12,
    MAX_MOVES = 32
};

/* The input */

typedef enum { AXIS_ROWS, AXIS_COLS, AXIS_LAYERS, AXES } Axis;

/* One kind of cell. A map holds its code, which is its character if it is written as one. */
typedef struct {
    char text[7]; /* empty if it is written as the cell's value, or else as open ground */
    bool blocks;
    uint16_t opened_by, gives; /* sets of keys */
    int cost;                  /* of entering it, where cells have costs but no values */
    Range count;               /* on one map */
} Symbol;

/* What a part of a map's text stands for. The first three are the axes. Named number i is
 * FIELD_NUMBER + i, and so it is with the lists, their lengths and the counts of cells. */
enum {
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_LAYERS,
    FIELD_SIDE,
    FIELD_START_ROW,
    FIELD_START_COL,
    FIELD_GOAL_ROW,
    FIELD_GOAL_COL,
    FIELD_MAP,
    FIELD_NUMBER,
    FIELD_LIST = FIELD_NUMBER + MAX_NUMBERS,
    FIELD_LENGTH = FIELD_LIST + MAX_LISTS,
    FIELD_CELL_COUNT = FIELD_LENGTH + MAX_LISTS,
    MAX_FIELDS = FIELD_CELL_COUNT + MAX_COUNTS
};

static inline bool field_is_list(int meaning) {
    return meaning >= FIELD_LIST && meaning < FIELD_LENGTH;
}

static inline bool field_is_number(int meaning) {
    return meaning != FIELD_MAP && !field_is_list(meaning);
}

typedef struct {
    int meaning;
    int ends_line; /* a function's argument is one line: a number, a pair, a list or the map */
} Field;

typedef struct {
    char name[24];
    Range range;
    bool is_within_cells; /* it is also at most the number of the map's cells */
} Number;

/* How an input of several cases tells where it ends. */
typedef enum { CASES_COUNTED, CASES_UNTIL_ZEROS, CASES_UNTIL_END, CASES_FIXED } Framing;

/* Whose habits a function is called with. */
typedef enum { SITE_NONE, SITE_LEETCODE, SITE_PROGRAMMERS } CallSite;

typedef enum {
    TYPE_INT,
    TYPE_BOOL,
    TYPE_PAIR,    /* a list of a row and a column */
    TYPE_INTS,    /* a list of lists of numbers */
    TYPE_CHARS,   /* a list of lists of characters */
    TYPE_STRINGS, /* a list of strings */
    TYPE_LIST,    /* of numbers */
    TYPE_STRING,
    TYPE_VOID, /* as a result: the function changes its first argument instead */
    TYPES
} Type;

typedef struct {
    char name[24];
    Type type;
} Parameter;

typedef struct {
    CallSite site; /* SITE_NONE if a solution reads stdin */
    char name[48];
    int count;
    Parameter parameters[MAX_FIELDS];
    Type result;
    int has_free_order; /* the items of the result may come in any order */
} Call;

/* The rules */

typedef struct {
    short row, col, layer; /* all 0 for a wait */
    short is_limited;      /* it uses up one of the jumps */
} Move;

typedef struct {
    int count;
    Move items[MAX_MOVES];
} Moves;

/* Up, down, left and right, as the letters of a route name them. */
#define SIDE_MOVES                                                                                 \
    {-1, 0}, {1, 0}, {0, -1}, {                                                                    \
        0, 1                                                                                       \
    }

typedef enum { FROM_MARK, FROM_FIRST_CELL, FROM_FIRST_ROW, FROM_EACH_CELL } StartKind;

typedef enum {
    GOAL_MARKED,
    GOAL_LAST_CELL,
    GOAL_OUTSIDE, /* any step off the map */
    GOAL_LAST_ROW,
    GOAL_ANYWHERE,    /* for a walker who only collects */
    GOAL_OTHER_START, /* or other island */
    GOAL_NONE
} GoalKind;

/* What one move costs. */
typedef enum { COST_MOVES, COST_CELLS, COST_DIFFERENCE, COST_TURNS } CostKind;

typedef enum {
    ANSWER_NUMBER,    /* the least cost of a route */
    ANSWER_ANY_ROUTE, /* a route's value is its length */
    ANSWER_SHORTEST_ROUTE,
    ANSWER_REFERENCE, /* whatever a pair or the user's reference prints; rules only shape maps */
    ANSWER_REACHABLE, /* 1 if there is a route */
    ANSWER_FILL,      /* the cost of the last cell, if all are reached */
    ANSWER_TABLE,     /* the cost of each cell; its value is a checksum */
    ANSWER_DIAMETER,  /* the greatest cost between two cells */
    ANSWER_DELAY      /* the longest wait before setting out */
} AnswerKind;

/* A limit on the walker, which is fixed or which each map names. */
typedef struct {
    int most;   /* on any map; 0 if the problem has no such limit */
    int number; /* from 1, the named number that gives it; 0 if it is always `most` */
} Allowance;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are grouped by meaning
typedef struct {
    char name[64];

    /* The cells. Every format has a code for a wall, though it may allow none. */
    char open, wall;
    char source, start, goal;    /* each is 0 if there is no such symbol */
    char codes[MAX_SYMBOLS + 1]; /* all of them: those above, then the further ones */
    Symbol symbols[128];         /* by code */
    bool has_values;             /* open ground is written as a number */
    Range values;
    bool is_coded;       /* some cell is not written as its code */
    bool has_wide_cells; /* some cell is written with several characters */

    /* The sizes, and what else is promised. */
    Range extents[AXES], area;
    bool is_square;
    Range islands;       /* groups of land cells that share sides; 0 to 0 if nothing is promised */
    bool has_no_lakes;   /* all sea is joined to the border by sides */
    bool is_permutation; /* the values count up from the least, each once */
    bool pairs_keys;     /* the first few keys are there, each with its door, and no others */
    bool has_ground;     /* some cell is no wall */
    bool promises_route;

    /* The text. */
    int max_cases;
    Framing framing;
    bool numbers_cases; /* each opens with a line that holds its number */
    int field_count, number_count;
    Field fields[MAX_FIELDS];
    Number numbers[MAX_NUMBERS];
    int first_index; /* of a coordinate */
    bool is_spaced, has_layer_gaps;
    Call call;
    Parts parts;

    /* Where a route begins and ends. */
    StartKind start_kind;
    GoalKind goal_kind;
    bool stops_on_border; /* the step off the map is neither taken nor counted */
    bool may_wall_ends;   /* a corner that is the start or the goal may be a wall */
    bool leaves_start;    /* a route does not end where it began */
    bool collects;        /* it ends only with every key of the map */

    /* How the walker and the hazard move. */
    Moves moves, spreads;
    bool slides;
    Allowance breaks, jumps, deadline;
    bool has_deadline; /* it may be 0 */
    int period;        /* only moves 1, 1 + period, 1 + 2 * period and so on can enter a wall */
    int key_count;
    bool wins_tie_on_goal;
    /* The hazard enters a marked goal. This is apart from the tie, so that a known mistake can
     * lose the tie on a goal that still floods. */
    bool floods_goal;

    /* What a route costs, and what is asked. */
    CostKind cost_kind;
    bool takes_greatest; /* of its moves' costs, not their sum */
    bool pays_start;
    AnswerKind answer_kind;
    bool has_pair;      /* the problem's own reference and solver give the answer */
    int answer_offset;  /* the answer minus the cost, a step off the map included */
    int special_answer; /* with nothing to fill, for a wall in a table, or if any delay will do */
    char no_route[40];  /* how NO_ROUTE is printed */
    char found[48];     /* how any other answer is, with {answer} for it; empty for the number */
    char prefix[40];    /* of each answer; {case} counts from 1 */
    char hazard[24];    /* with its article */
    char tick_noun[16];
    bool ignores_case; /* in the words of an output, since the chosen judge does */
} Format;

/* The formats that the compiled solvers read. */
extern const Format FLOOD_FORMAT, WALLBREAK_FORMAT, FIRE_FORMAT, BREAKTHROUGH_FORMAT;

static inline const Symbol *format_symbol(const Format *format, char code) {
    return &format->symbols[code & 127];
}

/* Whether it is the code of a start or a goal of which a map has at most one. */
static inline bool format_is_marker(const Format *format, char code) {
    return (code == format->start || code == format->goal) &&
           format_symbol(format, code)->count.most == 1;
}

static inline bool format_is_call(const Format *format) {
    return format->call.site != SITE_NONE;
}

static inline bool format_has_layers(const Format *format) {
    return format->extents[AXIS_LAYERS].most > 1;
}

static inline bool format_has_walls(const Format *format) {
    return format_symbol(format, format->wall)->count.most;
}

/* Islands are the starts in open ground or, without starts, the open ground among walls. */
static inline char format_land(const Format *format) {
    return (char)(format->start ? format->start : format->open);
}

static inline char format_sea(const Format *format) {
    return (char)(format->start ? format->open : format->wall);
}

static inline int format_longest_side(const Format *format) {
    int rows = format->extents[AXIS_ROWS].most;
    int cols = format->extents[AXIS_COLS].most;
    return rows > cols ? rows : cols;
}

/* A route's last move leaves the map. */
static inline bool format_steps_off(const Format *format) {
    return format->goal_kind == GOAL_OUTSIDE && !format->stops_on_border;
}

static inline bool format_has_routes(const Format *format) {
    return format->answer_kind == ANSWER_ANY_ROUTE || format->answer_kind == ANSWER_SHORTEST_ROUTE;
}

static inline bool format_opens_first_cell(const Format *format) {
    return format->start_kind == FROM_FIRST_CELL && !format->may_wall_ends;
}

static inline bool format_opens_last_cell(const Format *format) {
    return format->goal_kind == GOAL_LAST_CELL && !format->may_wall_ends;
}

/* Neither the start nor the goal is tied to a corner or a row. */
static inline bool format_has_free_ends(const Format *format) {
    return (format->start || format->start_kind == FROM_EACH_CELL) &&
           format->goal_kind != GOAL_LAST_CELL && format->goal_kind != GOAL_LAST_ROW;
}

/* The codes of the symbols that are none of open, wall, source, start and goal. */
static inline const char *format_others(const Format *format) {
    int with_roles = 2 + (format->source != 0) + (format->start != 0) + (format->goal != 0);
    return format->codes + with_roles;
}

/* Whether it has lists, counts of cells, bounds that name other values, or fixed cells. */
bool format_has_parts(const Format *format);

bool format_has_field(const Format *format, int meaning);

/* The type of a function's map; TYPE_VOID if it has none. */
Type format_map_type(const Format *format);

/* The bounds of a field that is a number, on any map. */
Range format_field_range(const Format *format, int meaning);

/* Such as "height", or a named number's name. */
const char *format_field_name(const Format *format, int meaning);

typedef struct {
    char text[48];
} PartText;

/* What a bounded field cannot exceed, such as "high" or "2*side". */
PartText bound_text(const Format *format, Bound bound);

/* As such a cell is written. */
PartText cell_kind_text(const Format *format, CellKind kind);

/* Each move is one step up, down, left, right, or to the next layer, in that order. */
bool format_steps_sideways(const Format *format);

/* One walker takes the fewest side steps from one start to one goal or to the border, on a flat map
 * without keys. The tuned solvers, and routes as answers, are for such problems. */
bool format_is_classic(const Format *format);

/* The fewest cells that hold what a map must. Its sides may ask for more. */
long format_least_cells(const Format *format);

/* Whether an input of one is, as text, an input of the other. */
bool format_reads_alike(const Format *a, const Format *b);

/* "water" for "the water". */
const char *format_hazard_noun(const Format *format);

/* Such as "ints", as a descriptor writes it. */
const char *type_name(Type type);
