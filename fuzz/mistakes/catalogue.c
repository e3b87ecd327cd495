/* The slips of technique. They are the only mistakes that are written by hand. */
#include "fuzz/mistakes/listing.h"
#include "fuzz/mistakes/traits.h"
#include "grid/memory.h"

typedef struct {
    Slip slip;
    const char *name;
    Traits needs; /* all of which a problem must have */
    const char *wrong, *fix;
} Entry;

static const Entry CATALOGUE[] = {
    {SLIP_MUST_BREAK, "must-break", HAS_BREAKS, "Only routes that break a wall are counted.",
     "A route need not break any wall."},
    {SLIP_PREFERS_UNBROKEN, "prefers-unbroken", HAS_BREAKS | HAS_LENGTHS,
     "A route without a break is taken even when breaking is shorter.",
     "The shortest route counts, with a break or without."},
    {SLIP_ONE_BREAK_IN_ALL, "one-break-in-all", HAS_BREAKS,
     "The first wall that the search meets uses up the break for every route.",
     "Each route must have its own count of breaks."},
    {SLIP_BREAK_FORGOTTEN, "break-forgotten", HAS_BREAKS,
     "The break comes back as soon as the walker is on open ground.",
     "A route's count of breaks must go with it on every step."},
    {SLIP_THICK_WALLS, "thick-walls", HAS_BREAKS, "One break tunnels through adjoining walls.",
     "Each wall that is entered takes a break."},
    {SLIP_STRAIGHT_THROUGH, "straight-through", HAS_BREAKS,
     "A wall is only ever jumped in a straight line.",
     "A broken wall is a cell, which can be left on any side."},
    {SLIP_CANNOT_LEAVE, "cannot-leave", HAS_HAZARD,
     "The walker is lost when the hazard reaches the cell he is leaving.",
     "Only the cell that he enters must be safe."},
    {SLIP_ONE_SPREAD_A_TICK, "one-spread-a-tick", HAS_HAZARD,
     "Only one cell of the hazard spreads in each tick.",
     "The hazard's whole front spreads in each tick."},
    {SLIP_SPREAD_IN_PLACE, "spread-in-place", HAS_HAZARD,
     "Cells that the hazard has just reached spread again in the same scan.",
     "A cell must not spread before the tick after it is reached."},
    {SLIP_FIRST_SOURCE, "first-source-only", HAS_HAZARD, "Only the first source spreads.",
     "Every source spreads."},
    {SLIP_LAST_SOURCE, "last-source-only", HAS_HAZARD, "Only the last source spreads.",
     "Every source spreads."},
    {SLIP_SOURCES_IN_TURN, "sources-in-turn", HAS_HAZARD,
     "Sources spread one after another, and the first to claim a cell keeps it.",
     "All sources spread at once, so a cell gets the earliest of their times."},
    {SLIP_SOURCE_OVERWRITTEN, "source-overwritten", HAS_HAZARD,
     "A source's time of 0 reads as unvisited, and gets a later time.",
     "A time of 0 must be told apart from \"not reached\"."},
    {SLIP_UNREACHED_IS_ZERO, "unreached-is-zero", HAS_HAZARD,
     "A cell that the hazard never reaches counts as reached at time 0.",
     "Such a cell is safe for ever."},
    {SLIP_LAST_CELL_UNSET, "last-cell-unset", HAS_HAZARD,
     "The bottom right cell is never initialized, so neither hazard nor walker can enter it.",
     "The last cell must begin like any other."},
    {SLIP_NEEDS_A_SOURCE, "needs-a-source", HAS_HAZARD, "A map without a source has no route.",
     "The walker goes on even where nothing spreads."},
    {SLIP_STEPS_ON_SOURCE, "steps-on-source", HAS_HAZARD | HAS_EXITS,
     "The walker may step onto a source.", "A source is unsafe from the beginning."},
    {SLIP_STALE_QUEUE, "stale-queue", HAS_CASES | HAS_EARLY_EXIT | HAS_ONE_SEARCH,
     "Entries left in the queue by an early exit join the next case.",
     "Each case must begin with an empty queue."},
    {SLIP_STALE_VISITED, "stale-visited", HAS_CASES | HAS_ONE_SEARCH,
     "Visited marks survive into the next case.", "Each case must begin with no cell visited."},
    {SLIP_STALE_HAZARD, "stale-hazard", HAS_CASES | HAS_HAZARD,
     "The hazard's times survive into the next case.",
     "Each case must begin with only its own sources reached."},
    {SLIP_STALE_SOURCES, "stale-sources", HAS_CASES | HAS_HAZARD,
     "Sources of earlier cases spread too.", "Each case has only its own sources."},
    {SLIP_STALE_ANSWER, "stale-answer", HAS_CASES | HAS_NO_ROUTE,
     "A case with no route repeats the previous answer.",
     "Each case must begin without an answer."},
    {SLIP_DEPTH_FIRST, "depth-first", HAS_ORDER | HAS_QUEUE,
     "The search takes its newest entry first, as from a stack, and keeps the first way to a cell.",
     "Cells must be reached in order of distance, as from a queue."},
    {SLIP_RECURSIVE_SEARCH, "recursive-search", HAS_ORDER | HAS_QUEUE,
     "The search goes depth first, and never returns to a cell by a shorter way.",
     "Cells must be reached in order of distance, as from a queue."},
    {SLIP_CACHED_RECURSION, "cached-recursion", HAS_LENGTHS | HAS_ONE_SEARCH | HAS_FIXED_TARGET,
     "A depth-first search keeps each cell's result for good, though it was found while other "
     "cells were shut or unfinished.",
     "A cell's distance is final only if cells are finished in order of distance, as from a queue "
     "or a heap."},
    {SLIP_TWO_SWEEPS, "two-sweeps", HAS_DIAMETER,
     "It searches only from the cell that is furthest from the first of each region.",
     "That is right only for a tree. Where routes form rings, the greatest distance may begin at "
     "any cell."},
    {SLIP_HEADER_SWAPPED, "header-swapped", HAS_TWO_SIZES,
     "Width and height are read the wrong way round.",
     "The two sizes come in the order that the problem gives."},
    {SLIP_ROW_AGAINST_WIDTH, "row-against-width", HAS_OBLONGS,
     "A row is checked against the width.",
     "Rows go up to the height, even where that is more than the width."},
    {SLIP_COLUMN_AGAINST_HEIGHT, "column-against-height", HAS_OBLONGS,
     "A column is checked against the height.",
     "Columns go up to the width, even where that is more than the height."},
    {SLIP_ROWS_WRAP, "rows-wrap", HAS_NO_EXITS,
     "A step off one end of a row lands in the next row.",
     "A step off either end of a row leaves the map."},
    {SLIP_NEGATIVE_INDEX, "negative-index", HAS_NO_EXITS,
     "A step before the first row or column lands in the last, as index -1 does in Python.",
     "A step before the first row or column leaves the map."},
    {SLIP_SIZE_REREAD, "size-reread", HAS_LENGTHS | HAS_QUEUE,
     "A tick lasts while its count is below the queue's size, which changes meanwhile.",
     "A tick must take exactly the entries that were in the queue when it began."},
    {SLIP_INFINITY_OF_SIZE, "infinity-of-size", HAS_ONE_CELL | HAS_CELL_COUNT,
     "An answer of rows x columns is taken for infinity.",
     "A route may have every cell of the map."},
    {SLIP_SMALL_INFINITY, "small-infinity", HAS_ANY_LENGTH,
     "Answers from some number on are taken for infinity.",
     "Infinity must be above the greatest possible answer."},
    {SLIP_BYTE_DISTANCE, "byte-distance", HAS_BYTE_ANSWERS, "Distances are kept in 8 bits.",
     "A distance can be above 255."},
    {SLIP_SHORT_DISTANCE, "short-distance", HAS_SHORT_ANSWERS, "Distances are kept in 16 bits.",
     "A distance can be above 32,767."},
    {SLIP_SHORT_QUEUE, "short-queue", HAS_WIDE_FRONTS,
     "A wide front fills a circular queue, which then looks empty.",
     "A queue needs room for every state."},
    {SLIP_DROPPING_QUEUE, "dropping-queue", HAS_WIDE_FRONTS | HAS_ONE_SEARCH,
     "A wide front fills the queue, which then drops what is added.",
     "A queue needs room for every state."},
    {SLIP_SHORT_SOURCE_LIST, "short-source-list", HAS_HAZARD,
     "Only the first sources spread, as from a list that is too short.",
     "Nearly every cell may be a source."},
    {SLIP_NO_SQUEEZE, "no-squeeze", HAS_DIAGONALS, "A diagonal move between two walls is refused.",
     "Only the cell that a move enters must be open."},
    {SLIP_GOAL_IN_PASSING, "goal-in-passing", HAS_SLIDES | HAS_MARKED_GOAL,
     "Sliding over the goal counts as reaching it.", "The goal counts only where a move stops."},
    {SLIP_KEYS_IN_ALL, "keys-in-all", HAS_KEYS, "What one route picks up counts for every route.",
     "Each route must have its own set of things carried."},
    {SLIP_LATEST_KEY_ONLY, "latest-key-only", HAS_MANY_KEYS,
     "Picking up a key drops the earlier ones.", "A key is kept for good."},
    {SLIP_KEY_TOGGLED, "key-toggled", HAS_MANY_KEYS,
     "Entering a key's cell again takes the key away.",
     "A key that is carried already changes nothing."},
    {SLIP_GOAL_IS_LOCKED, "goal-is-locked", HAS_ERRAND,
     "The goal cannot be crossed on the way to pick something up.",
     "Until then, the goal is open ground."},
    {SLIP_PLAIN_QUEUE, "plain-queue", HAS_COSTS,
     "The first way to a cell is kept, as with a plain queue, though moves differ in cost.",
     "A cell must get the cost of its cheapest way, as from a heap, or a deque for costs of 0 and "
     "1."},
    {SLIP_MARKS_ON_PUSH, "marks-on-push", HAS_MOVE_COSTS,
     "A cell is marked when it enters the heap, so a cheaper way to it is refused.",
     "A cell's cost is final only when it is the cheapest of all that wait."},
    {SLIP_FIRST_TURN_COUNTS, "first-turn-counts", HAS_TURNS,
     "The walker starts facing one way, so his first move may count as a turn.",
     "The first move is no turn, in whatever direction."},
    {SLIP_STARTS_IN_TURN, "starts-in-turn", HAS_JOINT_STARTS,
     "Starts spread one after another, and the first to claim a cell keeps it.",
     "All starts spread at once, so a cell gets the least of their distances."},
    {SLIP_START_UNMARKED, "start-unmarked", HAS_EVERY_DISTANCE | HAS_QUEUE,
     "The search comes back to a start, and gives it a distance.",
     "A start counts as visited from the outset, at distance 0."},
    {SLIP_VISITED_KEPT, "visited-kept", HAS_REPEATED_SEARCH,
     "Visited marks survive from one search of a map into the next.",
     "Each search must begin with no cell visited."},
    {SLIP_WALLED_START, "walled-start", HAS_WALLED_ENDS, "The walker sets out even from a wall.",
     "A wall on the first cell leaves no route."},
    {SLIP_DIAGONAL_ISLANDS, "diagonal-islands", HAS_ISLANDS,
     "Land that touches only at a corner counts as one island.",
     "Cells belong to one island only across their four sides."},
    {SLIP_UNREACHED_OVERLOOKED, "unreached-overlooked", HAS_UNREACHED_CELLS,
     "A cell that is never reached counts as reached at once.",
     "A cell that is not reached must be told apart from one at distance 0."},
    {SLIP_NO_ROUTE_AS_NUMBER, "no-route-as-number", HAS_NO_ROUTE | HAS_NUMBER,
     "Where there is no route, it prints 0 or its infinity.",
     "A map without a route has an answer of its own."},
};

/* The limit that a careless program might have; 0 for a slip without one. */
static int typical_amount(const Format *format, Slip slip) {
    bool has_small_maps = format_longest_side(format) <= 256;
    switch (slip) {
    case SLIP_SMALL_INFINITY: {
        int nines = has_small_maps ? 999 : 9999;
        long great = traits_great_answer(format);
        return great >= nines ? nines : (int)great / 2 + 1;
    }
    case SLIP_SHORT_QUEUE:
    case SLIP_DROPPING_QUEUE: return has_small_maps ? 64 : 256;
    case SLIP_SHORT_SOURCE_LIST: return 100;
    default: return 0;
    }
}

void list_slips(Listing *listing) {
    Traits traits = traits_of(listing->format);
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++) {
        const Entry *entry = &CATALOGUE[i];
        if (entry->needs & ~traits) continue;

        listing_rule(listing, "%s", entry->fix);
        listing->draft.slips[entry->slip] = true;
        listing->draft.amount = typical_amount(listing->format, entry->slip);
        listing_add(listing, entry->name, "%s", entry->wrong);
    }
}
