#include "reference/reference.h"

/* Each walker stands still or steps anywhere, and a step into a wall uses up one of his breaks.
 * Where something spreads, it goes first, to every neighbour but a wall and a marked goal. */
static void take_one_step(World *world) {
    const Format *format = world->format;
    int breaks = map_breaks(format, world->map);
    for (int row = 0; row < world->map->rows; row++)
        for (int col = 0; col < world->map->cols; col++) {
            char ground = *map_at(world->map, row, col);
            int cost = ground == format->wall;
            if (format->source && !cost && ground != format->goal &&
                world_near(world, row, col, HAZARD)) {
                world_put(world, row, col, HAZARD);
                continue;
            }
            if (!world_near(world, row, col, ANY_WALKER)) continue;
            world_put(world, row, col, world->now[row * world->map->cols + col]);
            for (int broken = 0; broken + cost <= breaks; broken++)
                if (world_beside(world, row, col, WALKER << broken))
                    world_put(world, row, col, WALKER << (broken + cost));
        }
}

static bool walker_is_at_an_end(const World *world) {
    for (int cell = 0; cell < map_size(world->map); cell++)
        if (world->now[cell] & ANY_WALKER && map_is_end(world->format, world->map, cell))
            return true;
    return false;
}

int reference_breakthrough(World *world) {
    do {
        /* Both ends count, and the outside is one more. */
        if (walker_is_at_an_end(world))
            return world->minute + 1 + (world->format->goal_kind == GOAL_OUTSIDE);
        take_one_step(world);
    } while (world_tick(world));
    return NO_ROUTE;
}
