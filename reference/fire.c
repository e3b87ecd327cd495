#include "reference/reference.h"

/* Fire spreads to every neighbour but a wall. The walker steps onto any neighbour that is not a
 * wall, burning or catching fire; the cell he leaves may catch fire as he does. */
static void burn_one_second(World *world) {
    for (int row = 0; row < world->map->rows; row++)
        for (int col = 0; col < world->map->cols; col++) {
            if (*map_at(world->map, row, col) == world->format->wall) continue;
            if (world_near(world, row, col, HAZARD))
                world_put(world, row, col, HAZARD);
            else if (world_near(world, row, col, WALKER))
                world_put(world, row, col, WALKER);
        }
}

static bool walker_is_on_border(const World *world) {
    for (int row = 0; row < world->map->rows; row++)
        for (int col = 0; col < world->map->cols; col++)
            if (map_on_border(world->map, row, col) && world_has(world, row, col, WALKER))
                return true;
    return false;
}

int reference_fire(World *world) {
    do {
        if (walker_is_on_border(world)) return world->minute + 1; /* one more second to step off */
        burn_one_second(world);
    } while (world_tick(world));
    return NO_ROUTE;
}
