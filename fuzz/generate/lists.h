/* Makes and changes the lists of a map. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* Replaces each list with a random one that has up to `spare_items` more than it must. With
 * MAX_ITEMS, each is as long as it can be. */
void lists_draw(const Format *format, int spare_items, Rng *rng, Map *map);

/* Orders what must be in order, and drops the items that break a promise. */
void lists_conform(const Format *format, Map *map);

/* Does what lists_conform does, and adds items to the lists that are then too short. */
void lists_legalize(const Format *format, Rng *rng, Map *map);

/* Adds, drops, moves or changes one item. */
void lists_mutate(const Format *format, Rng *rng, Map *map);

/* Moves the coordinates as the cells move when `count` lines are inserted before line `first`, or
 * are deleted from there on if it is negative. An item on a deleted line goes with it. */
void lists_shift(const Format *format, Map *map, Axis axis, int first, int count);

/* Mirrors the coordinates along the axis. */
void lists_mirror(const Format *format, Map *map, Axis axis);

/* Exchanges each item's rows with its columns. */
void lists_transpose(const Format *format, Map *map);
