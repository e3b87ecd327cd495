#include "fuzz/generate/extremes.h"

#include "fuzz/generate/decisive.h"
#include "fuzz/generate/edit.h"
#include "fuzz/generate/furnish.h"
#include "fuzz/generate/generate.h"
#include "grid/memory.h"

#include <string.h>

typedef enum {
    FOR_ALL,
    FOR_HAZARDS,
    FOR_BREAKS,
    FOR_CASES,
    FOR_NUMBERS,
    FOR_LAYERS,
    FOR_VALUES,
    FOR_KEYS,
    FOR_CROWDS, /* any number of starts is legal */
    FOR_UNKNOWN_RULES,
    FOR_UNKNOWN_VALUES, /* unknown rules, on a map of values */
    FOR_VARIANTS,       /* the rules are not the classic ones */
    FOR_FREE_ENDS,      /* neither the start nor the goal is tied to a corner */
    FOR_DENS,           /* free ends, and a marked goal */
    FOR_RACES,          /* free ends, and something that spreads */
    FOR_CORNERS,        /* the start or the goal is tied to a corner */
    FOR_CORNER_BREAKS   /* an end in a corner, and walls that may be broken */
} Audience;

typedef struct {
    const char *name;
    Audience audience;
    Recipe recipe;
    int cases_after; /* small random maps that follow, to meet whatever this one left behind */
    bool twice;      /* then this map comes again, upside down */
    bool has_least_numbers; /* else its named numbers and its lists are the greatest */
    bool is_drawn;          /* from the design, wherever the cap leaves room */
    Design design;
} Extreme;

#define SIZED(height, width) .rows = (height), .cols = (width), .start_percent = 100
#define FULL SIZED(MAX_SIDE, MAX_SIDE), .layers = MAX_SIDE
#define WON .sources = SOURCES_RACING, .margin = 1
#define LOST .sources = SOURCES_RACING, .margin = 0
#define SWARM(percent) .sources = SOURCES_SWARM, .source_percent = (percent)

#define DRAWN(plan, turn)                                                                          \
    .recipe = {FULL, .orientation = (turn)}, .has_least_numbers = true, .is_drawn = true,          \
    .design = (plan)

/* The length of a map with a chain of rings. A search that tries every best route can never get
 * through as many rings as fit. */
enum { LONG_CHAIN = 300 };

enum { HALF_TURN = MIRROR_ROWS | MIRROR_COLS };

