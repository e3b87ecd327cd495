/* Inputs like a failing one. A fault that is rare among all maps is common among these. */
#pragma once

#include "grid/map.h"

/* Only an input of up to this many cells is small enough to have many neighbours tried. */
enum { NEAR_CELLS = 400 };

/* This many neighbours come first. They are the nearest, and are not turned or mirrored. */
enum { NEAREST = 80 };

/* Makes neighbour number `index`, the same in every run. It may be illegal, or the input itself. */
void near_input(const Format *format, const Input *input, int index, Input *near);
