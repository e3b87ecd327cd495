/* The maps that the solvers are measured on. */
#pragma once

#include "fuzz/generate/recipe.h"

typedef struct {
    const char *name;
    Recipe recipe;
    bool unsolvable;
    bool is_standard; /* counts towards the mean; the others are built to defeat a shortcut */
} Shape;

extern const Shape SHAPES[];
extern const int SHAPE_COUNT;

/* What else varies among the maps of one shape. */
typedef struct {
    const char *name;
    SourcePlan sources;
    bool has_many_exits; /* then the walker starts in the centre, far from all of them */
    int breaks;
} Variant;

/* Those that mean something for the format. Every shape is measured in the first. */
int shape_variants(const Format *format, const Variant **variants);

/* Draws square maps until one is solvable or not, as the shape says, and keeps the walker busy for
 * at least a third of a side. */
void shape_build(const Format *format, const Shape *shape, const Variant *variant, int side,
                 Rng *rng, Map *map);
