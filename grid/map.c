#include "grid/map.h"

#include "grid/list.h"
#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

void map_reset(Map *map, int rows, int cols, char fill) {
    size_t size = (size_t)rows * (size_t)cols;
    map->cells = memory_reserve(map->cells, &map->capacity, size, 1);
    map->rows = rows;
    map->cols = cols;
    map->further_layers = 0;
    memset(map->cells, fill, size);
    if (map->values) free(map->values);
    map->values = NULL;
}

void map_add_values(Map *map, int value) {
    map->values = memory_zeroed((size_t)map_size(map), sizeof(int));
    for (int cell = 0; cell < map_size(map); cell++) map->values[cell] = value;
}

static size_t bytes_of_list(const List *list) {
    return (size_t)list->count * (size_t)list->width * sizeof(int);
}

static void copy_lists(Map *to, const Map *from) {
    map_empty_lists(to);
    for (int i = 0; i < MAX_LISTS; i++) {
        const List *list = &from->lists[i];
        if (!list->count) continue;

        list_resize(&to->lists[i], list->count, list->width);
        memcpy(to->lists[i].entries, list->entries, bytes_of_list(list));
    }
}

static bool have_equal_lists(const Map *a, const Map *b) {
    for (int i = 0; i < MAX_LISTS; i++) {
        size_t size = bytes_of_list(&a->lists[i]);
        if (size != bytes_of_list(&b->lists[i])) return false;
        if (size && memcmp(a->lists[i].entries, b->lists[i].entries, size) != 0) return false;
    }
    return true;
}

void map_copy(Map *to, const Map *from) {
    copy_lists(to, from);
    map_reset(to, from->rows, from->cols, 0);
    to->further_layers = from->further_layers;
    memcpy(to->numbers, from->numbers, sizeof to->numbers);
    memcpy(to->cells, from->cells, (size_t)map_size(from));
    if (!from->values) return;
    map_add_values(to, 0);
    memcpy(to->values, from->values, (size_t)map_size(from) * sizeof(int));
}

bool map_equal(const Map *a, const Map *b) {
    if (a->rows != b->rows || a->cols != b->cols || a->further_layers != b->further_layers)
        return false;
    if (memcmp(a->numbers, b->numbers, sizeof a->numbers) != 0 || !have_equal_lists(a, b))
        return false;

    size_t size = (size_t)map_size(a);
    if (memcmp(a->cells, b->cells, size) != 0) return false;
    return !a->values || !b->values || memcmp(a->values, b->values, size * sizeof(int)) == 0;
}

void map_free(Map *map) {
    free(map->cells);
    free(map->values);
    for (int i = 0; i < MAX_LISTS; i++) free(map->lists[i].entries);
    *map = (Map){0};
}

int map_find(const Map *map, char symbol) {
    const char *found = memchr(map->cells, symbol, (size_t)map_size(map));
    return found ? (int)(found - map->cells) : -1;
}

int map_find_nth(const Map *map, char symbol, int nth) {
    for (int cell = 0; cell < map_size(map); cell++) {
        if (map->cells[cell] != symbol) continue;
        if (nth == 0) return cell;
        nth--;
    }
    return -1;
}

void map_replace(Map *map, char old, char code) {
    for (int cell = 0; cell < map_size(map); cell++)
        if (map->cells[cell] == old) map->cells[cell] = code;
}

/* Byte-wide sums over short blocks let the compiler use whole vectors. */
int cells_count(const char *cells, size_t length, char symbol) {
    enum { BLOCK = 240 };
    int total = 0;
    for (size_t done = 0; done < length; done += BLOCK) {
        size_t block = MIN_OF(length - done, BLOCK);
        unsigned char sum = 0;
        for (size_t i = 0; i < block; i++) sum += cells[done + i] == symbol;
        total += sum;
    }
    return total;
}

int map_start(const Format *format, const Map *map) {
    int start = format->start ? map_find(map, format->start) : 0;
    return MAX_OF(start, 0);
}

int map_goal(const Format *format, const Map *map) {
    if (format->goal_kind == GOAL_LAST_CELL) return map_size(map) - 1;
    if (format->goal_kind != GOAL_MARKED) return -1;
    int goal = map_find(map, format->goal);
    return goal < 0 && format_has_field(format, FIELD_GOAL_ROW) ? map_start(format, map) : goal;
}

