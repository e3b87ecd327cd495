/* Small random changes that keep an input legal and within the cap. */
#pragma once

#include "fuzz/generate/generate.h"

/* Changes one cell or one named number, or swaps two neighbours. */
void mutate_cell(const Format *format, Map *map, Rng *rng);

/* One change of any kind: cells, lines, orientation, size or cases. Seldom, it changes nothing. */
void mutate_input(const Generator *generator, Input *input, Rng *rng);

/* A change that a shortcut may overlook: fewer walls or sources, or a few more that matter. */
void mutate_leaner(const Format *format, Input *input, Rng *rng);
