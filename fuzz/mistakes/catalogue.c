#include "fuzz/mistakes/catalogue.h"

#include "grid/memory.h"

#include <string.h>

static bool any(const Format *format) {
    (void)format;
    return true;
}

static bool breaks(const Format *format) {
    return format->breaks;
}

static bool many_breaks(const Format *format) {
    return format->breaks > 1;
}

static bool counted_breaks(const Format *format) {
    return format->breaks > 1 && format->breaks_number;
}

static bool one_cell(const Format *format) {
    return !format->start && format->goal_kind == GOAL_LAST_CELL && format->min_side == 1;
}

/* The slip changes only the length of a route, which some problems leave free. */
static bool lengths(const Format *format) {
    return format->answer_kind != ANSWER_ANY_ROUTE;
}

static bool shortest_with_breaks(const Format *format) {
    return format->breaks && lengths(format);
}

static bool long_routes(const Format *format) {
    return format->max_side >= 50;
}

static bool byte_lengths(const Format *format) {
    return format->max_side >= 25 && lengths(format);
}

static bool hazards(const Format *format) {
    return format->source;
}

static bool dens(const Format *format) {
    return format->source && format->goal;
}

static bool exits(const Format *format) {
    return format->goal_kind == GOAL_OUTSIDE;
}

static bool burning_exits(const Format *format) {
    return exits(format) && hazards(format);
}

static bool stays_inside(const Format *format) {
    return !exits(format);
}

static bool cases(const Format *format) {
    return format->max_cases > 1;
}

static bool hazard_cases(const Format *format) {
    return cases(format) && hazards(format);
}

static bool large(const Format *format) {
    return format->max_side > 256 && lengths(format);
}

