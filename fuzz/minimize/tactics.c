#include "fuzz/minimize/tactics.h"

#include "fuzz/generate/edit.h"
#include "fuzz/minimize/list_tactics.h"
#include "grid/memory.h"

/* How many places a tactic tries on a large map, for each size of step. */
enum { SAMPLES = 12 };

/* Tactics that try every cell, or every place for a band, stop at maps of this many cells. */
enum { THOROUGH_CELLS = 100 };

/* Drops runs of cases. */
static bool drop_cases(Shrinker *shrinker, Input *input) {
    bool helped = false;
    for (int count = input->count / 2; count > 0; count /= 2)
        for (int first = input->count - count; first >= 0; first -= count) {
            if (input->count <= count || shrinker_must_stop(shrinker)) break;
            input_copy(&shrinker->candidate, input);
            input_remove(&shrinker->candidate, first, count);
            helped |= shrinker_adopt(shrinker, input);
        }
    return helped;
}

static bool cut_band(Shrinker *shrinker, Input *input, int index, Axis axis, int count) {
    bool helped = false;
    const Map *map = &input->maps[index];
    int stride = map_size(map) <= THOROUGH_CELLS ? 1 : count;
    if (input_cells(input) > SMALL_INPUT) stride = MAX_OF(stride, map_extent(map, axis) / SAMPLES);

    /* From the far end back to the first line. After a cut, the same place is tried again. */
    int first = map_extent(map, axis) - count;
    while (map_extent(map, axis) > count && !shrinker_must_stop(shrinker)) {
        input_copy(&shrinker->candidate, input);
        bool cut =
            edit_cut(shrinker->format, &shrinker->candidate.maps[index], axis, first, count) &&
            shrinker_adopt(shrinker, input);
        helped |= cut;

        if (!cut && first == 0) break;
        first = cut ? MIN_OF(first, map_extent(map, axis) - count) : MAX_OF(first - stride, 0);
    }
    return helped;
}

/* Crops, and deletes bands of rows, columns or layers. Widths of 3 and 6 keep diagonal patterns
 * whole, as the powers of two do for mazes and corridors. */
static bool cut_bands(Shrinker *shrinker, Input *input, int index) {
    static const int counts[] = {32768, 8192, 2048, 512, 384, 256, 128, 96, 64,
                                 32,    24,   16,   8,   6,   4,   3,   2,  1};
    bool helped = false;
    for (int i = 0; i < COUNT_OF(counts); i++)
        for (Axis axis = 0; axis < AXES; axis++)
            helped |= cut_band(shrinker, input, index, axis, counts[i]);
    return helped;
}

/* Deletes a row and a column together, which keeps a race level where either alone does not. */
static bool cut_crosses(Shrinker *shrinker, Input *input, int index) {
    const Map *map = &input->maps[index];
    int height = map_height(map);
    if (height == 1 || map->cols == 1 || map_size(map) > THOROUGH_CELLS) return false;

    for (int cell = 0; cell < height * map->cols; cell++) {
        input_copy(&shrinker->candidate, input);
        Map *smaller = &shrinker->candidate.maps[index];
        if (edit_cut_cross(shrinker->format, smaller, cell / map->cols, cell % map->cols) &&
            shrinker_adopt(shrinker, input))
            return true;
    }
    return false;
}

/* Whether the cell could be plainer: open ground, with the least value. */
static bool has_excess(const Format *format, const Map *map, int cell) {
    if (map_cell_is_fixed(format, map, cell)) return false;
    return format_is_mark(format, map->cells[cell]) ||
           (map->values && !format->is_permutation && map->values[cell] > format->values.least);
}

static void make_plain(const Format *format, Map *map, int cell) {
    if (map_cell_is_fixed(format, map, cell)) return;
    if (format_is_mark(format, map->cells[cell])) map->cells[cell] = format->open;
    if (map->values && !format->is_permutation) map->values[cell] = format->values.least;
}

/* Clears the walls, sources, further symbols and values of ever shorter stretches of cells. */
static bool clear_cells(Shrinker *shrinker, Input *input, int index) {
    const Map *map = &input->maps[index];
    int size = map_size(map);
    int shortest = input_cells(input) > SMALL_INPUT ? size / (2 * SAMPLES) + 1 : 1;
    bool helped = false;

    for (int length = size; length >= shortest; length = length > 4 ? length / 4 : length - 1)
        for (int first = 0; first < size && !shrinker_must_stop(shrinker); first += length) {
            int end = MIN_OF(first + length, size);
            int cell = first;
            while (cell < end && !has_excess(shrinker->format, map, cell)) cell++;
            if (cell == end) continue;

            input_copy(&shrinker->candidate, input);
            for (; cell < end; cell++)
                make_plain(shrinker->format, &shrinker->candidate.maps[index], cell);
            helped |= shrinker_adopt(shrinker, input);
        }
    return helped;
}