static const Extreme EXTREMES[] = {
    {"one-row", .recipe = {SIZED(1, MAX_SIDE)}},
    {"one-column", .recipe = {SIZED(MAX_SIDE, 1), .orientation = MIRROR_ROWS}},
    {"wide-strip", .recipe = {SIZED(4, MAX_SIDE), WON, .orientation = MIRROR_COLS}},
    {"tall-strip", .recipe = {SIZED(MAX_SIDE, 4), WON}},
    {"wide-strip-lost", FOR_HAZARDS,
     .recipe = {SIZED(4, MAX_SIDE), LOST, .orientation = HALF_TURN}},
    {"tall-strip-lost", FOR_HAZARDS,
     .recipe = {SIZED(MAX_SIDE, 4), LOST, .orientation = HALF_TURN}},
    {"row-with-last-wall", FOR_BREAKS, .recipe = {SIZED(1, MAX_SIDE), .goal_barriers = 1}},
    {"column-with-last-wall", FOR_BREAKS, .recipe = {SIZED(MAX_SIDE, 1), .goal_barriers = 1}},
    {"hundred-cases", FOR_CASES, {SIZED(9, 9), WON}, .cases_after = MAX_CASES - 1},
    {"early-exit-then-more",
     FOR_CASES,
     {SIZED(60, 60), .start = START_CENTRE, SWARM(20), .margin = 1},
     .cases_after = 12,
     .twice = true},
    {"room", .recipe = {SIZED(30, 30)}},
    {"room-with-hazard", FOR_HAZARDS, .recipe = {SIZED(30, 30), WON}},
    {"shaft", FOR_LAYERS, .recipe = {SIZED(1, 1), .layers = MAX_SIDE}},
    {"rings-across", FOR_VARIANTS, .recipe = {SIZED(3, LONG_CHAIN), .planting = PLANT_RINGS}},
    {"rings-down", FOR_VARIANTS, .recipe = {SIZED(LONG_CHAIN, 3), .planting = PLANT_RINGS}},
    {"storeys", FOR_LAYERS, .recipe = {SIZED(9, 9), .terrain = TERRAIN_CORRIDOR, .layers = 9}},
    {"corridor", .recipe = {SIZED(201, 201), .terrain = TERRAIN_CORRIDOR}},
    {"corridor-least-numbers",
     FOR_NUMBERS,
     {SIZED(201, 201), .terrain = TERRAIN_CORRIDOR},
     .has_least_numbers = true},
    {"maze", .recipe = {SIZED(301, 301), .terrain = TERRAIN_MAZE, WON}},
    {"walker-from-top-left", FOR_FREE_ENDS, DRAWN(LAP_OF_WALKER, 0)},
    {"walker-from-top-right", FOR_FREE_ENDS, DRAWN(LAP_OF_WALKER, MIRROR_COLS)},
    {"walker-from-bottom-left", FOR_FREE_ENDS, DRAWN(LAP_OF_WALKER, MIRROR_ROWS)},
    {"walker-from-bottom-right", FOR_FREE_ENDS, DRAWN(LAP_OF_WALKER, HALF_TURN)},
    {"walker-to-top-left", FOR_DENS, DRAWN(LAP_TO_CORNER, 0)},
    {"walker-to-top-right", FOR_DENS, DRAWN(LAP_TO_CORNER, MIRROR_COLS)},
    {"walker-to-bottom-left", FOR_DENS, DRAWN(LAP_TO_CORNER, MIRROR_ROWS)},
    {"walker-to-bottom-right", FOR_DENS, DRAWN(LAP_TO_CORNER, HALF_TURN)},
    {"by-top-right", FOR_CORNERS, DRAWN(LAP_OF_WALKER, 0)},
    {"by-bottom-left", FOR_CORNERS, DRAWN(LAP_OF_WALKER, TRANSPOSE)},
    {"by-top-right-unspent", FOR_CORNER_BREAKS, DRAWN(LAP_TO_CORNER, 0)},
    {"by-bottom-left-unspent", FOR_CORNER_BREAKS, DRAWN(LAP_TO_CORNER, TRANSPOSE)},
    {"lap-from-top-left-lost", FOR_RACES, DRAWN(LAP_OF_HAZARD, 0)},
    {"lap-from-top-right-lost", FOR_RACES, DRAWN(LAP_OF_HAZARD, MIRROR_COLS)},
    {"lap-from-bottom-left-lost", FOR_RACES, DRAWN(LAP_OF_HAZARD, MIRROR_ROWS)},
    {"lap-from-bottom-right-lost", FOR_RACES, DRAWN(LAP_OF_HAZARD, HALF_TURN)},
    {"lap-from-top-left-won", FOR_RACES, DRAWN(LAP_OF_LATE_HAZARD, 0)},
    {"lap-from-top-right-won", FOR_RACES, DRAWN(LAP_OF_LATE_HAZARD, MIRROR_ROWS | TRANSPOSE)},
    {"lap-from-bottom-left-won", FOR_RACES, DRAWN(LAP_OF_LATE_HAZARD, MIRROR_COLS | TRANSPOSE)},
    {"lap-from-bottom-right-won", FOR_RACES, DRAWN(LAP_OF_LATE_HAZARD, HALF_TURN)},
    {"no-start", FOR_CROWDS, .recipe = {FULL, .crowd = CROWD_NONE}},
    {"most-starts", FOR_CROWDS, .recipe = {FULL, .crowd = CROWD_FULL}},
    {"solid", FOR_VARIANTS, .recipe = {FULL, .wall_percent = 100}},
    {"solid-row", FOR_VARIANTS, .recipe = {SIZED(1, MAX_SIDE), .wall_percent = 100}},
    {"widest", FOR_VARIANTS, .recipe = {SIZED(60, MAX_SIDE), .wall_percent = 10, WON}},
    {"tallest", FOR_VARIANTS, .recipe = {SIZED(MAX_SIDE, 60), .wall_percent = 10, WON}},
    {"empty", FOR_VARIANTS, .recipe = {FULL}},
    {"noise", FOR_VARIANTS, .recipe = {FULL, .wall_percent = 28, .value_noise = 30}},
    {"random-values", FOR_VALUES, .recipe = {FULL, .value_noise = 100}},
    {"every-key", FOR_KEYS, .recipe = {FULL, .crowd = CROWD_KEYS}},
    {"every-key-in-a-corridor", FOR_KEYS,
     .recipe = {FULL, .terrain = TERRAIN_CORRIDOR, .crowd = CROWD_KEYS}},
    {"planted-route", FOR_VARIANTS, .recipe = {FULL, .crowd = CROWD_KEYS, .planting = PLANT_ROUTE}},
    {"longest-answer", .recipe = {FULL, .terrain = TERRAIN_STAIRCASE}},
    {"most-sources", FOR_HAZARDS,
     .recipe = {.rows = MAX_SIDE, .cols = MAX_SIDE, .start_percent = 4, SWARM(100)}},
    {"last-source-decides", FOR_HAZARDS, .recipe = {FULL, LOST, .pen_percent = 99}},
    {"first-source-decides", FOR_HAZARDS,
     .recipe = {FULL, LOST, .pen_percent = 99, .orientation = MIRROR_ROWS}},
    {"open", FOR_BREAKS, .recipe = {FULL}},
    {"last-wall", FOR_BREAKS, .recipe = {FULL, .wall_percent = 12, .goal_barriers = 1}},
    {"last-wall-least-numbers",
     FOR_NUMBERS,
     {FULL, .wall_percent = 12, .goal_barriers = 1},
     .has_least_numbers = true},
    {"sealed-goal", FOR_BREAKS, .recipe = {FULL, .wall_percent = 8, .goal_barriers = 2}},
    {"late-race-won", FOR_HAZARDS, .recipe = {FULL, WON}},
    {"late-race-lost", FOR_HAZARDS, .recipe = {FULL, LOST, .orientation = HALF_TURN}},
    {"longest-race-lost", FOR_HAZARDS,
     .recipe = {FULL, .terrain = TERRAIN_STAIRCASE, .sources = SOURCES_RACING, .margin = -1}},
    {"front-top-left-won", FOR_ALL, DRAWN(FRONT_OF_WALKER, 0)},
    {"front-top-right-won", FOR_ALL, DRAWN(FRONT_OF_WALKER, MIRROR_COLS)},
    {"front-bottom-left-won", FOR_ALL, DRAWN(FRONT_OF_WALKER, MIRROR_ROWS)},
    {"front-bottom-right-won", FOR_ALL, DRAWN(FRONT_OF_WALKER, HALF_TURN)},
    {"hazard-front-top-left-lost", FOR_RACES, DRAWN(FRONT_OF_HAZARD, 0)},
    {"hazard-front-top-right-lost", FOR_RACES, DRAWN(FRONT_OF_HAZARD, MIRROR_COLS)},
    {"hazard-front-bottom-left-lost", FOR_RACES, DRAWN(FRONT_OF_HAZARD, MIRROR_ROWS)},
    {"hazard-front-bottom-right-lost", FOR_RACES, DRAWN(FRONT_OF_HAZARD, HALF_TURN)},
    {"widest-front", .recipe = {FULL, .terrain = TERRAIN_TREE, .start = START_CENTRE}},
    {"open-from-centre", FOR_HAZARDS, .recipe = {FULL, .start = START_CENTRE}},
    {"centre-to-top-left", FOR_HAZARDS,
     .recipe = {SIZED(300, 300), .start = START_CENTRE, .orientation = HALF_TURN}},
    {"centre-to-top-right", FOR_HAZARDS,
     .recipe = {SIZED(300, 300), .start = START_CENTRE, .orientation = MIRROR_ROWS}},
    {"centre-to-bottom-left", FOR_HAZARDS,
     .recipe = {SIZED(300, 300), .start = START_CENTRE, .orientation = MIRROR_COLS}},
    {"longest-corridor",
     .recipe = {FULL, .terrain = TERRAIN_CORRIDOR, WON, .orientation = TRANSPOSE}},
    {"two-full-size-cases",
     FOR_CASES,
     {FULL, .terrain = TERRAIN_SPIRAL, WON},
     .cases_after = 20,
     .twice = true},
    {"most-regions", FOR_UNKNOWN_RULES, .recipe = {FULL, .terrain = TERRAIN_CHECKERS}},
    {"falling-room", FOR_UNKNOWN_VALUES, .recipe = {SIZED(17, 17), .values_fall = true}},
    {"falling-corridor", FOR_UNKNOWN_VALUES,
     .recipe = {SIZED(201, 201), .terrain = TERRAIN_CORRIDOR, .values_fall = true}},
    {"falling-field", FOR_UNKNOWN_VALUES, .recipe = {FULL, .values_fall = true}},
};

