/* What an input may have besides its map and its named numbers: lists, counts of cells, bounds that
 * name other values, and fixed cells. Like a Format, it has no pointers and no padding. */
#pragma once

#include "grid/range.h"

enum {
    MAX_NUMBERS = 4,
    MAX_LISTS = 4,
    MAX_ITEMS = 100000,
    MAX_COLUMNS = 6,
    MAX_WORDS = 64,
    MAX_COUNTS = 2,
    MAX_FIXED_CELLS = 8
};

/* Rows and columns of cells count from the format's first index. Their edges count from 0. */
typedef enum {
    COLUMN_NUMBER,
    COLUMN_WORD,
    COLUMN_ROW,
    COLUMN_COL,
    COLUMN_ROW_EDGE,
    COLUMN_COL_EDGE
} ColumnKind;

/* What stands in one place of each item of a list. */
typedef struct {
    ColumnKind kind;
    Range range; /* of a number, or of the indexes of its words */
} Column;

typedef enum { LIST_IN_LINES, LIST_ON_ONE_LINE, LIST_AS_WORD } ListLayout;

typedef enum {
    LIST_DISTINCT,       /* no two items have the same coordinates or, without any, are equal */
    LIST_RISING,         /* strictly, in the first column */
    LIST_RECTANGLES,     /* an item's second corner does not lie before its first */
    LIST_ON_OPEN_GROUND, /* this and the next two speak of an item's first row and column */
    LIST_OFF_FIRST_CELL,
    LIST_OFF_LAST_CELL,
    LIST_PROMISES
} ListPromise;

/* The names of the promises, as a descriptor writes them. */
#define LIST_PROMISE_WORDS "distinct rising rectangles on-open-ground off-first-cell off-last-cell"

typedef struct {
    char name[24];
    char length_name[32]; /* such as "#apples" */
    Range length;
    ListLayout layout;
    int width;
    Column columns[MAX_COLUMNS];
    unsigned promises; /* a bit for each */
} ListFormat;

/* A cell as it is written. */
typedef struct {
    int code;
    int value; /* where the code is that of open ground with values */
} CellKind;

/* The number of a map's cells of one kind. */
typedef struct {
    char name[12]; /* such as "#2" */
    CellKind kind;
} CellCount;

/* One field is at most `factor` times another. Each is given by its meaning. */
typedef struct {
    int bounded, by, factor;
} Bound;

/* A row or a column below 0 counts from the end, where -1 is the last. */
typedef struct {
    int row, col;
    CellKind kind;
} FixedCell;

typedef struct {
    int list_count, counted_kinds, word_count;
    ListFormat lists[MAX_LISTS];
    CellCount cell_counts[MAX_COUNTS];
    char words[MAX_WORDS][8];

    int bound_count;
    Bound bounds[MAX_NUMBERS + MAX_COUNTS];

    CellKind border; /* its code is 0 if the border is not fixed */
    int fixed_count;
    FixedCell fixed[MAX_FIXED_CELLS];
} Parts;

static inline bool parts_fix_cells(const Parts *parts) {
    return parts->border.code || parts->fixed_count;
}

static inline bool list_promises(const ListFormat *list, ListPromise promise) {
    return list->promises >> promise & 1;
}

static inline bool column_is_coordinate(Column column) {
    return column.kind >= COLUMN_ROW;
}

static inline bool column_is_edge(Column column) {
    return column.kind >= COLUMN_ROW_EDGE;
}

static inline bool column_is_vertical(Column column) {
    return column.kind == COLUMN_ROW || column.kind == COLUMN_ROW_EDGE;
}
