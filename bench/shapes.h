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

typedef enum { NO_SOURCE, ONE_SOURCE, MANY_SOURCES, SOURCE_VARIANTS } SourceVariant;

/* Draws square maps until one is solvable or not, as the shape says, and keeps the walker busy for
 * at least a third of a side. */
void shape_build(const Format *format, const Shape *shape, SourceVariant sources, int side,
                 Rng *rng, Map *map);
