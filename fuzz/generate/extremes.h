/* The inputs at a problem's limits, which random maps all but never hit. They are the same in every
 * campaign and every export, and are listed cheapest first. */
#pragma once

#include "fuzz/generate/size.h"

int extremes_count(const Format *format);

/* Builds number `index`, scaled down to the cap; returns its name. */
const char *extremes_build(const Format *format, SizeCap cap, int index, Input *input);
