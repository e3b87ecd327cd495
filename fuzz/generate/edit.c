#include "fuzz/generate/edit.h"

#include "fuzz/generate/lists.h"
#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

/* The map as it was before the edit in progress. */
static Map snapshot(const Map *map) {
    Map before = {0};
    map_copy(&before, map);
    return before;
}

void edit_orient(const Format *format, Map *map, int orientation) {
    if (!orientation) return;

    int height = map_height(map);
    int width = map->cols;
    int layers = map->further_layers + 1;
    bool may_transpose = range_has(format->extents[AXIS_ROWS], width) &&
                         range_has(format->extents[AXIS_COLS], height);
    bool transposed = (orientation & TRANSPOSE) && may_transpose;
    if (orientation & MIRROR_COLS) lists_mirror(format, map, AXIS_COLS);
    if (orientation & MIRROR_ROWS) lists_mirror(format, map, AXIS_ROWS);
    if (transposed) lists_transpose(format, map);

    OWNED_MAP Map old = snapshot(map);
    map->rows = layers * (transposed ? width : height);
    map->cols = transposed ? height : width;

    /* Each old row is copied to the cells `first`, `first + step`, and so on. */
    int step = transposed ? height : 1;
    if (orientation & MIRROR_COLS) step = -step;
    for (int row = 0; row < old.rows; row++) {
        int layer = layers > 1 ? row / height : 0;
        int down = row - layer * height;
        if (orientation & MIRROR_ROWS) down = height - 1 - down;
        int first = layer * height * width + (transposed ? down : down * width);
        if (step < 0) first -= (width - 1) * step;

        for (int col = 0; col < width; col++)
            map->cells[first + col * step] = old.cells[row * width + col];
        for (int col = 0; old.values && col < width; col++)
            map->values[first + col * step] = old.values[row * width + col];
    }
}

static int compare_cells(const void *a, const void *b, void *values) {
    int first = *(const int *)a;
    int second = *(const int *)b;
    int left = ((const int *)values)[first];
    int right = ((const int *)values)[second];
    if (left == right) return first - second;
    return left < right ? -1 : 1;
}

void edit_rank_values(const Format *format, Map *map) {
    int size = map_size(map);
    int *order = memory_zeroed((size_t)size, sizeof *order);
    for (int cell = 0; cell < size; cell++) order[cell] = cell;
    qsort_r(order, (size_t)size, sizeof *order, compare_cells, map->values);

    int rank = format->values.least - 1;
    int previous = 0;
    for (int i = 0; i < size; i++) {
        bool is_tie = i > 0 && !format->is_permutation && map->values[order[i]] == previous;
        if (!is_tie) rank++;
        previous = map->values[order[i]];
        map->values[order[i]] = rank;
    }
    free(order);
}

static void set_fixed_cells(const Format *format, Map *map) {
    for (int cell = 0; cell < map_size(map); cell++) {
        CellKind fixed = map_fixed_kind(format, map, cell);
        if (!fixed.code) continue;

        map->cells[cell] = (char)fixed.code;
        if (map->values) map->values[cell] = fixed.value;
    }
}

/* One number may bound another, so this takes a pass for each. */
void edit_lower_to_ceilings(const Format *format, Map *map) {
    const Parts *parts = &format->parts;
    for (int pass = 0; pass < parts->bound_count; pass++)
        for (int i = 0; i < parts->bound_count; i++) {
            const Bound *bound = &parts->bounds[i];
            if (bound->bounded >= FIELD_CELL_COUNT) continue;

            int number = bound->bounded - FIELD_NUMBER;
            long ceiling = map_ceiling(format, map, *bound);
            long most = MAX_OF(ceiling, format->numbers[number].range.least);
            map->numbers[number] = (int)MIN_OF(map->numbers[number], most);
        }
}

void edit_conform(const Format *format, Map *map) {
    if (parts_fix_cells(&format->parts)) set_fixed_cells(format, map);
    if (format_opens_first_cell(format)) map->cells[0] = format->open;
    if (format_opens_last_cell(format)) map->cells[map_size(map) - 1] = format->open;
    for (int i = 0; i < format->number_count; i++)
        map->numbers[i] = MIN_OF(map->numbers[i], number_range(format, i, map_size(map)).most);
    if (format->is_permutation) edit_rank_values(format, map);
    lists_conform(format, map);
    edit_lower_to_ceilings(format, map);
}

bool edit_is_free(const Format *format, const Map *map, int cell) {
    if (format_is_marker(format, map->cells[cell]) || map_cell_is_fixed(format, map, cell))
        return false;
    if (cell == 0 && format_opens_first_cell(format)) return false;
    return cell != map_size(map) - 1 || !format_opens_last_cell(format);
}