static bool suits(const Format *format, const Extreme *extreme) {
    bool has_free_ends = format_has_free_ends(format);
    /* The drawn maps are about where a walker goes. */
    bool has_walker = format->answer_kind != ANSWER_REFERENCE || format->start;
    if (extreme->is_drawn && !has_walker) return false;

    switch (extreme->audience) {
    case FOR_FREE_ENDS: return has_free_ends;
    case FOR_DENS: return has_free_ends && format->goal;
    case FOR_RACES: return has_free_ends && format->source;
    case FOR_CORNERS: return !has_free_ends;
    case FOR_CORNER_BREAKS: return !has_free_ends && format->breaks.most;
    case FOR_HAZARDS: return format->source;
    case FOR_BREAKS: return format->breaks.most || format->jumps.most;
    case FOR_LAYERS: return format_has_layers(format);
    case FOR_VALUES: return format->has_values;
    case FOR_KEYS: return format->key_count;
    case FOR_CROWDS: return format_symbol(format, format->start)->count.most == MAX_CELLS;
    case FOR_UNKNOWN_RULES: return format->answer_kind == ANSWER_REFERENCE;
    case FOR_UNKNOWN_VALUES: return format->answer_kind == ANSWER_REFERENCE && format->has_values;
    case FOR_VARIANTS: return !format_is_classic(format);
    case FOR_NUMBERS: return format->number_count || format->parts.list_count;
    case FOR_CASES: return format->max_cases > 1;
    default: return true;
    }
}

