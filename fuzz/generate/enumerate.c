#include "fuzz/generate/enumerate.h"

/* Counts stop here, so that the sum of all still fits in 63 bits. */
#define TOO_MANY (1ULL << 57)

static uint64_t times(uint64_t count, uint64_t factor) {
    return factor && count > TOO_MANY / factor ? TOO_MANY : count * factor;
}

static uint64_t values_of(const Range *range) {
    return (uint64_t)(range->most - range->least) + 1;
}

/* Within a shape, a number's digits give the start's cell, the goal's cell, the ground of each
 * remaining cell, and the named numbers. */
static uint64_t maps_per_shape(const Format *format, int cells) {
    if (cells < size_least_cells(format)) return 0;
    uint64_t count = 1;
    int left = cells - 1;
    if (format->start) count *= (uint64_t)(format->goal_kind == GOAL_LAST_CELL ? left : cells);
    if (format->goal) count *= (uint64_t)left;
    if (format->goal_kind != GOAL_OUTSIDE) left--;
    for (; left > 0; left--)
        count = times(count, (uint64_t)format->other_count + (format->source ? 3 : 2));
    for (int i = 0; i < format->number_count; i++)
        count = times(count, values_of(&format->numbers[i]));
    return count;
}

void enumeration_begin(Enumeration *all, const Format *format, SizeCap cap) {
    *all = (Enumeration){.format = format};
    for (int cells = 1; cells <= ENUMERABLE_CELLS && (!cap.cells || cells <= cap.cells); cells++) {
        if (maps_per_shape(format, cells) == TOO_MANY) return;
        int shapes = 0;
        for (int rows = 1; rows <= cells; rows++)
            if (cells % rows == 0 && size_is_allowed(format, cap, (Size){rows, cells / rows}))
                all->shape_rows[cells][shapes++] = (unsigned char)rows;
        all->per_shape[cells] = maps_per_shape(format, cells);
        all->up_to[cells] = all->up_to[cells - 1] + all->per_shape[cells] * (uint64_t)shapes;
        all->max_cells = cells;
    }
}

int enumeration_cells_before(const Enumeration *all, uint64_t index) {
    int cells = 0;
    while (cells < all->max_cells && all->up_to[cells + 1] <= index) cells++;
    return cells;
}

static int take_digit(uint64_t *number, uint64_t base) {
    int digit = (int)(*number % base); // NOLINT(*DivideZero): maps with a goal have two cells
    *number /= base;
    return digit;
}

void enumeration_map(const Enumeration *all, uint64_t index, Map *map) {
    const Format *format = all->format;
    int cells = enumeration_cells_before(all, index) + 1;
    index -= all->up_to[cells - 1];
    int rows = all->shape_rows[cells][index / all->per_shape[cells]];
    index %= all->per_shape[cells];
    map_reset(map, rows, cells / rows, format->open);

    int start = format->start
                    ? take_digit(&index, (uint64_t)cells - (format->goal_kind == GOAL_LAST_CELL))
                    : 0;
    int goal = format->goal_kind == GOAL_LAST_CELL ? cells - 1 : -1;
    if (format->start) map->cells[start] = format->start;
    if (format->goal) {
        goal = take_digit(&index, (uint64_t)cells - 1);
        goal += goal >= start;
        map->cells[goal] = format->goal;
    }
    char grounds[3 + MAX_OTHERS] = {format->open, format->wall, format->source};
    uint64_t kinds = format->source ? 3 : 2;
    for (int i = 0; i < format->other_count; i++) grounds[kinds++] = format->others[i].name[0];
    /* Dividing by a constant is several times as fast. */
    for (int cell = 0; cell < cells; cell++)
        if (cell != start && cell != goal)
            map->cells[cell] = grounds[kinds == 2   ? take_digit(&index, 2)
                                       : kinds == 3 ? take_digit(&index, 3)
                                                    : take_digit(&index, kinds)];
    for (int i = 0; i < format->number_count; i++)
        map->numbers[i] =
            format->numbers[i].least + take_digit(&index, values_of(&format->numbers[i]));
}
