#include "reference/world.h"

#include "grid/memory.h"

#include <stdlib.h>
#include <string.h>

void world_begin(World *world, const Format *format, const Map *map) {
    size_t cells = (size_t)map_size(map);
    size_t capacity = world->capacity;
    uint16_t *storage = memory_reserve(world->storage, &capacity, 2 * cells, sizeof *storage);
    *world = (World){format,
                     map,
                     .now = storage,
                     .next = storage + cells,
                     .storage = storage,
                     .capacity = capacity};
    for (size_t cell = 0; cell < cells; cell++)
        world->now[cell] = map->cells[cell] == format->source ? HAZARD : 0;
    world->now[map_start(format, map)] = WALKER;
    memset(world->next, 0, cells * sizeof *storage);
}

void world_free(World *world) {
    free(world->storage);
    *world = (World){0};
}

bool world_tick(World *world) {
    uint16_t *before = world->now;
    uint16_t *after = world->next;
    int cells = map_size(world->map);
    int gained = 0;
    for (int cell = 0; cell < cells; cell++) gained |= after[cell] & ~before[cell];

    memset(before, 0, (size_t)cells * sizeof *before);
    world->now = after;
    world->next = before;
    world->minute++;
    return gained & (WALKER | SPENT);
}
