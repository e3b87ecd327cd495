#include "fuzz/generate/land.h"

#include "fuzz/support/text.h"
#include "grid/islands.h"
#include "grid/memory.h"

enum { MOST_ATTEMPTS = 200 };

/* Keeps the islands of a few random cells, which favours the large ones. */
static void sink_islands(const Format *format, Map *map, const int *labels, int count, Rng *rng) {
    OWNED bool *is_kept = memory_zeroed((size_t)count + 1, sizeof(bool));
    for (int kept = 0; kept < format->islands.most; kept++) {
        int cell = rng_below(rng, map_size(map));
        while (!labels[cell] || is_kept[labels[cell]]) cell = (cell + 1) % map_size(map);
        is_kept[labels[cell]] = true;
    }

    for (int cell = 0; cell < map_size(map); cell++)
        if (labels[cell] && !is_kept[labels[cell]]) map->cells[cell] = format_sea(format);
}

static void raise_islet(const Format *format, Map *map, Rng *rng) {
    int islet = rng_below(rng, map_size(map));
    if (map_cell_is_fixed(format, map, islet)) return;

    map->cells[islet] = format_land(format);
    for (int way = 0; way < 4; way++) {
        int shore = map_neighbour(map, islet, way);
        if (shore >= 0 && map->cells[shore] == format_land(format))
            map->cells[shore] = format_sea(format);
    }
}

/* An island's first cells in the order of a flood hang together, so it stays in one piece. */
static void sink_excess_land(const Format *format, Map *map, int *labels, int *order) {
    char land = format_land(format);
    int cells = cells_count(map->cells, (size_t)map_size(map), land);
    int most = format_symbol(format, land)->count.most;
    if (cells <= most) return;

    islands_label(map, land, false, labels, order);
    for (int i = most; i < cells; i++) map->cells[order[i]] = format_sea(format);
}

static void fill_lakes(const Format *format, Map *map) {
    OWNED bool *is_lake = islands_find_lakes(map, format_sea(format));
    for (int cell = 0; cell < map_size(map); cell++)
        if (is_lake[cell]) map->cells[cell] = format_land(format);
}

void land_legalize(const Format *format, Map *map, Rng *rng) {
    OWNED int *labels = memory_zeroed((size_t)map_size(map), sizeof(int));
    OWNED int *order = memory_zeroed((size_t)map_size(map), sizeof(int));

    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        int count = islands_label(map, format_land(format), false, labels, order);
        if (count > format->islands.most) sink_islands(format, map, labels, count, rng);
        if (count >= format->islands.least) break;
        raise_islet(format, map, rng);
    }

    sink_excess_land(format, map, labels, order);
    if (format->has_no_lakes) fill_lakes(format, map);
}
