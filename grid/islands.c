#include "grid/islands.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

int islands_label(const Map *map, char land, bool by_corners, int *labels, int *order) {
    int count = 0;
    int head = 0;
    int tail = 0;
    memset(labels, 0, (size_t)map_size(map) * sizeof *labels);

    for (int first = 0; first < map_size(map); first++) {
        if (map->cells[first] != land || labels[first]) continue;
        count++;
        labels[first] = count;
        order[tail++] = first;

        /* Of the 3x3 cells around one, read row by row, the odd ones share a side with it. */
        for (; head < tail; head++)
            for (int around = 0; around < 9; around++) {
                int row = order[head] / map->cols + around / 3 - 1;
                int col = order[head] % map->cols + around % 3 - 1;
                int cell = row * map->cols + col;
                bool touches = (around % 2 || by_corners) && map_contains(map, row, col);
                if (!touches || map->cells[cell] != land || labels[cell]) continue;

                labels[cell] = count;
                order[tail++] = cell;
            }
    }
    return count;
}

int islands_count(const Map *map, char land) {
    int *labels = memory_zeroed(2 * (size_t)map_size(map), sizeof *labels);
    int count = islands_label(map, land, false, labels, labels + map_size(map));
    free(labels);
    return count;
}

bool *islands_find_lakes(const Map *map, char sea) {
    int *labels = memory_zeroed(2 * (size_t)map_size(map), sizeof *labels);
    int count = islands_label(map, sea, false, labels, labels + map_size(map));

    bool *is_open_sea = memory_zeroed((size_t)count + 1, sizeof(bool));
    for (int cell = 0; cell < map_size(map); cell++)
        if (map_on_border(map, cell / map->cols, cell % map->cols))
            is_open_sea[labels[cell]] = true;

    bool *is_lake = memory_zeroed((size_t)map_size(map), sizeof(bool));
    for (int cell = 0; cell < map_size(map); cell++)
        is_lake[cell] = labels[cell] && !is_open_sea[labels[cell]];

    free(is_open_sea);
    free(labels);
    return is_lake;
}
