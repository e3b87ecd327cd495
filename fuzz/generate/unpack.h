/* Reads any bytes as some legal input, for engines that change bytes, not maps. */
#pragma once

#include "grid/map.h"

/* Legal text is read as it stands. Of other bytes, the first few give the width and the markers'
 * places, and each of the rest one cell. */
void unpack_input(const Format *format, const char *bytes, size_t length, Input *input);
