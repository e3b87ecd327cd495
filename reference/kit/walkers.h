/* Routes, counted by walking all of them at once: at each step, every walker splits into one for
 * each move that is open. */
#pragma once

#include "reference/kit/naive.h"

/* Whether the step from one cell to a neighbour on the map is allowed. */
typedef bool NaiveStep(Sheet ground, Spot from, Spot to);

/* For ground that is 1 on each obstacle. */
NaiveStep naive_avoids_obstacles;

/* The routes by the problem's moves from the top left cell to the bottom right one. No route may
 * come back to a cell. Without a modulus, which is then 0, counts stop growing at 2^50. */
long naive_count_routes(Naive *naive, Sheet ground, NaiveStep *allows, long modulus);
