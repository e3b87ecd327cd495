/* The minimizer's tactics for the lists of map number `index`. Each returns whether it helped. */
#pragma once

#include "fuzz/minimize/shrinker.h"

/* Drops ever shorter runs of items. */
bool list_tactics_drop(Shrinker *shrinker, Input *input, int index);

/* Lowers the entries of short lists, by ever smaller steps. */
bool list_tactics_lower(Shrinker *shrinker, Input *input, int index);
