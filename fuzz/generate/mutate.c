#include "fuzz/generate/mutate.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/enclosure.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/lists.h"
#include "fuzz/generate/seams.h"
#include "grid/memory.h"
#include "reference/search.h"

#include <stdlib.h>

static char random_ground(const Format *format, Rng *rng) {
    char extras[MAX_SYMBOLS];
    int count = 0;
    int grounds = format->source ? 3 : 2; /* their codes come first */
    for (const char *code = format->codes + grounds; *code; code++)
        if (!format_is_marker(format, *code)) extras[count++] = *code;
    if (count && rng_percent(rng, 25)) return extras[rng_below(rng, count)];

    int roll = rng_below(rng, format->source ? 5 : 4);
    if (roll == 4) return format->source;
    return (char)(roll < 2 ? format->open : format->wall);
}

/* Swaps two neighbouring cells. That is also how a start or a goal moves by one step. */
static void swap_cells(Map *map, int a, int b) {
    char first = map->cells[a];
    map->cells[a] = map->cells[b];
    map->cells[b] = first;
    if (!map->values) return;
    int value = map->values[a];
    map->values[a] = map->values[b];
    map->values[b] = value;
}

/* Changes a cell's value to a limit, to any value, or to one near its own or another cell's. */
static void change_value(const Format *format, Map *map, int cell, Rng *rng) {
    Range range = format->values;
    int roll = rng_below(rng, 10);
    int near = roll % 2 ? cell : rng_below(rng, map_size(map));
    int value = map->values[near] + rng_between(rng, -2, 2);
    if (roll < 2) value = roll ? range.most : range.least;
    if (roll == 2) value = rng_between(rng, range.least, range.most);
    map->values[cell] = MIN_OF(MAX_OF(value, range.least), range.most);
}

static void change_cell(const Format *format, Map *map, int cell, Rng *rng) {
    if (map->values && rng_percent(rng, 70)) {
        change_value(format, map, cell, rng);
        return;
    }

    if (edit_is_free(format, map, cell) && rng_percent(rng, 75)) {
        char ground = random_ground(format, rng);
        if (ground == map->cells[cell])
            ground = (char)(ground == format->open ? format->wall : format->open);
        map->cells[cell] = ground;
        return;
    }

    /* The cell changes places with a neighbour, which is how a marker moves. */
    int way = rng_below(rng, 4);
    int row = cell / map->cols + ROW_STEP[way];
    int col = cell % map->cols + COL_STEP[way];
    if (map_contains(map, row, col)) swap_cells(map, cell, row * map->cols + col);
}

static void change_number(const Format *format, Map *map, Rng *rng) {
    int index = rng_below(rng, format->number_count);
    Range range = number_range(format, index, map_size(map));

    int value = map->numbers[index];
    if (rng_percent(rng, 60))
        value += rng_below(rng, 2) ? 1 : -1;
    else
        value = legalize_pick_number(range, map->rows, map->cols, rng);
    map->numbers[index] = MIN_OF(MAX_OF(value, range.least), range.most);
}

void mutate_cell(const Format *format, Map *map, Rng *rng) {
    bool has_cells = format_has_field(format, FIELD_MAP);
    if (format->number_count && rng_percent(rng, 20))
        change_number(format, map, rng);
    else if (format->parts.list_count && (!has_cells || rng_percent(rng, 50)))
        lists_mutate(format, rng, map);
    else
        change_cell(format, map, rng_below(rng, map_size(map)), rng);
    legalize(format, map, rng);
}

/* Any cell that holds `symbol`, each as likely; or any cell if there is none. */
static int pick_symbol(const Map *map, char symbol, Rng *rng) {
    int count = 0;
    for (int cell = 0; cell < map_size(map); cell++) count += map->cells[cell] == symbol;
    if (!count) return rng_below(rng, map_size(map));

    return map_find_nth(map, symbol, rng_below(rng, count));
}

/* The start, the goal or a source. */
static int pick_marker(const Format *format, const Map *map, Rng *rng) {
    int roll = rng_below(rng, 5);
    int cell = roll < 2 ? map_goal(format, map) : -1;
    if (roll == 2 && format->source) cell = pick_symbol(map, format->source, rng);
    return cell < 0 ? map_start(format, map) : cell;
}

/* A cell at seams of the map, or at such distances from a marker. */
static int pick_at_seams(const Format *format, const Map *map, Rng *rng) {
    int marker = pick_marker(format, map, rng);
    return seam_cell(map, marker, rng);
}