CellKind map_fixed_kind(const Format *format, const Map *map, int cell) {
    const Parts *parts = &format->parts;
    int row = cell / map->cols;
    int col = cell % map->cols;

    for (int i = 0; i < parts->fixed_count; i++) {
        const FixedCell *fixed = &parts->fixed[i];
        bool is_in_row = fixed->row == row || fixed->row == row - map->rows;
        bool is_in_col = fixed->col == col || fixed->col == col - map->cols;
        if (is_in_row && is_in_col) return fixed->kind;
    }
    return map_on_border(map, row, col) ? parts->border : (CellKind){0};
}

static int count_cells_of_kind(const Map *map, CellKind kind) {
    int count = 0;
    for (int cell = 0; cell < map_size(map); cell++) count += map_cell_is(map, cell, kind);
    return count;
}

int map_field(const Format *format, const Map *map, int meaning) {
    if (meaning >= FIELD_CELL_COUNT)
        return count_cells_of_kind(map, format->parts.cell_counts[meaning - FIELD_CELL_COUNT].kind);
    if (meaning >= FIELD_LENGTH) return map->lists[meaning - FIELD_LENGTH].count;
    if (meaning >= FIELD_NUMBER) return map->numbers[meaning - FIELD_NUMBER];
    if (meaning <= FIELD_SIDE) return map_extent(map, meaning == FIELD_SIDE ? AXIS_ROWS : meaning);

    /* What is left is a coordinate of the start or the goal. */
    int cell = meaning < FIELD_GOAL_ROW ? map_start(format, map) : map_goal(format, map);
    bool is_row = meaning == FIELD_START_ROW || meaning == FIELD_GOAL_ROW;
    return format->first_index + (is_row ? cell / map->cols : cell % map->cols);
}

Map *input_append(Input *input) {
    return &input->maps[input->count++];
}

void input_remove(Input *input, int first, int count) {
    for (int i = first; i + count < input->count; i++) {
        Map removed = input->maps[i];
        input->maps[i] = input->maps[i + count];
        input->maps[i + count] = removed;
    }
    input->count -= count;
}

void input_copy(Input *to, const Input *from) {
    to->count = from->count;
    for (int i = 0; i < from->count; i++) map_copy(&to->maps[i], &from->maps[i]);
}

void input_free(Input *input) {
    for (int i = 0; i < MAX_CASES; i++) map_free(&input->maps[i]);
    input->count = 0;
}

bool input_equal(const Input *a, const Input *b) {
    if (a->count != b->count) return false;
    for (int i = 0; i < a->count; i++)
        if (!map_equal(&a->maps[i], &b->maps[i])) return false;
    return true;
}

long input_cells(const Input *input) {
    long cells = 0;
    for (int i = 0; i < input->count; i++) cells += map_size(&input->maps[i]);
    return cells;
}

long input_marks(const Format *format, const Input *input) {
    long marks = 0;
    for (const char *code = format->codes; *code; code++)
        for (int i = 0; i < input->count && format_is_mark(format, *code); i++)
            marks += cells_count(input->maps[i].cells, (size_t)map_size(&input->maps[i]), *code);
    return marks;
}

static long excess_of_list(const ListFormat *format, const List *list) {
    long excess = 0;
    for (int i = 0; i < list->count * list->width; i++)
        excess += (long)list->entries[i] - format->columns[i % list->width].range.least;
    return excess;
}

long input_weight(const Format *format, const Input *input) {
    long marks = input_marks(format, input);
    long excess = 0;

    for (const Map *map = input->maps; map < input->maps + input->count; map++) {
        for (int i = 0; i < format->parts.list_count; i++) {
            marks += map->lists[i].count;
            excess += excess_of_list(&format->parts.lists[i], &map->lists[i]);
        }
        for (int i = 0; i < format->number_count; i++)
            excess += (long)map->numbers[i] - format->numbers[i].range.least;
        for (int cell = 0; map->values && !format->is_permutation && cell < map_size(map); cell++)
            excess += (long)map->values[cell] - format->values.least;
    }

    /* One mark outweighs any excess. */
    return (marks << 35) + MIN_OF(excess, (1L << 35) - 1);
}

bool input_is_smaller(const Format *format, const Input *a, const Input *b) {
    long difference = input_cells(a) - input_cells(b);
    if (difference) return difference < 0;
    return input_weight(format, a) < input_weight(format, b);
}
