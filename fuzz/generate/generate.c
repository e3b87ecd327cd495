#include "fuzz/generate/generate.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/legalize.h"
#include "grid/memory.h"

#include <string.h>

static void adjust_for_noise(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->wall_percent = rng_between(rng, 0, format->breaks.most ? 60 : 42);
    recipe->open_border = rng_percent(rng, 25);
    if (recipe->open_border) recipe->start = START_CENTRE;
}

static void adjust_for_maze(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->terrain = TERRAIN_MAZE;
    recipe->barriers = format->breaks.most ? rng_below(rng, 4) : 0;
}

static void adjust_for_loops(const Format *format, Recipe *recipe, Rng *rng) {
    adjust_for_maze(format, recipe, rng);
    recipe->hole_percent = rng_between(rng, 2, 30);
}

static void adjust_for_corridor(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->terrain = rng_percent(rng, 70) ? TERRAIN_CORRIDOR : TERRAIN_STAIRCASE;
    recipe->hole_percent = rng_percent(rng, 25) ? rng_between(rng, 1, 8) : 0;
    recipe->barriers = format->breaks.most && rng_percent(rng, 50) ? rng_between(rng, 1, 2) : 0;
}

static void adjust_for_spiral(const Format *format, Recipe *recipe, Rng *rng) {
    adjust_for_corridor(format, recipe, rng);
    recipe->terrain = TERRAIN_SPIRAL;
}

static void adjust_for_rooms(const Format *format, Recipe *recipe, Rng *rng) {
    adjust_for_maze(format, recipe, rng);
    recipe->terrain = rng_percent(rng, 85) ? TERRAIN_ROOMS : TERRAIN_TREE;
}

static void adjust_for_strip(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->wall_percent = rng_percent(rng, 50) ? 0 : rng_between(rng, 1, 12);
    recipe->barriers = format->breaks.most ? rng_below(rng, 3) : 0;
}

static void adjust_for_race(const Format *format, Recipe *recipe, Rng *rng) {
    static const Terrain terrains[] = {TERRAIN_OPEN, TERRAIN_OPEN, TERRAIN_MAZE, TERRAIN_ROOMS};
    recipe->terrain = RNG_PICK(rng, terrains);
    if (recipe->terrain == TERRAIN_OPEN)
        recipe->wall_percent = rng_below(rng, format->source ? 25 : 55);
    recipe->start = START_FAR;
    recipe->sources = SOURCES_RACING;
    recipe->margin = rng_below(rng, 2);
    recipe->extra_exits = 0;
}

/* Walls that tempt a walker to spend his break early, and a barrier that needs it later. */
static void adjust_for_decoy(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->terrain = rng_percent(rng, 40) ? TERRAIN_CORRIDOR : TERRAIN_OPEN;
    if (recipe->terrain == TERRAIN_OPEN) recipe->wall_percent = rng_between(rng, 10, 35);
    if (!format->breaks.most) {
        recipe->extra_exits = rng_between(rng, 2, 5);
        recipe->hole_percent = 8;
        return;
    }
    recipe->orientation &= TRANSPOSE;
    recipe->goal_barriers = rng_below(rng, 2);
    recipe->barriers = !recipe->goal_barriers + rng_percent(rng, 35);
}

static void adjust_for_swarm(const Format *format, Recipe *recipe, Rng *rng) {
    adjust_for_race(format, recipe, rng);
    if (rng_percent(rng, 30)) {
        recipe->pen_percent = rng_between(rng, 40, 95);
        return;
    }
    recipe->sources = SOURCES_SWARM;
    recipe->source_percent = rng_between(rng, 30, 100);
    recipe->start_percent = rng_between(rng, 20, 70);
    recipe->margin = rng_below(rng, 3);
}

/* A walker who fans out from the centre has the widest front, and any part of it may be needed. */
static void adjust_for_fan(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->terrain = rng_percent(rng, 25) ? TERRAIN_TREE : TERRAIN_OPEN;
    if (recipe->terrain == TERRAIN_OPEN) recipe->wall_percent = rng_below(rng, 20);
    recipe->goal_barriers = format->breaks.most ? rng_below(rng, 3) : 0;
    recipe->start = START_CENTRE;
    recipe->goal_anywhere = true;
    if (rng_percent(rng, 75)) recipe->sources = SOURCES_NONE;
}

