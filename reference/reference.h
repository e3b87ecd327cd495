/* The naive references. Each redraws the whole map once a minute, exactly as the rules say, and
 * costs cells x minutes. They take legal maps and return the answer or NO_ROUTE. */
#pragma once

#include "reference/timeline.h"

/* `timeline` may be NULL. Otherwise it must be reset for the map, and is filled in. */
typedef int Reference(const Map *map, Timeline *timeline);

Reference reference_flood, reference_wallbreak, reference_fire;
