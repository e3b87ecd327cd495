/* What a problem must have for a slip to be possible in it, and to show. */
#pragma once

#include "grid/format.h"

typedef uint64_t Traits;

/* The rules. */
#define HAS_BREAKS (1ULL << 0)
#define HAS_HAZARD (1ULL << 1)
#define HAS_DIAGONALS (1ULL << 2)
#define HAS_SLIDES (1ULL << 3)
#define HAS_KEYS (1ULL << 4)
#define HAS_MANY_KEYS (1ULL << 5)
#define HAS_ERRAND (1ULL << 6) /* things to collect before a goal */

/* The costs. */
#define HAS_QUEUE (1ULL << 7)      /* every move costs 1 */
#define HAS_COSTS (1ULL << 8)      /* not every move does */
#define HAS_MOVE_COSTS (1ULL << 9) /* what it costs to enter a cell depends on the way in */
#define HAS_TURNS (1ULL << 10)

/* The ends. */
#define HAS_MARKED_GOAL (1ULL << 11)
#define HAS_EXITS (1ULL << 12)
#define HAS_NO_EXITS (1ULL << 13)
#define HAS_WALLED_ENDS (1ULL << 14)
#define HAS_ONE_CELL (1ULL << 15)     /* the start is the goal on a map of one cell */
#define HAS_RIVAL_STARTS (1ULL << 16) /* the first start is not always the best */
#define HAS_JOINT_STARTS (1ULL << 17) /* they spread together over the whole map */
#define HAS_REPEATED_SEARCH (1ULL << 18)
#define HAS_ONE_SEARCH (1ULL << 19) /* else a later search may make up for a spoilt one */
#define HAS_ISLANDS (1ULL << 20)
#define HAS_EARLY_EXIT (1ULL << 21)   /* a queue search ends at a goal */
#define HAS_FIXED_TARGET (1ULL << 22) /* a cell has a cost to it, whenever the walker is there */

/* The answers. */
#define HAS_DIAMETER (1ULL << 23)
#define HAS_LENGTHS (1ULL << 24)    /* they depend on the best route, not just on there being one */
#define HAS_ORDER (1ULL << 25)      /* they depend on how soon a cell is reached */
#define HAS_NUMBER (1ULL << 26)     /* each is one such length */
#define HAS_ANY_LENGTH (1ULL << 27) /* each is a length, of the best route or of any */
#define HAS_CELL_COUNT (1ULL << 28)
#define HAS_NO_ROUTE (1ULL << 29)
#define HAS_UNREACHED_CELLS (1ULL << 30)
#define HAS_BYTE_ANSWERS (1ULL << 31)   /* some are too great for a byte */
#define HAS_SHORT_ANSWERS (1ULL << 32)  /* some are too great for 16 bits */
#define HAS_EVERY_DISTANCE (1ULL << 33) /* they depend on the distance of each cell */

/* The maps. */
#define HAS_CASES (1ULL << 34)
#define HAS_OBLONGS (1ULL << 35)
#define HAS_TWO_SIZES (1ULL << 36) /* a header gives the height and the width */
#define HAS_WIDE_FRONTS (1ULL << 37)

Traits traits_of(const Format *format);

/* A large answer: some map has about this one, and few have a greater one. */
long traits_great_answer(const Format *format);
