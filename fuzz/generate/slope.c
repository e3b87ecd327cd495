#include "fuzz/generate/slope.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

Slope slope_from(const Format *format, const Map *map, int goal) {
    size_t size = (size_t)map_size(map);
    int *storage = memory_checked(malloc(2 * size * sizeof(int)));
    Slope slope = {storage, storage + size, 1};
    memset(slope.distance, -1, size * sizeof(int));
    slope.order[0] = goal;
    slope.distance[goal] = 0;

    /* A breadth-first search from the goal, with `order` as its queue. */
    for (int head = 0; head < slope.count; head++) {
        int from = slope.order[head];
        int row = from / map->cols;
        int col = from % map->cols;
        for (int way = 0; way < 4; way++) {
            int cell = from + ROW_STEP[way] * map->cols + COL_STEP[way];
            if (!map_contains(map, row + ROW_STEP[way], col + COL_STEP[way])) continue;
            if (map->cells[cell] != format->open || slope.distance[cell] >= 0) continue;

            slope.distance[cell] = slope.distance[from] + 1;
            slope.order[slope.count++] = cell;
        }
    }
    return slope;
}
