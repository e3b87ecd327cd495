/* Builds one legal map from a description that fits any format. A field that means nothing for a
 * format, such as sources where nothing spreads, is ignored. */
#pragma once

#include "fuzz/generate/plant.h"
#include "fuzz/generate/size.h"
#include "fuzz/generate/terrain.h"

typedef enum {
    START_FAR, /* as far from the goal as `start_percent` says */
    START_CENTRE,
    START_ANYWHERE
} StartPlace;

typedef enum {
    SOURCES_NONE,
    SOURCES_RACING,   /* one, `margin` ticks further from the goal than the walker */
    SOURCES_ON_EDGE,  /* one on the border, anywhere at most that far from the goal */
    SOURCES_SWARM,    /* a racing one, and `source_percent` of the cells behind the walker */
    SOURCES_SCATTERED /* one anywhere, and `source_percent` of all cells */
} SourcePlan;

/* How many cells get each symbol that may stand several times: starts, goals, keys and doors. */
typedef enum {
    CROWD_FEWEST, /* one start and one goal, and else as few as are legal */
    CROWD_RANDOM,
    CROWD_KEYS, /* every key, and doors only as needed */
    CROWD_FULL, /* starts on all open ground but one cell */
    CROWD_NONE  /* no start, if that is legal */
} Crowd;

typedef struct {
    int rows, cols; /* at least as many cells as the format has markers */
    Terrain terrain;
    int wall_percent, hole_percent; /* cells made walls, then cells made open, after drawing */
    int barriers;                   /* parallel walls right across, anywhere */
    int goal_barriers;              /* diagonal ones, right before the bottom right corner */
    bool open_border;               /* for a goal outside: no frame of walls */
    int extra_exits;                /* in that frame */
    bool goal_anywhere;             /* else it is as near the bottom right corner as can be */
    StartPlace start;
    int start_percent; /* of the greatest distance */
    SourcePlan sources;
    int margin; /* the walker wins the race if this is above 0 */
    int source_percent;
    int pen_percent; /* of the rows: filled with sources, and walled off from all the rest */
    int enclosures;  /* bands of walls or sources, drawn last */
    int numbers[MAX_NUMBERS]; /* each is brought within its bounds */
    int orientation;          /* of the content; the size stays rows x cols */
    int layers;               /* 0 counts as 1; each is built like a flat map */
    Crowd crowd;
    int value_span;    /* how far above the least the values go; 0 for as far as they may */
    int value_noise;   /* percent of that span by which open ground rises, and walls fall */
    bool values_fall;  /* by 1 with each step from the first cell, but for some noise */
    bool may_wall_end; /* where that is legal, the corners are left as the terrain has them */
    Planting planting; /* it replaces the terrain */
    int loose_percent; /* of the terrain stays even so */
    bool is_tight; /* the limits that the map names are what its best route needs, or one less */
    bool has_short_lists; /* else each is as long as it can be */
    int spare_items;      /* the most that a short list has beyond what it must */
} Recipe;

static inline Size recipe_size(const Recipe *recipe) {
    return (Size){recipe->rows, recipe->cols, recipe->layers};
}

static inline void recipe_resize(Recipe *recipe, Size size) {
    recipe->rows = size.rows;
    recipe->cols = size.cols;
    recipe->layers = size.layers;
}

/* Barriers are counted for a walker with one break: he finds one more for each further break.
 * Returns false if the map could not be made legal. */
bool recipe_build(const Format *format, const Recipe *recipe, Rng *rng, Map *map);