/* The ground is mostly open, so that the answer hangs on the enclosure or the barriers alone. */
static void adjust_for_enclosure(const Format *format, Recipe *recipe, Rng *rng) {
    recipe->wall_percent = rng_percent(rng, 50) ? 0 : rng_between(rng, 1, 25);
    if (format->breaks.most && rng_percent(rng, 35)) {
        recipe->barriers = rng_percent(rng, 75) ? 2 : 1;
        return;
    }

    recipe->open_border = rng_percent(rng, 60);
    recipe->enclosures = rng_percent(rng, 80) ? 1 : 2;
    if (rng_percent(rng, 60)) recipe->start = rng_percent(rng, 75) ? START_ANYWHERE : START_CENTRE;
    if (rng_percent(rng, 60)) recipe->sources = SOURCES_NONE;
}

static void adjust_for_route(const Format *format, Recipe *recipe, Rng *rng) {
    static const int percents[] = {0, 0, 0, 5, 15, 40};
    (void)format;
    recipe->planting = PLANT_ROUTE;
    recipe->loose_percent = RNG_PICK(rng, percents);
    recipe->is_tight = rng_percent(rng, 75);
    recipe->open_border = true;
}

/* Every cell drawn on its own, as a generator written in a hurry would. */
static void adjust_for_uniform(const Format *format, Recipe *recipe, Rng *rng) {
    (void)rng;
    *recipe = (Recipe){.wall_percent = format->source ? 33 : 50,
                       .open_border = true,
                       .goal_anywhere = true,
                       .start = START_ANYWHERE,
                       .sources = SOURCES_SCATTERED,
                       .source_percent = 50};
}

const Family FAMILIES[] = {
    {"noise", "walls at random, at many densities", 22, false, adjust_for_noise},
    {"maze", "a maze with one way between any two cells", 8, false, adjust_for_maze},
    {"loops", "a maze with walls knocked out", 10, false, adjust_for_loops},
    {"corridor", "one long passage, along rows or diagonals", 7, false, adjust_for_corridor},
    {"spiral", "one passage winding inwards", 4, false, adjust_for_spiral},
    {"rooms", "walled rooms with doors", 9, false, adjust_for_rooms},
    {"strip", "one to five cells across", 8, true, adjust_for_strip},
    {"race", "the walker wins or loses by one tick", 14, false, adjust_for_race},
    {"decoy", "tempting walls or exits, of which few lead on", 10, false, adjust_for_decoy},
    {"swarm", "very many sources, behind the walker or walled off", 6, false, adjust_for_swarm},
    {"fan", "open ground or a branching tree, for the widest fronts", 5, false, adjust_for_fan},
    {"enclosure", "walls or a moat around the start or the goal, with few doors", 12, false,
     adjust_for_enclosure},
    {"uniform", "every cell at random: mostly trivial maps", 2, false, adjust_for_uniform},
    {"route", "one route by the problem's own moves, through solid ground", 70, false,
     adjust_for_route},
};
const int FAMILY_COUNT = COUNT_OF(FAMILIES);

const Family *family_named(const char *name) {
    for (const Family *family = FAMILIES; family < FAMILIES + FAMILY_COUNT; family++)
        if (strcmp(family->name, name) == 0) return family;
    return NULL;
}

/* How often a family is drawn. On the classic rules "route" never is, since the other families are
 * made for those rules and do better. */
static int weight_of(const Family *family, bool is_classic) {
    return family->adjust == adjust_for_route && is_classic ? 0 : family->weight;
}

static const Family *pick_family(bool is_classic, Rng *rng) {
    int total = 0;
    for (int i = 0; i < FAMILY_COUNT; i++) total += weight_of(&FAMILIES[i], is_classic);

    const Family *family = FAMILIES;
    int left = rng_below(rng, total);
    while (left >= weight_of(family, is_classic)) {
        left -= weight_of(family, is_classic);
        family++;
    }
    return family;
}

/* What a map has unless its family says otherwise. */
static Recipe common_recipe(Rng *rng) {
    static const SourcePlan plans[] = {
        SOURCES_NONE,  SOURCES_NONE,  SOURCES_RACING,    SOURCES_RACING,  SOURCES_RACING,
        SOURCES_SWARM, SOURCES_SWARM, SOURCES_SCATTERED, SOURCES_ON_EDGE, SOURCES_ON_EDGE};
    static const int margins[] = {-1, 0, 0, 1, 1, 1, 2, 3};
    static const int percents[] = {0, 1, 3, 10, 30};

    Recipe recipe = {0};
    recipe.orientation = rng_below(rng, ORIENTATIONS);
    recipe.extra_exits = rng_percent(rng, 65) ? 0 : rng_between(rng, 1, 3);
    recipe.goal_anywhere = rng_percent(rng, 45);
    recipe.start = rng_percent(rng, 88) ? START_FAR : START_ANYWHERE;
    recipe.start_percent = rng_between(rng, 55, 120);
    recipe.sources = RNG_PICK(rng, plans);
    recipe.margin = RNG_PICK(rng, margins);
    recipe.source_percent = RNG_PICK(rng, percents);
    return recipe;
}

