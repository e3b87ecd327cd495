#include "fuzz/generate/mutate.h"

#include "fuzz/generate/edit.h"
#include "grid/memory.h"

static char random_ground(const Format *format, Rng *rng) {
    int draw = rng_below(rng, format->source ? 5 : 4);
    if (draw == 4) return format->source;
    return (char)(draw < 2 ? format->open : format->wall);
}

/* Markers move this way too. */
static void swap_cells(const Format *format, Map *map, int a, int b) {
    char first = map->cells[a];
    map->cells[a] = map->cells[b];
    map->cells[b] = first;
    edit_open_corners(format, map);
}

void mutate_cell(const Format *format, Map *map, Rng *rng) {
    int cell = rng_below(rng, map_size(map));
    if (edit_is_free(format, map, cell) && rng_percent(rng, 75)) {
        char ground = random_ground(format, rng);
        if (ground == map->cells[cell])
            ground = (char)(ground == format->open ? format->wall : format->open);
        map->cells[cell] = ground;
        return;
    }
    int way = rng_below(rng, 4);
    int row = cell / map->cols + ROW_STEP[way], col = cell % map->cols + COL_STEP[way];
    if (map_contains(map, row, col)) swap_cells(format, map, cell, row * map->cols + col);
}

static void move_marker(const Format *format, Map *map, Rng *rng) {
    int from =
        format->goal && rng_percent(rng, 50) ? map_goal(format, map) : map_start(format, map);
    swap_cells(format, map, from, rng_below(rng, map_size(map)));
}

static void draw_line(const Format *format, Map *map, Rng *rng) {
    int row = rng_below(rng, map->rows);
    int col = rng_below(rng, map->cols);
    int way = rng_below(rng, 4);
    char ground = random_ground(format, rng);
    for (int left = rng_between(rng, 2, map->rows + map->cols); left && map_contains(map, row, col);
         left--, row += ROW_STEP[way], col += COL_STEP[way])
        if (edit_is_free(format, map, row * map->cols + col)) *map_at(map, row, col) = ground;
}

static void cut_lines(const Format *format, Map *map, Axis axis, Rng *rng) {
    int extent = map_extent(map, axis);
    int count = rng_percent(rng, 70) ? 1 : rng_between(rng, 1, extent);
    if ((extent - count) * (map_size(map) / extent) >= size_least_cells(format))
        edit_cut(format, map, axis, rng_below(rng, extent - count + 1), count);
}

/* Usually by one line, but now and then out to a word boundary or the limit. */
static void stretch_lines(const Generator *generator, Map *map, Axis axis, Rng *rng) {
    const int extents[] = {63, 64, 65, 128, 129, generator->format->max_side};
    int extent = map_extent(map, axis);
    int count = rng_percent(rng, 94) ? 1 : RNG_PICK(rng, extents) - extent;
    Size size = {map->rows, map->cols};
    *(axis == AXIS_ROWS ? &size.rows : &size.cols) += count;
    if (count > 0 && size_is_allowed(generator->format, generator->cap, size))
        edit_stretch(generator->format, map, axis, rng_below(rng, extent), count);
}

static void change_cases(const Generator *generator, Input *input, int chosen, Rng *rng) {
    if (input->count > 1 && rng_percent(rng, 55)) {
        input_remove(input, chosen, 1);
    } else if (input->count < generator->format->max_cases) {
        Map *added = input_append(input), *other = &input->maps[chosen];
        map_copy(added, other);
        if (rng_percent(rng, 70))
            generate_map(generator, SIZE_TINY, rng, rng_percent(rng, 50) ? added : other);
    }
}

void mutate_input(const Generator *generator, Input *input, Rng *rng) {
    const Format *format = generator->format;
    int chosen = rng_below(rng, input->count);
    Map *map = &input->maps[chosen];
    Axis axis = rng_percent(rng, 50) ? AXIS_ROWS : AXIS_COLS;
    switch (rng_below(rng, 14)) {
    case 0: move_marker(format, map, rng); break;
    case 1: draw_line(format, map, rng); break;
    case 2:
    case 3: cut_lines(format, map, axis, rng); break;
    case 4:
    case 5: stretch_lines(generator, map, axis, rng); break;
    case 6:
        edit_orient(map, rng_below(rng, ORIENTATIONS));
        edit_open_corners(format, map);
        break;
    case 7: change_cases(generator, input, chosen, rng); break;
    default: mutate_cell(format, map, rng);
    }
}
