#include "bench/shapes.h"

#include "bench/require.h"
#include "fuzz/generate/edit.h"
#include "grid/legal.h"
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

};
const int SHAPE_COUNT = COUNT_OF(SHAPES);

/* Cuts the map in two, three quarters of the way to the goal, so that the goal is not simply
 * walled in. */
static void cut_in_two(const Format *format, Map *map) {
    for (int i = 0; i <= map_breaks(format, map); i++)
        terrain_barrier(format, map, (map->rows + map->cols) * 3 / 4 + i);
}

int shape_variants(const Format *format, const Variant **variants) {
    static const Variant races[] = {{"one source", SOURCES_RACING},
                                    {"no source", SOURCES_NONE},
                                    {"many sources", SOURCES_SWARM},
                                    {"one source, many exits", SOURCES_RACING, true},
                                    {"no source, many exits", SOURCES_NONE, true},
                                    {"many sources, many exits", SOURCES_SWARM, true}};
    static const Variant breaks[] = {
        {"10 breaks", .breaks = 10}, {"5 breaks", .breaks = 5}, {"2 breaks", .breaks = 2}};
    static const Variant plain = {""};

    if (format->source) {
        *variants = races;
        return format->goal_kind == GOAL_OUTSIDE ? COUNT_OF(races) : COUNT_OF(races) / 2;
    }
    if (format->breaks.number) {
        *variants = breaks;
        return COUNT_OF(breaks);
    }
    *variants = &plain;
    return 1;
}

static void draw_ring(Map *map, int inset, char ground) {
    int last = map->rows - 1 - inset;
    terrain_fill(map, inset, inset, inset, last, ground);
    terrain_fill(map, last, inset, last, last, ground);
    terrain_fill(map, inset, inset, last, inset, ground);
    terrain_fill(map, inset, last, last, last, ground);
}

/* The whole border is open. A walker who cannot escape is walled in three quarters of the way out.
 * The sources lie beyond where he gets to, as in the other maps, so that the search runs long. */
static void open_many_exits(const Format *format, const Shape *shape, const Variant *variant,
                            Search *search, Rng *rng, Map *map) {
    int side = map->rows;
    draw_ring(map, 0, format->open);
    if (shape->unsolvable) draw_ring(map, side / 8, format->wall);
    if (variant->sources == SOURCES_NONE || map_find(map, format->start) < 0) return;

    /* List the open cells that he does not get to. */
    int answer = search_map(search, format, map).answer;
    int cells = side * side;
    OWNED int *beyond = memory_zeroed((size_t)cells, sizeof(int));
    OWNED int *reached = search_costs(search, 0);
    int count = 0;
    for (int cell = 0; cell < cells; cell++)
        if (map->cells[cell] == format->open && reached[cell] == NEVER) beyond[count++] = cell;

    /* A fire at his exit tells each cell's distance from it. */
    int exit = search->visits[search->last].state.cell;
    char was = map->cells[exit];
    if (was == format->open) map->cells[exit] = format->source;
    search_map(search, format, map);
    map->cells[exit] = was;

    /* Put sources on listed cells, at random, that are too far to stop him. */
    int wanted = variant->sources == SOURCES_RACING ? 1 : cells / 200;
    while (wanted && count) {
        int drawn = rng_below(rng, count);
        int cell = beyond[drawn];
        int distance = search->hazard[cell];
        beyond[drawn] = beyond[--count];
        if (distance != NEVER && distance <= answer) continue;
        map->cells[cell] = format->source;
        wanted--;
    }
}

void shape_build(const Format *format, const Shape *shape, const Variant *variant, int side,
                 Rng *rng, Map *map) {
    OWNED_SEARCH Search search = {0};
    Recipe recipe = shape->recipe;
    recipe.rows = side;
    recipe.cols = side;
    recipe.numbers[0] = variant->breaks;
    recipe.sources = variant->has_many_exits ? SOURCES_NONE : variant->sources;
    recipe.start = variant->has_many_exits ? START_CENTRE : START_FAR;
    recipe.start_percent = variant->sources == SOURCES_SWARM ? 80 : 100;
    recipe.source_percent = 10;
    recipe.margin = 3;

    for (int attempt = 0; attempt < 2000; attempt++) {
        recipe_build(format, &recipe, rng, map);
        if (variant->has_many_exits)
            open_many_exits(format, shape, variant, &search, rng, map);
        else if (shape->unsolvable)
            cut_in_two(format, map);
        if (!map_is_legal(format, map, NULL)) continue;
        SearchResult result = search_map(&search, format, map);
        if ((result.answer == NO_ROUTE) == shape->unsolvable && result.minutes >= side / 3) return;
    }
    errx(EXIT_TROUBLE, "found no %s map of the shape '%s', %s", format->name, shape->name,
         variant->name);
}