/* For the rules that go beyond walls and sources. Few different values make for many ties. */
static void choose_furnishings(Recipe *recipe, Rng *rng) {
    static const int spans[] = {0, 0, 0, 1, 2, 4, 9, 100};
    static const int noises[] = {0, 10, 40, 70, 100, 100};
    recipe->crowd = rng_percent(rng, 90) ? CROWD_RANDOM : CROWD_FEWEST;
    recipe->value_span = RNG_PICK(rng, spans);
    recipe->value_noise = RNG_PICK(rng, noises);
    recipe->may_wall_end = rng_percent(rng, 20);
}

/* The families leave room for a route. Other questions also need mostly walls, or a slope. */
static void adjust_for_any_question(Recipe *recipe, Rng *rng) {
    recipe->values_fall = rng_percent(rng, 25);
    if (!rng_percent(rng, 30)) return;

    recipe->planting = PLANT_NOTHING;
    recipe->wall_percent = rng_between(rng, 30, 100);
}

SizeClass generate_size_class(Rng *rng) {
    int roll = rng_below(rng, 100);
    if (roll < 12) return SIZE_TINY;
    if (roll < 58) return SIZE_SMALL;
    return roll < 92 ? SIZE_MEDIUM : SIZE_LARGE;
}

static bool attempt_map(const Generator *generator, SizeClass size_class, Rng *rng, Map *map) {
    const Format *format = generator->format;
    bool is_classic = format_is_classic(format);
    const Family *family = generator->family ? generator->family : pick_family(is_classic, rng);

    Size size = generator->size;
    if (!size.rows && family->is_strip)
        size = size_pick_strip(format, generator->cap, size_class, rng);
    else if (!size.rows)
        size = size_pick(format, generator->cap, size_class, rng);

    /* The family sets the ground. The rest of the recipe depends on the problem alone. */
    Recipe recipe = common_recipe(rng);
    family->adjust(format, &recipe, rng);
    recipe_resize(&recipe, size);
    for (int i = 0; i < format->number_count; i++)
        recipe.numbers[i] = legalize_pick_number(number_range(format, i, (int)size_cells(size)),
                                                 size.rows, size.cols, rng);
    if (!is_classic) choose_furnishings(&recipe, rng);
    if (format->answer_kind == ANSWER_REFERENCE) adjust_for_any_question(&recipe, rng);

    static const int spare_items[SIZE_CLASSES] = {4, 12, 100, MAX_ITEMS - 1};
    recipe.has_short_lists = true;
    recipe.spare_items = spare_items[size_class];
    return recipe_build(format, &recipe, rng, map);
}

/* Returns whether any of that many attempts succeeds. Large maps get fewer, to bound the time. */
static bool attempt_often(const Generator *generator, SizeClass size_class, int attempts, Rng *rng,
                          Map *map) {
    long cells = 0;
    for (int attempt = 0; attempt < attempts && cells < MAX_CELLS; attempt++) {
        if (attempt_map(generator, size_class, rng, map)) return true;
        cells += map_size(map);
    }
    return false;
}

/* Some promises can be kept only on smaller maps, or only with a route that is planted. */
bool generate_map(const Generator *generator, SizeClass size_class, Rng *rng, Map *map) {
    enum { USUAL_ATTEMPTS = 6, LAST_ATTEMPTS = 100 };
    if (attempt_often(generator, size_class, USUAL_ATTEMPTS, rng, map)) return true;

    Generator planting = *generator;
    planting.family = family_named("route");
    if (attempt_often(&planting, size_class, USUAL_ATTEMPTS, rng, map)) return true;
    if (generator->size.rows) return false;
    if (attempt_often(&planting, SIZE_TINY, LAST_ATTEMPTS, rng, map)) return true;

    planting.size = size_clamp(generator->format, generator->cap, (Size){1, 1, 1});
    return attempt_often(&planting, SIZE_TINY, LAST_ATTEMPTS, rng, map) ||
           attempt_often(generator, SIZE_SMALL, LAST_ATTEMPTS, rng, map);
}

bool generate_input(const Generator *generator, SizeClass size_class, int cases, Rng *rng,
                    Input *input) {
    input->count = 0;
    long cells = 0;
    while (input->count < MIN_OF(cases, generator->format->max_cases)) {
        bool is_smaller = input->count && size_class > SIZE_TINY && rng_percent(rng, 30);
        SizeClass own_class = is_smaller ? (SizeClass)rng_below(rng, (int)size_class) : size_class;
        Map *map = input_append(input);
        if (!generate_map(generator, own_class, rng, map)) return false;

        cells += map_size(map);
        if (cells > INPUT_CELL_BUDGET) {
            input->count--;
            break;
        }
    }
    return true;
}
