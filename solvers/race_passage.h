#pragma once

#include "solvers/front.h"

/* Ground bytes of the race: a closed cell is a wall or has been reached. */
enum { CLOSED = 0, FREE = 0x01, FREE_EXIT = 0x11 };

/* Advances a front of 1 to 64 entries for as long as each has exactly one way on, and that is not
 * an exit. The number of entries stays the same. Returns the ticks that passed. */
int gridfuzz_race_passage(Front *front, uint8_t *ground, int width);