/* Moves a marker onto a wall or a source, which is then one fewer. */
static bool move_marker(Shrinker *shrinker, Input *input, int index, char marker) {
    const Map *map = &input->maps[index];
    if (!format_is_marker(shrinker->format, marker) || map_find(map, marker) < 0) return false;
    if (map_size(map) > THOROUGH_CELLS) return false;

    for (int cell = 0; cell < map_size(map); cell++) {
        if (!format_is_mark(shrinker->format, map->cells[cell])) continue;
        input_copy(&shrinker->candidate, input);
        shrinker->candidate.maps[index].cells[map_find(map, marker)] = shrinker->format->open;
        shrinker->candidate.maps[index].cells[cell] = marker;
        if (shrinker_adopt(shrinker, input)) return true;
    }
    return false;
}

static bool move_start(Shrinker *shrinker, Input *input, int index) {
    return move_marker(shrinker, input, index, shrinker->format->start);
}

static bool move_goal(Shrinker *shrinker, Input *input, int index) {
    return move_marker(shrinker, input, index, shrinker->format->goal);
}

static bool adopt_if_smaller(Shrinker *shrinker, Input *input) {
    return input_is_smaller(shrinker->format, &shrinker->candidate, input) &&
           shrinker_adopt(shrinker, input);
}

/* Lowers all values together, which keeps their order where lowering one at a time would crawl. */
static bool flatten_values(Shrinker *shrinker, Input *input, int index) {
    const Format *format = shrinker->format;
    Map *map = &shrinker->candidate.maps[index];

    input_copy(&shrinker->candidate, input);
    edit_rank_values(format, map);
    if (adopt_if_smaller(shrinker, input)) return true;

    /* Else each loses a half of what it has above the least value, or a third. */
    for (int divisor = 2; divisor <= 3; divisor++) {
        input_copy(&shrinker->candidate, input);
        for (int cell = 0; cell < map_size(map); cell++)
            map->values[cell] -= (map->values[cell] - format->values.least) / divisor;
        if (adopt_if_smaller(shrinker, input)) return true;
    }
    return false;
}

/* Lowers the named numbers and the cells' values, by ever smaller steps. */
static bool lower_numbers(Shrinker *shrinker, Input *input, int index) {
    const Format *format = shrinker->format;
    bool helped = false;
    for (int i = 0; i < format->number_count; i++)
        helped |= shrinker_lower(shrinker, input, (Quantity){QUANTITY_NUMBER, index, .place = i},
                                 format->numbers[i].range.least);
    if (!format->has_values || format->is_permutation) return helped;

    while (flatten_values(shrinker, input, index)) helped = true;
    int size = map_size(&input->maps[index]);
    if (size > THOROUGH_CELLS) return helped;

    for (int cell = 0; cell < size; cell++)
        helped |= shrinker_lower(shrinker, input, (Quantity){QUANTITY_VALUE, index, .place = cell},
                                 format->values.least);
    return helped;
}

/* Deletes a line and lowers a number together, as when a wall goes with the break that it needs.
 */
static bool cut_and_lower(Shrinker *shrinker, Input *input, int index) {
    const Format *format = shrinker->format;
    const Map *map = &input->maps[index];
    int height = map_height(map);
    if (map_size(map) > SMALL_INPUT) return false;

    for (int i = 0; i < format->number_count; i++) {
        if (map->numbers[i] <= format->numbers[i].range.least) continue;

        /* The rows, and then the columns. */
        for (int line = 0; line < height + map->cols; line++) {
            Axis axis = line < height ? AXIS_ROWS : AXIS_COLS;
            int place = axis == AXIS_ROWS ? line : line - height;
            if (map_extent(map, axis) == 1) continue;

            input_copy(&shrinker->candidate, input);
            Map *smaller = &shrinker->candidate.maps[index];
            smaller->numbers[i]--;
            if (edit_cut(format, smaller, axis, place, 1) && shrinker_adopt(shrinker, input))
                return true;
        }
    }
    return false;
}

/* Each works on one map. A later one is tried only once the earlier ones no longer help. */
static bool (*const TACTICS[])(Shrinker *shrinker, Input *input, int index) = {
    cut_bands, list_tactics_drop, cut_crosses,        clear_cells,  move_start,
    move_goal, lower_numbers,     list_tactics_lower, cut_and_lower};

/* One round. The first tactic always has its turn, and the others until something has helped. */
static bool shrink_once(Shrinker *shrinker, Input *input) {
    bool helped = drop_cases(shrinker, input);
    for (int tactic = 0; tactic < COUNT_OF(TACTICS); tactic++) {
        for (int index = 0; index < input->count && !shrinker_must_stop(shrinker); index++)
            helped |= TACTICS[tactic](shrinker, input, index);
        if (helped) return true;
    }
    return false;
}

bool tactics_shrink(Shrinker *shrinker, Input *input) {
    bool helped = true;
    while (helped && !shrinker_must_stop(shrinker)) helped = shrink_once(shrinker, input);
    return !shrinker_must_stop(shrinker) && input_cells(input) <= SMALL_INPUT;
}
