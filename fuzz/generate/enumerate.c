#include "fuzz/generate/enumerate.h"

#include "grid/memory.h"

#include <string.h>

/* Counts stop here, so that the sum of all still fits in 63 bits. */
#define TOO_MANY (1ULL << 57)

static uint64_t times(uint64_t count, uint64_t factor) {
    return factor && count > TOO_MANY / factor ? TOO_MANY : count * factor;
}

/* Up to this many values are all taken. Of more, only the three least and the greatest are. */
enum { MOST_LEVELS = 10, SAMPLED_LEVELS = 4 };

/* A number that would only repeat another number's map gets this code in a cell, which makes the
 * map illegal. */
static const char REPEAT = 0;

/* Within a shape, a number's digits give each marker's cell, the ground of each remaining cell, the
 * named numbers, the cell of a goal that may be missing, and the values. */
static uint64_t maps_per_shape(const Enumeration *all, int cells) {
    const Format *format = all->format;
    if (cells < size_least_cells(format)) return 0;

    uint64_t count = 1;
    int open_corners = format_opens_first_cell(format) + format_opens_last_cell(format);
    int left = cells - MIN_OF(cells, open_corners);
    for (const char *marker = all->markers; *marker; marker++) {
        count = times(count, (uint64_t)left);
        left--;
    }
    for (; left > 0; left--) count = times(count, strlen(all->grounds));

    for (int i = 0; i < format->number_count; i++)
        count = times(count, (uint64_t)MAX_OF(range_size(number_range(format, i, cells)), 0));
    if (all->overlay) count = times(count, (uint64_t)cells + 1);
    for (int cell = 0; format->has_values && cell < cells; cell++)
        count = times(count, (uint64_t)(format->is_permutation ? cell + 1 : all->levels));
    return count;
}

static void sort_symbols(Enumeration *all) {
    const Format *format = all->format;
    for (const char *code = format->codes; *code; code++) {
        Range count = format_symbol(format, *code)->count;
        if (count.least == 1 && count.most == 1)
            all->markers[strlen(all->markers)] = *code;
        else if (*code == format->goal && count.most == 1)
            all->overlay = *code;
        else if (count.most)
            all->grounds[strlen(all->grounds)] = *code;
    }
    all->skips_values =
        format->has_values && !format->is_permutation && range_size(format->values) > MOST_LEVELS;
    all->levels = all->skips_values ? SAMPLED_LEVELS : range_size(format->values);
}

void enumeration_begin(Enumeration *all, const Format *format, SizeCap cap) {
    *all = (Enumeration){.format = format};
    if (format->parts.list_count) return;

    sort_symbols(all);
    for (int cells = 1; cells <= ENUMERABLE_CELLS && (!cap.cells || cells <= cap.cells); cells++) {
        /* List every legal shape with this many cells. */
        int shapes = 0;
        for (int layers = 1; layers <= MIN_OF(cells, format->extents[AXIS_LAYERS].most); layers++)
            for (int rows = 1; rows * layers <= cells; rows++) {
                Size size = {rows, cells / (rows * layers), layers};
                if (size_cells(size) != cells || !size_is_allowed(format, cap, size)) continue;
                all->shapes[cells][shapes].rows = (unsigned char)rows;
                all->shapes[cells][shapes++].layers = (unsigned char)layers;
            }

        /* Stop at the size whose maps can no longer be numbered. */
        uint64_t maps = maps_per_shape(all, cells);
        if (times(maps, (uint64_t)MAX_OF(shapes, 1)) == TOO_MANY) return;
        all->per_shape[cells] = maps;
        all->up_to[cells] = all->up_to[cells - 1] + maps * (uint64_t)shapes;
        all->max_cells = cells;
    }
}

int enumeration_cells_before(const Enumeration *all, uint64_t index) {
    int cells = 0;
    while (cells < all->max_cells && all->up_to[cells + 1] <= index) cells++;
    return cells;
}

static int take_digit(uint64_t *number, uint64_t base) {
    int digit = (int)(*number % base); // NOLINT(*DivideZero): the counts above leave no base of 0
    *number /= base;
    return digit;
}

/* A cell that holds 0 is still empty. */
static void place_symbols(const Enumeration *all, uint64_t *index, Map *map) {
    const Format *format = all->format;
    int cells = map_size(map);
    memset(map->cells, 0, (size_t)cells);
    if (format_opens_first_cell(format)) map->cells[0] = format->open;
    if (format_opens_last_cell(format)) map->cells[cells - 1] = format->open;

    /* Each marker goes on the empty cell that its digit counts to. */
    int empty = cells_count(map->cells, (size_t)cells, 0);
    for (const char *marker = all->markers; *marker; marker++) {
        int cell = map_find_nth(map, 0, take_digit(index, (uint64_t)empty));
        map->cells[cell] = *marker;
        empty--;
    }

    /* Dividing by a constant is several times as fast. */
    uint64_t kinds = strlen(all->grounds);
    for (int cell = 0; cell < cells; cell++) {
        if (map->cells[cell]) continue;

        if (kinds == 2)
            map->cells[cell] = all->grounds[take_digit(index, 2)];
        else if (kinds == 3)
            map->cells[cell] = all->grounds[take_digit(index, 3)];
        else
            map->cells[cell] = all->grounds[take_digit(index, kinds)];
    }
}

static void place_values(const Enumeration *all, uint64_t *index, Map *map) {
    const Format *format = all->format;
    for (int cell = 0; cell < map_size(map); cell++) {
        int levels = format->is_permutation ? cell + 1 : all->levels;
        int level = take_digit(index, (uint64_t)levels);
        bool is_greatest = all->skips_values && level == all->levels - 1;
        map->values[cell] = is_greatest ? format->values.most : format->values.least + level;

        /* Where each value stands once, the earlier ones move up to make room for it. */
        for (int earlier = 0; format->is_permutation && earlier < cell; earlier++)
            map->values[earlier] += map->values[earlier] >= map->values[cell];

        /* A cell that is written as a symbol shows no value, so further levels repeat a map. */
        bool is_symbol = format_symbol(format, map->cells[cell])->text[0];
        if (level && is_symbol) map->cells[cell] = REPEAT;
    }
}

void enumeration_map(const Enumeration *all, uint64_t index, Map *map) {
    const Format *format = all->format;
    int cells = enumeration_cells_before(all, index) + 1;
    index -= all->up_to[cells - 1];
    uint64_t shape = index / all->per_shape[cells];
    int rows = all->shapes[cells][shape].rows;
    int layers = all->shapes[cells][shape].layers;
    index %= all->per_shape[cells];
    size_blank_map(format, (Size){rows, cells / (rows * layers), layers}, map);

    place_symbols(all, &index, map);
    for (int i = 0; i < format->number_count; i++) {
        Range range = number_range(format, i, cells);
        map->numbers[i] = range.least + take_digit(&index, (uint64_t)range_size(range));
    }
    int goal = all->overlay ? take_digit(&index, (uint64_t)cells + 1) - 1 : -1;
    if (goal >= 0)
        map->cells[goal] = (char)(map->cells[goal] == format->open ? all->overlay : REPEAT);
    if (format->has_values) place_values(all, &index, map);
}
