/* Tells the engine what branch coverage cannot: a search's branches are all taken within a few
 * maps, but its maps go on differing. */
#pragma once

#include "grid/map.h"

/* Reports the size, answer, detour, race margin and so on of each map. */
void feedback_shape(const Format *format, const Input *input);

/* Reports the COVERAGE_BYTES counters of a user's program as if they were the harness's own. */
void feedback_coverage(const unsigned char *counters);
