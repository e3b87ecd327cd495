#include "fuzz/generate/legalize.h"

#include "fuzz/generate/edit.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"
#include "reference/search.h"

#include <string.h>

static bool is_ground(const Format *format, char symbol) {
    return symbol == format->open || symbol == format->wall || symbol == format->source;
}

/* The first cell from a random one on that holds `symbol` or, if that is 0, free ground; else -1.
 */
static int pick_cell(const Format *format, const Map *map, char symbol, Rng *rng) {
    for (int left = map_size(map), cell = rng_below(rng, left); left;
         left--, cell = (cell + 1) % map_size(map))
        if (symbol ? map->cells[cell] == symbol
                   : is_ground(format, map->cells[cell]) && edit_is_free(format, map, cell))
            return cell;
    return -1;
}

static void set_count(const Format *format, Map *map, char symbol, int count, int wanted,
                      Rng *rng) {
    for (int cell; count > wanted && (cell = pick_cell(format, map, symbol, rng)) >= 0; count--)
        map->cells[cell] = format->open;
    for (int cell; count < wanted && (cell = pick_cell(format, map, 0, rng)) >= 0; count++)
        map->cells[cell] = symbol;
}

static void restore_marker(const Format *format, Map *map, char marker, Rng *rng) {
    if (!marker || map_find(map, marker) >= 0) return;
    int cell = rng_below(rng, map_size(map));
    while (!edit_is_free(format, map, cell)) cell = (cell + 1) % map_size(map);
    map->cells[cell] = marker;
}

static void bound_others(const Format *format, Map *map, Rng *rng) {
    Census census = {0};
    format_count(format, map->cells, (size_t)map_size(map), &census);
    long ground = 0, lacking = 0;
    for (int cell = 0; cell < map_size(map); cell++)
        ground += is_ground(format, map->cells[cell]) && edit_is_free(format, map, cell);
    for (int i = 0; i < format->other_count; i++)
        lacking += MAX_OF(0, format->others[i].least - (long)census.others[i]);
    /* Where the ground is too little for those that lack, the others give up all that they can. */
    for (int i = 0; i < 2 * format->other_count; i++) {
        const Range *other = &format->others[i % format->other_count];
        int count = (int)census.others[i % format->other_count];
        set_count(format, map, other->name[0], count,
                  i < format->other_count
                      ? MIN_OF(count, lacking > ground ? other->least : other->most)
                      : MAX_OF(count, other->least),
                  rng);
    }
}

/* Through as few walls as can be: each round goes as far as it can without a further one. */
static void open_route(const Format *format, Map *map) {
    size_t size = (size_t)map_size(map), count = 1;
    OWNED int *parent = memset(memory_zeroed(size, sizeof(int)), -1, size * sizeof(int));
    OWNED int *reached = memory_zeroed(size, sizeof(int));
    OWNED int *walls = memory_zeroed(size, sizeof(int));
    int cell = reached[0] = map_start(format, map);
    parent[cell] = cell;
    for (size_t head = 0, wall_head = 0, wall_count = 0; !map_is_end(format, map, cell);
         cell = reached[++head]) {
        for (int way = 0; way < 4; way++) {
            int next = map_neighbour(map, cell, way);
            if (next < 0 || parent[next] >= 0) continue;
            parent[next] = cell;
            *(map->cells[next] == format->wall ? &walls[wall_count++] : &reached[count++]) = next;
        }
        if (head + 1 == count)
            while (wall_head < wall_count) reached[count++] = walls[wall_head++];
    }
    for (; parent[cell] != cell; cell = parent[cell])
        if (map->cells[cell] == format->wall) map->cells[cell] = format->open;
}

static void keep_promise(const Format *format, Map *map) {
    OWNED_SEARCH Search search = {0};
    if (search_map(&search, format, map).answer != NO_ROUTE) return;
    open_route(format, map);
    if (!format->source || search_map(&search, format, map).answer != NO_ROUTE) return;
    for (int cell = 0; cell < map_size(map); cell++)
        if (map->cells[cell] == format->source) map->cells[cell] = format->open;
}

void legalize(const Format *format, Map *map, Rng *rng) {
    edit_open_corners(format, map);
    if (!format_has_free_ends(format)) {
        restore_marker(format, map, format->start, rng);
        restore_marker(format, map, format->goal, rng);
    }
    if (format->other_count) bound_others(format, map, rng);
    if (format->promises_route) keep_promise(format, map);
}

void legalize_with_others(const Format *format, Map *map, Rng *rng) {
    static const int percents[] = {0, 2, 10, 30};
    for (int i = 0; i < format->other_count; i++) {
        const Range *other = &format->others[i];
        int count = 1 + map_size(map) * RNG_PICK(rng, percents) / 100 / format->other_count;
        count = rng_percent(rng, 15) ? other->least : rng_between(rng, (count + 1) / 2, count + 1);
        set_count(format, map, other->name[0], 0, MIN_OF(count, other->most), rng);
    }
    legalize(format, map, rng);
}

int legalize_pick_number(const Range *range, int rows, int cols, Rng *rng) {
    int draw = rng_below(rng, 100), span = range->most - range->least;
    if (draw < 30) return draw < 15 ? range->least : range->most;
    long value = (long)range->least + rng_below(rng, 4);
    if (draw >= 55)
        value = span > rows + cols
                    ? rows + cols + rng_between(rng, -4, draw < 75 ? 2 : (rows + cols) / 2)
                    : rng_between(rng, range->least, range->most);
    if (draw >= 88) value = (long)range->least + (rng_between(rng, 0, span) >> rng_below(rng, 12));
    return (int)MIN_OF(MAX_OF(value, range->least), range->most);
}
