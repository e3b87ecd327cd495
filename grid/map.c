#include "grid/map.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

void map_reset(Map *map, int rows, int cols, char fill) {
    size_t size = (size_t)rows * (size_t)cols;
    map->cells = memory_reserve(map->cells, &map->capacity, size, 1);
    map->rows = rows;
    map->cols = cols;
    memset(map->cells, fill, size);
}

void map_copy(Map *to, const Map *from) {
    map_reset(to, from->rows, from->cols, 0);
    memcpy(to->numbers, from->numbers, sizeof to->numbers);
    memcpy(to->cells, from->cells, (size_t)map_size(from));
}

bool map_equal(const Map *a, const Map *b) {
    return a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0 &&
           memcmp(a->cells, b->cells, (size_t)map_size(a)) == 0;
}

void map_free(Map *map) {
    free(map->cells);
    *map = (Map){0};
}

int map_find(const Map *map, char symbol) {
    const char *found = memchr(map->cells, symbol, (size_t)map_size(map));
    return found ? (int)(found - map->cells) : -1;
}

int map_start(const Format *format, const Map *map) {
    return format->start ? map_find(map, format->start) : 0;
}

int map_goal(const Format *format, const Map *map) {
    if (format->goal_kind == GOAL_MARKED) return map_find(map, format->goal);
    return format->goal_kind == GOAL_LAST_CELL ? map_size(map) - 1 : -1;
}

bool map_is_legal(const Format *format, const Map *map) {
    if (MIN_OF(map->rows, map->cols) < format->min_side ||
        MAX_OF(map->rows, map->cols) > format->max_side)
        return false;
    if (!format->start && map->cells[0] != format->open) return false;
    if (format->goal_kind == GOAL_LAST_CELL && map->cells[map_size(map) - 1] != format->open)
        return false;
    for (int i = 0; i < format->number_count; i++)
        if (map->numbers[i] < format->numbers[i].least || map->numbers[i] > format->numbers[i].most)
            return false;
    Census census = {0};
    format_count(format, map->cells, (size_t)map_size(map), &census);
    return format_accepts(format, &census);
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
    for (int i = 0; i < MAX_CASES; i++) free(input->maps[i].cells);
    *input = (Input){0};
}

bool input_equal(const Input *a, const Input *b) {
    if (a->count != b->count) return false;
    for (int i = 0; i < a->count; i++)
        if (!map_equal(&a->maps[i], &b->maps[i])) return false;
    return true;
}

bool input_is_legal(const Format *format, const Input *input) {
    if (input->count < 1 || input->count > format->max_cases) return false;
    for (int i = 0; i < input->count; i++)
        if (!map_is_legal(format, &input->maps[i])) return false;
    return true;
}

long input_cells(const Input *input) {
    long cells = 0;
    for (int i = 0; i < input->count; i++) cells += map_size(&input->maps[i]);
    return cells;
}

long input_marks(const Format *format, const Input *input) {
    long marks = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        for (int cell = 0; cell < map_size(map); cell++)
            marks += (map->cells[cell] != format->open) & (map->cells[cell] != format->start) &
                     (map->cells[cell] != format->goal);
    return marks;
}

long input_weight(const Format *format, const Input *input) {
    long excess = 0;
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        for (int i = 0; i < format->number_count; i++)
            excess += (long)map->numbers[i] - format->numbers[i].least;
    return (input_marks(format, input) << 35) + MIN_OF(excess, (1L << 35) - 1);
}

bool input_is_smaller(const Format *format, const Input *a, const Input *b) {
    long difference = input_cells(a) - input_cells(b);
    return difference ? difference < 0 : input_weight(format, a) < input_weight(format, b);
}

bool answers_equal(const Answers *a, const Answers *b) {
    return a->count == b->count &&
           memcmp(a->values, b->values, (size_t)a->count * sizeof a->values[0]) == 0;
}

bool answers_agree(const Format *format, const Answers *a, const Answers *b) {
    for (int i = 0; i < a->count && i < b->count; i++)
        if (a->values[i] != b->values[i] &&
            !format_answers_agree(format, a->values[i], b->values[i]))
            return false;
    return a->count == b->count;
}
