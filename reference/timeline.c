#include "reference/timeline.h"

#include "grid/memory.h"

#include <stdlib.h>

void timeline_reset(Timeline *timeline, const Format *format, const Map *map) {
    timeline->layers = LAYER_SPENT + MAX_OF(1, map_breaks(format, map));
    size_t cells = (size_t)map_size(map), count = (size_t)timeline->layers * cells;
    int *times = memory_reserve(timeline->first[0], &timeline->capacity, count, sizeof(int));
    for (size_t i = 0; i < count; i++) times[i] = NEVER;
    for (Layer layer = 0; layer < timeline->layers; layer++)
        timeline->first[layer] = times + (size_t)layer * cells;
}

void timeline_free(Timeline *timeline) {
    free(timeline->first[0]);
    *timeline = (Timeline){0};
}

Arrival timeline_arrival(const Timeline *timeline, const Format *format, const Map *map,
                         int answer) {
    int goal = map_goal(format, map), due = answer - format->answer_offset - (goal < 0),
        latest = -1;
    Arrival best = {0, LAYER_WALKER};
    for (Layer layer = LAYER_WALKER; layer < timeline->layers; layer++)
        for (int cell = 0; cell < map_size(map); cell++) {
            int minute = timeline->first[layer][cell];
            if (minute <= latest ||
                (answer != NO_ROUTE && (minute != due || !map_is_end(format, map, cell))))
                continue;
            best = (Arrival){cell, layer};
            latest = minute;
        }
    return best;
}

int *timeline_path(const Timeline *timeline, const Format *format, const Map *map,
                   Arrival arrival) {
    int minute = timeline->first[arrival.layer][arrival.cell];
    int *path = memory_zeroed((size_t)minute + 1, sizeof *path);
    for (path[minute] = arrival.cell; minute > 0; minute--) {
        arrival.layer -= map->cells[path[minute]] == format->wall;
        for (int way = 0; way < 4; way++) {
            int before = map_neighbour(map, path[minute], way);
            if (before >= 0 && timeline->first[arrival.layer][before] == minute - 1)
                path[minute - 1] = before;
        }
    }
    return path;
}
