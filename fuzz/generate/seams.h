/* Where words, vectors and tiles begin and end. Code that works on many cells at once goes wrong at
 * those lengths and places, so maps are given those sizes, and structure along those lines. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* A length from 1 to `most`: if there is room, one within 1 of a small multiple of 8, 16, 32 and so
 * on. */
int seam_length(int most, Rng *rng);

/* Half of the time such a length, and else any. */
int seam_or_any_length(int most, Rng *rng);

/* A place from `first` to `last`: at an end, at a seam counted from an end or from `anchor`, level
 * with `anchor`, or anywhere. */
int seam_place(int first, int last, int anchor, Rng *rng);

/* A cell whose row and column are such places, for the cell `anchor`. */
int seam_cell(const Map *map, int anchor, Rng *rng);