static const Mistake CATALOGUE[] = {
    {SLIP_SHARED_VISITED, "shared-visited", breaks,
     "One visited mark serves both \"wall broken\" and \"not yet\".",
     "Keep a visited mark for each of the two states."},
    {SLIP_MUST_BREAK, "must-break", breaks, "Only paths that break a wall are counted.",
     "Take the better of the paths with and without a break."},
    {SLIP_PREFERS_UNBROKEN, "prefers-unbroken", shortest_with_breaks,
     "A path without a break is taken even when breaking is shorter.",
     "Answer with whichever state reaches the goal first."},
    {SLIP_ONE_BREAK_IN_ALL, "one-break-in-all", breaks,
     "The first wall that the search meets uses up the break for every path.",
     "Store \"broken\" in each queue entry, not in one variable."},
    {SLIP_BREAK_FORGOTTEN, "break-forgotten", breaks,
     "The break comes back as soon as the walker is on open ground.",
     "Pass the \"broken\" flag on with every step."},
    {SLIP_TWO_BREAKS, "two-breaks", breaks, "One wall too many may be broken.",
     "Enter a wall only while fewer are broken than is allowed."},
    {SLIP_ONE_BREAK_ONLY, "one-break-only", many_breaks, "Only one wall is ever broken.",
     "Keep a count of broken walls, and compare it with the number allowed."},
    {SLIP_ONE_BREAK_SHORT, "one-break-short", many_breaks,
     "One wall fewer than is allowed may be broken.",
     "Enter a wall as long as the count before it is below the number allowed."},
    {SLIP_BROKEN_AS_FLAG, "broken-as-flag", many_breaks,
     "The visited marks only tell whether some wall is broken, not how many.",
     "Keep a visited mark for each count of broken walls."},
    {SLIP_LAST_LAYER_LOST, "last-layer-lost", counted_breaks,
     "The greatest count of broken walls does not fit the visited marks.",
     "Counts run from 0, so make room for one more than the greatest."},
    {SLIP_THICK_WALLS, "thick-walls", breaks, "One break tunnels through adjoining walls.",
     "From a broken wall, step only onto open cells."},
    {SLIP_STRAIGHT_THROUGH, "straight-through", breaks,
     "A wall is only ever jumped in a straight line.",
     "Treat the broken wall as a cell, which can be left on any side."},
    {SLIP_SINGLE_CELL, "single-cell", one_cell, "The start is never seen to be the goal.",
     "Test for the goal when a cell leaves the queue, so that 1x1 gives 1."},
    {SLIP_HAZARD_LATE, "hazard-late", hazards,
     "The walker may enter a cell in the same tick as the hazard.",
     "Spread the hazard first, or enter only strictly before it."},
    {SLIP_HAZARD_EARLY, "hazard-early", hazards, "The hazard runs one tick ahead of time.",
     "Start the sources and the walker on the same clock."},
    {SLIP_CANNOT_LEAVE, "cannot-leave", hazards,
     "The walker is lost when the hazard reaches the cell he is leaving.",
     "Check only the cell that he enters."},
    {SLIP_ONE_SPREAD_A_TICK, "one-spread-a-tick", hazards,
     "Only one cell of the hazard spreads in each tick.",
     "In each tick, take the hazard's whole front from the queue."},
    {SLIP_SPREAD_IN_PLACE, "spread-in-place", hazards,
     "Cells that the hazard has just reached spread again in the same scan.",
     "Spread from a copy of the map, or from a queue."},
    {SLIP_FIRST_SOURCE, "first-source-only", hazards, "Only the first source spreads.",
     "Put every source in the queue."},
    {SLIP_LAST_SOURCE, "last-source-only", hazards, "Only the last source spreads.",
     "Keep a list of sources, not one position."},
    {SLIP_SOURCES_IN_TURN, "sources-in-turn", hazards,
     "Sources spread one after another, and the first to claim a cell keeps it.",
     "Start one search from all sources at once."},
    {SLIP_SOURCE_OVERWRITTEN, "source-overwritten", hazards,
     "A source's time of 0 reads as unvisited, and gets a later time.",
     "Mark unvisited cells with -1."},
    {SLIP_UNREACHED_IS_ZERO, "unreached-is-zero", hazards,
     "A cell that the hazard never reaches counts as reached at time 0.",
     "Give such cells an infinite time."},
    {SLIP_LAST_CELL_UNSET, "last-cell-unset", hazards,
     "The bottom right cell is never initialized, so neither hazard nor walker can enter it.",
     "A fill stops before the end that it is given: give it the place after the last cell."},
    {SLIP_NEEDS_A_SOURCE, "needs-a-source", hazards, "A map without a source has no route.",
     "Keep the walker going when the hazard's queue is empty."},
    {SLIP_HAZARD_THROUGH_WALLS, "hazard-through-walls", hazards,
     "The hazard spreads through walls.", "Stop the hazard at walls too."},
    {SLIP_GOAL_FLOODS, "goal-floods", dens, "The hazard enters the goal.",
     "Treat the goal as a wall for the hazard."},
    {SLIP_STEPS_ON_SOURCE, "steps-on-source", burning_exits, "The walker may step onto a source.",
     "Tell a time of 0 apart from \"never reached\"."},
    {SLIP_START_ON_BORDER, "start-on-border", exits,
     "A start on the border is not seen as a way out.",
     "Test for the border when a cell leaves the queue."},
    {SLIP_NO_BOTTOM_EXIT, "no-bottom-exit", exits, "The bottom edge is not a way out.",
     "Compare the row with height - 1 as well as with 0."},
    {SLIP_NO_RIGHT_EXIT, "no-right-exit", exits, "The right edge is not a way out.",
     "Compare the column with width - 1 as well as with 0."},
    {SLIP_STALE_QUEUE, "stale-queue", cases,
     "Entries left in the queue by an early exit join the next case.",
     "Empty the queue at the start of each case."},
    {SLIP_STALE_VISITED, "stale-visited", cases, "Visited marks survive into the next case.",
     "Clear the visited marks at the start of each case."},
    {SLIP_STALE_HAZARD, "stale-hazard", hazard_cases,
     "The hazard's times survive into the next case.",
     "Clear the hazard's times at the start of each case."},
    {SLIP_STALE_SOURCES, "stale-sources", hazard_cases,
     "Sources of earlier cases stay in the list.",
     "Empty the list of sources at the start of each case."},
    {SLIP_STALE_ANSWER, "stale-answer", cases, "A case with no route repeats the previous answer.",
     "Reset the answer at the start of each case."},
    {SLIP_ONE_SHORT, "one-short", lengths, "Every answer is one too small.",
     "Count the last step, or both ends where cells are counted."},
    {SLIP_DEPTH_FIRST, "depth-first", lengths,
     "The search is depth first and takes the first path found.",
     "Use a queue, so that cells are reached in order of distance."},
    {SLIP_RECURSIVE_SEARCH, "recursive-search", lengths,
     "The search recurses, depth first, and never returns to a cell by a shorter path.",
     "Use a queue, so that cells are reached in order of distance."},
    {SLIP_FORWARD_ONLY, "forward-only", any, "The walker only moves down and right.",
     "Try all four moves."},
    {SLIP_HEADER_SWAPPED, "header-swapped", any, "Width and height are read the wrong way round.",
     "Read the two sizes in the order that the problem gives them."},
    {SLIP_ROW_AGAINST_WIDTH, "row-against-width", any, "A row is checked against the width.",
     "Check rows against the height."},
    {SLIP_COLUMN_AGAINST_HEIGHT, "column-against-height", any,
     "A column is checked against the height.", "Check columns against the width."},
    {SLIP_ROWS_WRAP, "rows-wrap", stays_inside,
     "A step off one end of a row lands in the next row.",
     "Check the column itself, not only the flat index."},
    {SLIP_NEGATIVE_INDEX, "negative-index", stays_inside,
     "Index -1 is the last row or column, as in Python.",
     "Check that row and column are at least 0 before indexing."},
    {SLIP_SIZE_REREAD, "size-reread", lengths,
     "A tick's loop reads the queue's size again while it changes.",
     "Store the size before the loop."},
    {SLIP_INFINITY_OF_SIZE, "infinity-of-size", one_cell,
     "Rows x columns stands for infinity, but is a possible answer.",
     "Use an infinity above rows x columns."},
    {SLIP_SMALL_INFINITY, "small-infinity", long_routes,
     "The value for infinity is below the longest answer.",
     "Use an infinity above rows x columns."},
    {SLIP_BYTE_DISTANCE, "byte-distance", byte_lengths, "Distances are kept in 8 bits.",
     "Keep distances in int."},
    {SLIP_SHORT_DISTANCE, "short-distance", large, "Distances are kept in 16 bits.",
     "Keep distances in int."},
    {SLIP_SHORT_QUEUE, "short-queue", long_routes,
     "A wide front fills the circular queue, which then looks empty.",
     "Give the queue room for every state."},
    {SLIP_DROPPING_QUEUE, "dropping-queue", long_routes,
     "A wide front fills the queue, which then drops what is added.",
     "Give the queue room for every state."},
    {SLIP_SHORT_SOURCE_LIST, "short-source-list", hazards, "The list of sources is too short.",
     "Give the list room for every cell."},
    {SLIP_LAST_ROW_LOST, "last-row-lost", any, "The last row of the tallest map does not fit.",
     "Make arrays one larger when counting from 1."},
    {SLIP_LAST_COLUMN_LOST, "last-column-lost", any,
     "The last column of the widest map does not fit.",
     "Make rows long enough for a 1-based index and the closing NUL."},
};
_Static_assert(COUNT_OF(CATALOGUE) <= MAX_MISTAKES, "sets of mistakes are 64-bit masks");

static bool applies(const Mistake *mistake, const Format *format) {
    return format->answer_kind != ANSWER_REFERENCE && mistake->suits(format);
}

Mistakes mistakes_for(const Format *format) {
    Mistakes mistakes = {0};
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++)
        if (applies(&CATALOGUE[i], format)) mistakes.items[mistakes.count++] = &CATALOGUE[i];
    return mistakes;
}

const Mistake *mistake_named(const Format *format, const char *name) {
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++)
        if (applies(&CATALOGUE[i], format) && strcmp(CATALOGUE[i].name, name) == 0)
            return &CATALOGUE[i];
    return NULL;
}
