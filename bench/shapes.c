#include "bench/shapes.h"

#include "bench/require.h"
#include "fuzz/generate/edit.h"
#include "grid/memory.h"
#include "reference/search.h"

const Shape SHAPES[] = {
    {"open", {.terrain = TERRAIN_OPEN}, false, true},
    {"20% walls", {.wall_percent = 20}, false, true},
    {"35% walls", {.wall_percent = 35}, false, true},
    {"maze", {.terrain = TERRAIN_MAZE}, false, true},
    {"corridor", {.terrain = TERRAIN_CORRIDOR}, false, true},
    {"unsolvable", {.wall_percent = 20}, true, true},
    {"upright corridor", {.terrain = TERRAIN_CORRIDOR, .orientation = TRANSPOSE}, false, false},
    {"staircase", {.terrain = TERRAIN_STAIRCASE}, false, false},
    {"spiral", {.terrain = TERRAIN_SPIRAL}, false, false},
    {"rooms", {.terrain = TERRAIN_ROOMS}, false, false},
    {"tree", {.terrain = TERRAIN_TREE}, false, false},
    {"open, cut in two", {.terrain = TERRAIN_OPEN}, true, false},
    {"20% walls, from centre",
     {.wall_percent = 20, .open_border = true, .start = START_CENTRE},
     false,
     false},
};
const int SHAPE_COUNT = COUNT_OF(SHAPES);

/* Cuts the map in two, three quarters of the way to the goal, so that the goal is not simply
 * walled in. */
static void cut_in_two(const Format *format, Map *map) {
    for (int i = 0; i <= format->may_break_wall; i++)
        terrain_barrier(format, map, (map->rows + map->cols) * 3 / 4 + i);
}

void shape_build(const Format *format, const Shape *shape, SourceVariant sources, int side,
                 Rng *rng, Map *map) {
    static const SourcePlan plans[] = {SOURCES_NONE, SOURCES_RACING, SOURCES_SWARM};
    OWNED_SEARCH Search search = {0};
    Recipe recipe = shape->recipe;
    recipe.rows = recipe.cols = side;
    recipe.sources = plans[sources];
    recipe.start_percent = sources == MANY_SOURCES ? 80 : 100;
    recipe.source_percent = 10;
    recipe.margin = 3;
    for (int attempt = 0; attempt < 2000; attempt++) {
        recipe_build(format, &recipe, rng, map);
        if (shape->unsolvable) cut_in_two(format, map);
        if (!map_is_legal(format, map)) continue;
        SearchResult result = search_map(&search, format, map);
        if ((result.answer == NO_ROUTE) == shape->unsolvable && result.minutes >= side / 3) return;
    }
    errx(EXIT_TROUBLE, "found no %s map of the shape '%s'", format->name, shape->name);
}
