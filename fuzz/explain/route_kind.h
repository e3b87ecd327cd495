/* Finds the one thing that the best routes of all maps on which a subject fails have in common. */
#pragma once

#include "fuzz/explain/location.h"
#include "fuzz/run/judge.h"

/* The first step of the map's best route that is of that kind. It has no text if there is no such
 * kind, or if the subject often fails in other ways. */
Location route_kind_locate(Judge *judge, Budget budget, const Map *map);
