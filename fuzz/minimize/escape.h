/* Ways out of a local minimum, where no deletion helps but a different, smaller map fails too. Each
 * spends at most `seconds` of runs. */
#pragma once

#include "fuzz/minimize/shrinker.h"

/* Runs ever larger maps, up to the size of the best, while whole sizes fit. Returns whether no
 * smaller map is left. */
bool escape_by_sweep(Shrinker *shrinker, double seconds);

/* Whether the maps that a sweep has yet to run would fit. */
bool escape_can_sweep_all(const Shrinker *shrinker, double seconds);

/* Looks for other failures to shrink, among fresh maps and among variations of the best. Returns
 * early, and true, once the best has fewer cells. */
bool escape_by_restarts(Shrinker *shrinker, double seconds);