/* A program looks hardest at the cells around its markers and sources. */
static void change_near_marker(const Format *format, Map *map, Rng *rng) {
    int cell = pick_marker(format, map, rng);
    int reach = rng_percent(rng, 55) ? 1 : rng_between(rng, 2, 3);
    int row = cell / map->cols + rng_between(rng, -reach, reach);
    int col = cell % map->cols + rng_between(rng, -reach, reach);
    if (!map_contains(map, row, col)) return;

    /* Here a source is wanted as often as a wall. */
    char *near = map_at(map, row, col);
    bool is_ground = *near == format->open || *near == format->wall;
    bool may_be_source =
        format->source && is_ground && edit_is_free(format, map, row * map->cols + col);
    if (may_be_source && rng_percent(rng, 40))
        *near = format->source;
    else
        change_cell(format, map, row * map->cols + col, rng);
}

/* Adds a source that, over open ground, gets to the end of the best route about when the walker
 * does. */
static void add_rival(const Format *format, Map *map, Rng *rng) {
    OWNED_SEARCH Search search = {0};
    SearchResult result = search_map(&search, format, map);
    if (result.answer == NO_ROUTE) return;
    int end = search.visits[search.last].state.cell;

    /* One of the cells at that distance, each as likely as the others. */
    int distance = result.minutes + rng_between(rng, -2, 1);
    int chosen = -1;
    int seen = 0;
    for (int row = 0; row < map->rows; row++) {
        int across = distance - abs(row - end / map->cols);
        for (int side = -1; across >= 0 && side <= 1; side += 2) {
            int col = end % map->cols + side * across;
            if (map_contains(map, row, col) && rng_replaces_choice(rng, &seen))
                chosen = row * map->cols + col;
        }
    }

    if (chosen >= 0 && edit_is_free(format, map, chosen)) map->cells[chosen] = format->source;
}

/* Adds little, but enough to take the best route away or nearly so. */
static void obstruct(const Format *format, Map *map, Rng *rng) {
    if (format->source)
        add_rival(format, map, rng);
    else
        enclosure_draw_barriers(format, map, map_breaks(format, map) + 1, rng);
}

/* Picks a row or column. Half of the time it is the first or last, which keeps all the rest in its
 * place. */
static int pick_line(int last, Rng *rng) {
    return rng_percent(rng, 50) ? rng_below(rng, last + 1) : last * rng_below(rng, 2);
}

/* Usually 1, and else as likely of one order of magnitude as of another. */
static int pick_count(int most, Rng *rng) {
    int bound = rng_percent(rng, 60) ? 1 : 2 << rng_below(rng, 8);
    return rng_between(rng, 1, MIN_OF(bound, most));
}

/* Takes away a wall or a source, which a change to any cell seldom does where they are few; and now
 * and then all others of its kind in a box around it. */
static void remove_marks(const Format *format, Map *map, Rng *rng) {
    char mark = (char)(format->source && rng_percent(rng, 30) ? format->source : format->wall);
    int cell = pick_symbol(map, mark, rng);
    int reach = pick_count(format_longest_side(format), rng) - 1;
    int top = cell / map->cols - rng_below(rng, reach + 1);
    int left = cell % map->cols - rng_below(rng, reach + 1);
    for (int row = MAX_OF(top, 0); row <= MIN_OF(top + reach, map->rows - 1); row++)
        for (int col = MAX_OF(left, 0); col <= MIN_OF(left + reach, map->cols - 1); col++)
            if (*map_at(map, row, col) == mark) *map_at(map, row, col) = format->open;
}

static void move_marker(const Format *format, Map *map, Rng *rng) {
    int from = pick_marker(format, map, rng);
    swap_cells(map, from, pick_at_seams(format, map, rng));
}

static void draw_line(const Format *format, Map *map, Rng *rng) {
    int from =
        rng_percent(rng, 25) ? pick_marker(format, map, rng) : pick_at_seams(format, map, rng);
    int row = from / map->cols;
    int col = from % map->cols;
    int way = rng_below(rng, 4);
    char ground = random_ground(format, rng);
    int length = rng_between(rng, 2, map->rows + map->cols);

    for (int i = 0; i < length && map_contains(map, row, col); i++) {
        if (edit_is_free(format, map, row * map->cols + col)) *map_at(map, row, col) = ground;
        row += ROW_STEP[way];
        col += COL_STEP[way];
    }
}

