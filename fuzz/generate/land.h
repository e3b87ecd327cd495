/* Keeps a format's promises about its islands. */
#pragma once

#include "fuzz/generate/rng.h"
#include "grid/map.h"

/* Sinks or raises islands until their number is legal, sinks land beyond its count, and fills any
 * forbidden lake. It gives up on a map without room for them. */
void land_legalize(const Format *format, Map *map, Rng *rng);
