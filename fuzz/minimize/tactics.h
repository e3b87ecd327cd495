/* Shrinking by deletion, biggest steps first. */
#pragma once

#include "fuzz/minimize/shrinker.h"

/* Applies the tactics to a failing input until none helps. Returns whether that point was reached
 * with every deletion tried. */
bool tactics_shrink(Shrinker *shrinker, Input *input);
