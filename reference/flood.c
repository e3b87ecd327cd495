#include "reference/reference.h"

/* Water spreads to every neighbour but rock and the den. The walker steps onto any neighbour but
 * rock, water and a cell that floods in that same minute. */
static void flood_one_minute(World *world) {
    for (int row = 0; row < world->map->rows; row++)
        for (int col = 0; col < world->map->cols; col++) {
            char ground = *map_at(world->map, row, col);
            if (ground == world->format->wall) continue;
            if (ground != world->format->goal && world_near(world, row, col, HAZARD))
                world_put(world, row, col, HAZARD);
            else if (world_near(world, row, col, WALKER))
                world_put(world, row, col, WALKER);
        }
}

int reference_flood(World *world) {
    int den = map_goal(world->format, world->map);
    do {
        if (world->now[den] & WALKER) return world->minute;
        flood_one_minute(world);
    } while (world_tick(world));
    return NO_ROUTE;
}
