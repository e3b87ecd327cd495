/* First the time at which the hazard reaches each cell, then the walker's own search, which
 * enters a cell only strictly before that time. */
#include "reference/search.h"

#include "grid/memory.h"

#include <stdlib.h>

typedef struct Visit {
    short row, col;
    Layer layer;
} Visit;

static void spread_hazard(const Format *format, const Map *map, int *time, Visit *queue) {
    int tail = 0;
    for (int row = 0; row < map->rows; row++)
        for (int col = 0; col < map->cols; col++)
            if (*map_at(map, row, col) == format->source) {
                time[row * map->cols + col] = 0;
                queue[tail++] = (Visit){(short)row, (short)col, LAYER_HAZARD};
            }
    for (int head = 0; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            Visit from = queue[head];
            int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
            int cell = row * map->cols + col;
            if (!map_contains(map, row, col) || time[cell] != NEVER) continue;
            if (map->cells[cell] == format->wall || map->cells[cell] == format->goal) continue;
            time[cell] = time[from.row * map->cols + from.col] + 1;
            queue[tail++] = (Visit){(short)row, (short)col, LAYER_HAZARD};
        }
}

void search_free(Search *search) {
    timeline_free(&search->timeline);
    free(search->queue);
    *search = (Search){0};
}

SearchResult search_map(Search *search, const Format *format, const Map *map) {
    Timeline *timeline = &search->timeline;
    timeline_reset(timeline, format, map);
    /* Each cell enters at most once for each of the walker's layers. */
    Layer last_layer = LAYER_WALKER + map_breaks(format, map);
    Visit *queue = search->queue =
        memory_reserve(search->queue, &search->capacity, (size_t)last_layer * (size_t)map_size(map),
                       sizeof *queue);
    const int *hazard = timeline->first[LAYER_HAZARD];
    if (format->source) spread_hazard(format, map, timeline->first[LAYER_HAZARD], queue);

    int start = map_start(format, map), goal = map_goal(format, map), tail = 0, minute = 0;
    timeline->first[LAYER_WALKER][start] = 0;
    queue[tail++] = (Visit){(short)(start / map->cols), (short)(start % map->cols), LAYER_WALKER};
    for (int head = 0; head < tail; head++) {
        Visit from = queue[head];
        minute = timeline->first[from.layer][from.row * map->cols + from.col];
        if (from.row * map->cols + from.col == goal)
            return (SearchResult){minute + format->answer_offset, minute};
        for (int way = 0; way < 4; way++) {
            int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
            int cell = row * map->cols + col;
            if (!map_contains(map, row, col)) {
                if (format->goal_kind != GOAL_OUTSIDE) continue;
                return (SearchResult){minute + 1 + format->answer_offset, minute};
            }
            Layer layer = from.layer;
            if (map->cells[cell] == format->wall && layer++ == last_layer) continue;
            if (timeline->first[layer][cell] != NEVER) continue;
            if (hazard[cell] != NEVER && hazard[cell] <= minute + 1) continue;
            timeline->first[layer][cell] = minute + 1;
            queue[tail++] = (Visit){(short)row, (short)col, layer};
        }
    }
    return (SearchResult){NO_ROUTE, minute};
}