/* How many cells lie between two that are neighbours along the axis. */
static int stride_of(const Map *map, Axis axis) {
    if (axis == AXIS_COLS) return 1;
    return axis == AXIS_ROWS ? map->cols : map_height(map) * map->cols;
}

/* Gives `map` the size of `old` with that extent along the axis. */
static void resize(Map *map, const Map *old, Axis axis, int extent) {
    int layers = axis == AXIS_LAYERS ? extent : old->further_layers + 1;
    int height = axis == AXIS_ROWS ? extent : map_height(old);
    int width = axis == AXIS_COLS ? extent : old->cols;

    map_reset(map, layers * height, width, 0);
    map->further_layers = layers - 1;
    if (old->values) map_add_values(map, 0);
}

/* The two maps differ in size only along the axis. */
static void copy_lines(Map *to, int to_line, const Map *from, int from_line, Axis axis, int count) {
    int stride = stride_of(from, axis);
    int from_block = stride * map_extent(from, axis);
    int to_block = stride * map_extent(to, axis);
    size_t length = (size_t)count * (size_t)stride;
    for (int block = 0; block * from_block < map_size(from); block++) {
        int source = block * from_block + from_line * stride;
        int target = block * to_block + to_line * stride;
        memcpy(to->cells + target, from->cells + source, length);
        if (from->values) memcpy(to->values + target, from->values + source, length * sizeof(int));
    }
}

/* Puts `marker` back if the cut took it. */
static bool restore_marker(const Format *format, Map *map, const Map *old, char marker, Axis axis,
                           int first) {
    int was = format_is_marker(format, marker) ? map_find(old, marker) : -1;
    if (was < 0 || map_find(map, marker) >= 0) return true;

    /* It goes to the line that has taken the place of the cut, or beside that if the other marker
     * is there. */
    int stride = stride_of(old, axis);
    int extent = map_extent(map, axis);
    int size = map_size(map);
    int block = was / (stride * map_extent(old, axis));
    int cell = (block * extent + MIN_OF(first, extent - 1)) * stride + was % stride;
    if (format_is_marker(format, map->cells[cell])) cell += cell + 1 < size ? 1 : -1;
    if (cell < 0) return false;

    map->cells[cell] = marker;
    if (map->values && format_symbol(format, marker)->text[0])
        map->values[cell] = format->values.least;
    return true;
}

static bool cut_lines(const Format *format, Map *map, Axis axis, int first, int count) {
    OWNED_MAP Map old = snapshot(map);
    int extent = map_extent(map, axis) - count;
    resize(map, &old, axis, extent);
    copy_lines(map, 0, &old, 0, axis, first);
    copy_lines(map, first, &old, first + count, axis, extent - first);
    lists_shift(format, map, axis, first, -count);
    edit_conform(format, map);
    return restore_marker(format, map, &old, format->start, axis, first) &&
           restore_marker(format, map, &old, format->goal, axis, first);
}

/* The lines that go with a square's rows lie on its main diagonal, and with its columns on the
 * other one. */
bool edit_cut(const Format *format, Map *map, Axis axis, int first, int count) {
    if (!cut_lines(format, map, axis, first, count)) return false;
    if (!format->is_square || axis == AXIS_LAYERS) return true;
    return cut_lines(format, map, !axis, axis == AXIS_ROWS ? first : map->cols - first, count);
}

bool edit_cut_cross(const Format *format, Map *map, int row, int col) {
    return cut_lines(format, map, AXIS_ROWS, row, 1) && cut_lines(format, map, AXIS_COLS, col, 1);
}

static void stretch_lines(const Format *format, Map *map, Axis axis, int line, int count) {
    OWNED_MAP Map old = snapshot(map);
    int extent = map_extent(map, axis);
    resize(map, &old, axis, extent + count);
    copy_lines(map, 0, &old, 0, axis, line + 1);
    copy_lines(map, line + 1 + count, &old, line + 1, axis, extent - line - 1);
    lists_shift(format, map, axis, line + 1, count);

    /* Only the old line has the symbols of which a map has a fixed few. */
    for (const char *code = format->codes; *code; code++) {
        Range counts = format_symbol(format, *code)->count;
        if (counts.most != counts.least && counts.most != 1) continue;
        map_replace(&old, *code, format->open);
    }
    for (int copy = 1; copy <= count; copy++) copy_lines(map, line + copy, &old, line, axis, 1);
}

void edit_stretch(const Format *format, Map *map, Axis axis, int line, int count) {
    stretch_lines(format, map, axis, line, count);
    if (format->is_square && axis != AXIS_LAYERS) stretch_lines(format, map, !axis, line, count);
    if (format->is_permutation) edit_rank_values(format, map);
}
