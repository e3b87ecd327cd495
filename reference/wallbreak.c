#include "reference/reference.h"

/* A walker who has broken nothing steps anywhere, and a step into a wall spends his one break.
 * A spent walker steps only onto open cells. */
static void take_one_step(World *world) {
    for (int row = 0; row < world->map->rows; row++)
        for (int col = 0; col < world->map->cols; col++) {
            bool wall = *map_at(world->map, row, col) == world->format->wall;
            if (world_near(world, row, col, WALKER))
                world_put(world, row, col, wall ? SPENT : WALKER);
            if (!wall && world_near(world, row, col, SPENT)) world_put(world, row, col, SPENT);
        }
}

int reference_wallbreak(World *world) {
    do {
        if (world_has(world, world->map->rows - 1, world->map->cols - 1, WALKER | SPENT))
            return world->minute + 1; /* cells on the path, both ends counted */
        take_one_step(world);
    } while (world_tick(world));
    return NO_ROUTE;
}