static void cut_lines(const Format *format, Map *map, Axis axis, Rng *rng) {
    int extent = map_extent(map, axis);
    int count = pick_count(extent, rng);
    if (size_is_allowed(format, (SizeCap){0}, size_changed(format, size_of(map), axis, -count)))
        edit_cut(format, map, axis, pick_line(extent - count, rng), count);
}

/* Usually by a few lines, but now and then out to a seam or the limit. */
static void stretch_lines(const Generator *generator, Map *map, Axis axis, Rng *rng) {
    int extent = map_extent(map, axis);
    int limit = generator->format->extents[axis].most;
    int count = pick_count(extent, rng);
    if (rng_percent(rng, 15)) {
        int target = rng_percent(rng, 5) ? limit : seam_length(MIN_OF(limit, 4 * extent + 16), rng);
        count = target - extent;
    }
    Size size = size_changed(generator->format, size_of(map), axis, count);
    if (count > 0 && size_is_allowed(generator->format, generator->cap, size))
        edit_stretch(generator->format, map, axis, pick_line(extent - 1, rng), count);
}

/* Moves all four sides outwards at once, as a marker's distance to the nearest side needs. */
static void stretch_all_round(const Generator *generator, Map *map, Rng *rng) {
    int count = pick_count(MIN_OF(map->rows, map->cols), rng);
    Size size = {map_height(map) + 2 * count, map->cols + 2 * count, map->further_layers + 1};
    if (!size_is_allowed(generator->format, generator->cap, size)) return;

    /* A square's rows are stretched along with its columns. */
    Axis first = generator->format->is_square ? AXIS_COLS : AXIS_ROWS;
    for (Axis axis = first; axis <= AXIS_COLS; axis++) {
        edit_stretch(generator->format, map, axis, map_extent(map, axis) - 1, count);
        edit_stretch(generator->format, map, axis, 0, count);
    }
}

static void change_cases(const Generator *generator, Input *input, int chosen, Rng *rng) {
    if (input->count > 1 && rng_percent(rng, 55)) {
        input_remove(input, chosen, 1);
    } else if (input->count < generator->format->max_cases) {
        Map *added = input_append(input);
        Map *other = &input->maps[chosen];
        map_copy(added, other);
        if (rng_percent(rng, 70))
            generate_map(generator, SIZE_TINY, rng, rng_percent(rng, 50) ? added : other);
    }
}

/* Returns false if the changed map cannot be made legal. */
static bool change_input(const Generator *generator, Input *input, int chosen, Rng *rng) {
    const Format *format = generator->format;
    Map *map = &input->maps[chosen];
    Axis axis = (Axis)rng_below(rng, (int)format_axes(format));

    /* A change with several labels is drawn that much more often. */
    switch (rng_below(rng, 28)) {
    case 0: move_marker(format, map, rng); break;
    case 1: draw_line(format, map, rng); break;
    case 2:
    case 3: cut_lines(format, map, axis, rng); break;
    case 4:
    case 5: stretch_lines(generator, map, axis, rng); break;
    case 6: edit_orient(format, map, rng_below(rng, ORIENTATIONS)); break;
    case 7: change_cases(generator, input, chosen, rng); break;
    case 8:
    case 9:
    case 10:
    case 11: change_near_marker(format, map, rng); break;
    case 12:
    case 13: remove_marks(format, map, rng); break;
    case 14: enclosure_draw(format, map, rng); break;
    case 15: change_cell(format, map, pick_at_seams(format, map, rng), rng); break;
    case 16: obstruct(format, map, rng); break;
    case 17: stretch_all_round(generator, map, rng); break;
    default: mutate_cell(format, map, rng);
    }
    return chosen >= input->count || legalize(format, map, rng);
}

void mutate_input(const Generator *generator, Input *input, Rng *rng) {
    enum { ATTEMPTS = 4 };
    int case_count = input->count;
    int chosen = rng_below(rng, case_count);
    Map *map = &input->maps[chosen];
    OWNED_MAP Map before = {0};
    map_copy(&before, map);

    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (!change_input(generator, input, chosen, rng)) map_copy(map, &before);
        if (input->count != case_count || !map_equal(map, &before)) return;
    }
}

void mutate_leaner(const Format *format, Input *input, Rng *rng) {
    Map *map = &input->maps[rng_below(rng, input->count)];
    OWNED_MAP Map before = {0};
    map_copy(&before, map);

    if (rng_percent(rng, 30))
        obstruct(format, map, rng);
    else
        remove_marks(format, map, rng);
    if (!legalize(format, map, rng)) map_copy(map, &before);
}
