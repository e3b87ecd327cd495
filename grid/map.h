/* One map, and the list of maps that makes an input. Zero-initialized values are empty. */
#pragma once

#include "grid/format.h"

typedef struct {
    int rows, cols;
    char *cells; /* the format's own symbols, row by row, with no line ends */
    size_t capacity;
    int numbers[MAX_NUMBERS]; /* the named ones of its header */
    int line;                 /* on which it began, if it was read */
} Map;

static inline int map_size(const Map *map) {
    return map->rows * map->cols;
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

/* How many walls the walker may enter. */
static inline int map_breaks(const Format *format, const Map *map) {
    int breaks = format->breaks_number ? map->numbers[format->breaks_number - 1] : format->breaks;
    return breaks < format->breaks ? breaks : format->breaks;
}

static inline int map_field(const Map *map, int meaning) {
    return meaning == FIELD_ROWS   ? map->rows
           : meaning == FIELD_COLS ? map->cols
                                   : map->numbers[meaning - FIELD_NUMBER];
}

/* The four moves, and their letters in a route. */
static const char WAY_LETTERS[] = "UDLR";
static const int ROW_STEP[4] = {-1, 1, 0, 0}, COL_STEP[4] = {0, 0, -1, 1};

/* The neighbour in direction `way`, or -1. */
static inline int map_neighbour(const Map *map, int cell, int way) {
    int row = cell / map->cols + ROW_STEP[way], col = cell % map->cols + COL_STEP[way];
    return map_contains(map, row, col) ? row * map->cols + col : -1;
}

/* Whether the cell is the goal or, if that is outside, on the border. */
static inline bool map_is_end(const Format *format, const Map *map, int cell) {
    if (format->goal_kind == GOAL_OUTSIDE)
        return map_on_border(map, cell / map->cols, cell % map->cols);
    return format->goal ? map->cells[cell] == format->goal : cell == map_size(map) - 1;
}

/* Gives the map a new size with every cell set to `fill`, reusing its storage. Its numbers stay. */
void map_reset(Map *map, int rows, int cols, char fill);
void map_copy(Map *to, const Map *from);

bool map_equal(const Map *a, const Map *b);
void map_free(Map *map);

#define OWNED_MAP __attribute__((cleanup(map_free)))

/* The index of the first cell holding `symbol`, or -1. */
int map_find(const Map *map, char symbol);

/* The index of the walker's first cell. */
int map_start(const Format *format, const Map *map);

/* The index of the goal's cell, or -1 if the goal is outside. */
int map_goal(const Format *format, const Map *map);

bool map_is_legal(const Format *format, const Map *map);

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
bool input_is_legal(const Format *format, const Input *input);

/* Cells in all maps. */
long input_cells(const Input *input);

/* Walls, sources and further symbols in all maps. */
long input_marks(const Format *format, const Input *input);

/* Orders inputs of as many cells: by walls and sources, then by how far their numbers are above the
 * least. It is 0 if there is nothing to take away. */
long input_weight(const Format *format, const Input *input);

/* Smaller means fewer cells in all, then less weight. */
bool input_is_smaller(const Format *format, const Input *a, const Input *b);

typedef struct {
    int count;
    int values[MAX_CASES];
} Answers;

bool answers_equal(const Answers *a, const Answers *b);

/* Whether a judge who expects the one would take the other. */
bool answers_agree(const Format *format, const Answers *a, const Answers *b);
