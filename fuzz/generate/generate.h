/* Random hard maps, in named families. The same Rng state gives the same maps on every machine. */
#pragma once

#include "fuzz/generate/recipe.h"
#include "fuzz/generate/size.h"

typedef struct {
    const char *name, *summary;
    int weight; /* in the default mix */
    bool is_strip;
    void (*adjust)(const Format *format, Recipe *recipe, Rng *rng);
} Family;

extern const Family FAMILIES[];
extern const int FAMILY_COUNT;

/* NULL if there is none. */
const Family *family_named(const char *name);

typedef struct {
    const Format *format;
    SizeCap cap;
    const Family *family; /* NULL: the default mix */
    Size size;            /* zero: any */
} Generator;

/* The default mix of sizes. */
SizeClass generate_size_class(Rng *rng);

/* Returns false, and leaves an illegal map, if it finds none that keeps the problem's promises. */
bool generate_map(const Generator *generator, SizeClass size_class, Rng *rng, Map *map);

/* An input of `cases` maps, or as many as the format and INPUT_CELL_BUDGET allow. Maps after the
 * first may be of a smaller class, since a large map before a small one exposes stale state. It
 * fails as generate_map does. */
bool generate_input(const Generator *generator, SizeClass size_class, int cases, Rng *rng,
                    Input *input);
