/* One map, and the list of maps that makes an input. Zero-initialized values are empty. */
#pragma once

#include "grid/answer.h"

/* Items that each have `width` entries, one item after the other. */
typedef struct {
    int *entries;
    int count, width;
    size_t capacity;
} List;

typedef struct {
    int rows, cols; /* layers lie one below the other, and `rows` counts through them all */
    char *cells;    /* the format's codes, row by row, with no line ends */
    size_t capacity;
    int numbers[MAX_NUMBERS]; /* the named ones of its header */
    int line;                 /* on which it began, if it was read */
    int further_layers;       /* beyond the first */
    int *values;              /* one for each cell; NULL unless the format has values */
    List lists[MAX_LISTS];
} Map;

static inline int map_size(const Map *map) {
    return map->rows * map->cols;
}

/* The rows of one layer. */
static inline int map_height(const Map *map) {
    return map->further_layers ? map->rows / (map->further_layers + 1) : map->rows;
}

static inline int map_extent(const Map *map, Axis axis) {
    if (axis == AXIS_LAYERS) return map->further_layers + 1;
    return axis == AXIS_ROWS ? map_height(map) : map->cols;
}

static inline char *map_at(const Map *map, int row, int col) {
    return &map->cells[row * map->cols + col];
}

static inline bool map_contains(const Map *map, int row, int col) {
    return row >= 0 && row < map->rows && col >= 0 && col < map->cols;
}

static inline bool map_on_border(const Map *map, int row, int col) {
    return row == 0 || col == 0 || row == map->rows - 1 || col == map->cols - 1;
}

static inline int map_allowance(const Map *map, Allowance allowance) {
    int named = allowance.number ? map->numbers[allowance.number - 1] : allowance.most;
    return named < allowance.most ? named : allowance.most;
}

/* How many walls the walker may enter. */
static inline int map_breaks(const Format *format, const Map *map) {
    return map_allowance(map, format->breaks);
}

/* The four side moves, and their letters in a route. */
#define WAY_LETTERS "UDLR"
static const int ROW_STEP[4] = {-1, 1, 0, 0}, COL_STEP[4] = {0, 0, -1, 1};

/* The move that has that letter, or -1. */
static inline int way_of(char letter) {
    int way = 3;
    while (way >= 0 && WAY_LETTERS[way] != letter) way--;
    return way;
}

/* The neighbour in direction `way` on a flat map, or -1. */
static inline int map_neighbour(const Map *map, int cell, int way) {
    int row = cell / map->cols + ROW_STEP[way];
    int col = cell % map->cols + COL_STEP[way];
    return map_contains(map, row, col) ? row * map->cols + col : -1;
}

/* Makes it a flat map without values, of that size and with every cell set to `fill`, reusing its
 * storage. Its numbers and lists stay. */
void map_reset(Map *map, int rows, int cols, char fill);

/* Gives each cell of a map that has no values this one. */
void map_add_values(Map *map, int value);

static inline void map_empty_lists(Map *map) {
    for (int i = 0; i < MAX_LISTS; i++) map->lists[i].count = 0;
}

static inline bool map_cell_is(const Map *map, int cell, CellKind kind) {
    return map->cells[cell] == kind.code && (!map->values || map->values[cell] == kind.value);
}

/* What the format says that the cell holds; its code is 0 if the cell is free. */
CellKind map_fixed_kind(const Format *format, const Map *map, int cell);

static inline bool map_cell_is_fixed(const Format *format, const Map *map, int cell) {
    return parts_fix_cells(&format->parts) && map_fixed_kind(format, map, cell).code;
}

void map_copy(Map *to, const Map *from);
bool map_equal(const Map *a, const Map *b);
void map_free(Map *map);

#define OWNED_MAP __attribute__((cleanup(map_free)))

/* The index of the first cell holding `symbol`, or -1. */
int map_find(const Map *map, char symbol);

/* The same, after passing over `nth` such cells. */
int map_find_nth(const Map *map, char symbol, int nth);

/* Gives every cell that holds `old` that code instead. */
void map_replace(Map *map, char old, char code);

/* How many of `length` cells hold `symbol`. */
int cells_count(const char *cells, size_t length, char symbol);

/* The index of the first start; 0 if no cell is marked as one. */
int map_start(const Format *format, const Map *map);

/* The index of the first goal, or -1 if no one cell is the goal. A goal that is given by
 * coordinates has no mark where it is the start. */
int map_goal(const Format *format, const Map *map);

/* The number that a field other than the map and the lists has in the map's text. */
int map_field(const Format *format, const Map *map, int meaning);

/* The most that the bounded field may be on this map. */
static inline long map_ceiling(const Format *format, const Map *map, Bound bound) {
    return (long)bound.factor * map_field(format, map, bound.by);
}

/* The bounds of named number `index` on a map of that many cells. */
static inline Range number_range(const Format *format, int index, int cells) {
    Range range = format->numbers[index].range;
    if (format->numbers[index].is_within_cells && cells < range.most) range.most = cells;
    return range;
}

typedef struct {
    int count;
    Map maps[MAX_CASES]; /* those past `count` only keep their storage */
} Input;

#define OWNED_INPUT __attribute__((cleanup(input_free)))

/* Appends a map of unspecified content. The input must have fewer than MAX_CASES. */
Map *input_append(Input *input);
void input_remove(Input *input, int first, int count);
void input_copy(Input *to, const Input *from);
void input_free(Input *input);
bool input_equal(const Input *a, const Input *b);

/* Where the number of cases is fixed, the last map is repeated to make it up. */
static inline int input_written_cases(const Format *format, const Input *input) {
    return format->framing == CASES_FIXED ? format->max_cases : input->count;
}

/* Cells in all maps. */
long input_cells(const Input *input);

/* Whether a cell with that code could be open ground instead. */
static inline bool format_is_mark(const Format *format, char code) {
    return code != format->open && !format_is_marker(format, code);
}

/* How many cells of all maps format_is_mark holds for. */
long input_marks(const Format *format, const Input *input);

/* Orders inputs of as many cells: by their marks and the items of their lists, then by how far
 * their numbers, values and entries are above the least. It is 0 if there is nothing to take away.
 */
long input_weight(const Format *format, const Input *input);

/* Smaller means fewer cells in all, then less weight. */
bool input_is_smaller(const Format *format, const Input *a, const Input *b);
