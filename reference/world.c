#include "reference/world.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

static void record(const World *world) {
    if (!world->timeline) return;
    for (int layer = 0; layer < world->timeline->layers; layer++)
        for (int cell = 0; cell < map_size(world->map); cell++)
            if (world->now[cell] >> layer & 1 && world->timeline->first[layer][cell] == NEVER)
                world->timeline->first[layer][cell] = world->minute;
}

void world_begin(World *world, const Format *format, const Map *map, Timeline *timeline) {
    size_t cells = (size_t)map_size(map), capacity = world->capacity;
    uint16_t *storage = memory_reserve(world->storage, &capacity, 2 * cells, sizeof *storage);
    *world = (World){format, map, 0, storage, storage + cells, timeline, storage, capacity};
    for (size_t cell = 0; cell < cells; cell++)
        world->now[cell] = map->cells[cell] == format->source ? HAZARD : 0;
    world->now[map_start(format, map)] = WALKER;
    memset(world->next, 0, cells * sizeof *storage);
    if (timeline) timeline_reset(timeline, format, map);
    record(world);
}

void world_free(World *world) {
    free(world->storage);
    *world = (World){0};
}

bool world_tick(World *world) {
    uint16_t *before = world->now, *after = world->next;
    int cells = map_size(world->map), gained = 0;
    for (int cell = 0; cell < cells; cell++) gained |= after[cell] & ~before[cell];
    memset(before, 0, (size_t)cells * sizeof *before);
    world->now = after;
    world->next = before;
    world->minute++;
    record(world);
    return gained & ANY_WALKER;
}
