#include "fuzz/generate/edit.h"

#include "grid/memory.h"

#include <string.h>

/* The map as it was before the edit in progress. */
static Map snapshot(const Map *map) {
    Map before = {0};
    map_copy(&before, map);
    return before;
}

void edit_orient(Map *map, int orientation) {
    if (!orientation) return;
    OWNED_MAP Map before = snapshot(map);
    const Map *old = &before;
    bool transposed = orientation & TRANSPOSE;
    map->rows = transposed ? old->cols : old->rows;
    map->cols = transposed ? old->rows : old->cols;
    for (int row = 0; row < old->rows; row++)
        for (int col = 0; col < old->cols; col++) {
            int down = orientation & MIRROR_ROWS ? old->rows - 1 - row : row;
            int across = orientation & MIRROR_COLS ? old->cols - 1 - col : col;
            map->cells[transposed ? across * map->cols + down : down * map->cols + across] =
                *map_at(old, row, col);
        }
}

void edit_open_corners(const Format *format, Map *map) {
    if (!format->start) map->cells[0] = format->open;
    if (format->goal_kind == GOAL_LAST_CELL) map->cells[map_size(map) - 1] = format->open;
}

static bool is_marker(const Format *format, char symbol) {
    return symbol == format->start || symbol == format->goal;
}

bool edit_is_free(const Format *format, const Map *map, int cell) {
    return !is_marker(format, map->cells[cell]) && (format->start || cell != 0) &&
           (format->goal_kind != GOAL_LAST_CELL || cell != map_size(map) - 1);
}

/* Puts `marker` back if the cut took it. */
static bool restore_marker(const Format *format, Map *map, const Map *old, char marker, Axis axis,
                           int first) {
    if (!marker || map_find(map, marker) >= 0) return true;
    int was = map_find(old, marker), size = map_size(map);
    int row = axis == AXIS_ROWS ? MIN_OF(first, map->rows - 1) : was / old->cols;
    int col = axis == AXIS_COLS ? MIN_OF(first, map->cols - 1) : was % old->cols;
    int cell = row * map->cols + col;
    if (is_marker(format, map->cells[cell])) cell += cell + 1 < size ? 1 : -1;
    if (cell < 0) return false;
    map->cells[cell] = marker;
    return true;
}

bool edit_cut(const Format *format, Map *map, Axis axis, int first, int count) {
    OWNED_MAP Map before = snapshot(map);
    const Map *old = &before;
    *(axis == AXIS_ROWS ? &map->rows : &map->cols) -= count;
    int kept = axis == AXIS_COLS ? first : map->cols;
    for (int row = 0; row < map->rows; row++) {
        const char *from = map_at(old, axis == AXIS_ROWS && row >= first ? row + count : row, 0);
        memcpy(map_at(map, row, 0), from, (size_t)kept);
        memcpy(map_at(map, row, kept), from + kept + old->cols - map->cols,
               (size_t)(map->cols - kept));
    }
    edit_open_corners(format, map);
    return restore_marker(format, map, old, format->start, axis, first) &&
           restore_marker(format, map, old, format->goal, axis, first);
}

void edit_stretch(const Format *format, Map *map, Axis axis, int line, int count) {
    OWNED_MAP Map before = snapshot(map);
    const Map *old = &before;
    map_reset(map, old->rows + (axis == AXIS_ROWS ? count : 0),
              old->cols + (axis == AXIS_COLS ? count : 0), format->open);
    for (int row = 0; row < map->rows; row++)
        for (int col = 0; col < map->cols; col++) {
            int along = axis == AXIS_ROWS ? row : col;
            int from = along <= line ? along : MAX_OF(line, along - count);
            char symbol = *(axis == AXIS_ROWS ? map_at(old, from, col) : map_at(old, row, from));
            bool is_copy = along > line && along <= line + count;
            if (!is_copy || !is_marker(format, symbol)) *map_at(map, row, col) = symbol;
        }
}