/* NULL past the last. */
static const Extreme *extreme_at(const Format *format, int index) {
    for (int i = 0; i < COUNT_OF(EXTREMES); i++) {
        if (!suits(format, &EXTREMES[i])) continue;
        if (index == 0) return &EXTREMES[i];
        index--;
    }
    return NULL;
}

int extremes_count(const Format *format) {
    int count = 0;
    while (extreme_at(format, count)) count++;
    return count;
}

/* Where the recipe cannot keep the problem's promises, a generated map stands in: if possible, one
 * of its size. */
static void build_map(const Generator *generator, const Recipe *recipe, Rng *rng, Map *map) {
    if (recipe_build(generator->format, recipe, rng, map)) return;
    Generator sized = *generator;
    sized.size = recipe_size(recipe);
    if (!generate_map(&sized, SIZE_SMALL, rng, map)) generate_map(generator, SIZE_SMALL, rng, map);
}

/* Returns false if there is no room for the design, or it cannot be made legal. */
static bool draw_map(const Generator *generator, Design design, const Recipe *recipe, Rng *rng,
                     Map *map) {
    const Format *format = generator->format;
    int side = MIN_OF(recipe->rows, recipe->cols);
    if (side < DECISIVE_SIDE || !size_is_allowed(format, generator->cap, (Size){side, side, 1}))
        return false;

    map_reset(map, side, side, format->wall);
    memcpy(map->numbers, recipe->numbers, sizeof recipe->numbers);
    decisive_draw(format, design, recipe->orientation, map);
    return furnish(format, recipe, rng, map);
}

const char *extremes_build(const Format *format, SizeCap cap, int index, Input *input) {
    const Extreme *extreme = extreme_at(format, index);
    Generator generator = {.format = format, .cap = cap};
    Rng rng = rng_for(0, (uint64_t)index);

    /* Scale the recipe down to the cap, and put each named number at one of its limits. */
    Recipe recipe = extreme->recipe;
    recipe_resize(&recipe, size_clamp(format, cap, recipe_size(&recipe)));
    recipe.has_short_lists = extreme->has_least_numbers;
    for (int i = 0; i < format->number_count; i++) {
        Range range = format->numbers[i].range;
        recipe.numbers[i] = extreme->has_least_numbers ? range.least : range.most;
    }

    input->count = 1;
    if (extreme->is_drawn && draw_map(&generator, extreme->design, &recipe, &rng, input->maps))
        return extreme->name;
    build_map(&generator, &recipe, &rng, input->maps);

    /* Some extremes go on with small cases, or with the same map upside down. */
    while (input->count < MIN_OF(extreme->cases_after + 1, format->max_cases - extreme->twice))
        generate_map(&generator, SIZE_SMALL, &rng, input_append(input));
    if (extreme->twice) {
        recipe.orientation ^= MIRROR_ROWS;
        build_map(&generator, &recipe, &rng, input_append(input));
    }
    return extreme->name;
}
