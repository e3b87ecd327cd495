/* An execution costs an engine far more than a small map costs a subject inside the rig, so that
 * subject also gets the input turned and mirrored. */
#pragma once

#include "fuzz/generate/edit.h"
#include "fuzz/generate/legalize.h"

/* Copies the input in one of the ORIENTATIONS. Returns whether its answers are surely the same. */
static inline bool turn_input(const Format *format, const Input *input, int orientation,
                              Input *turned) {
    input_copy(turned, input);
    for (Map *map = turned->maps; map < turned->maps + turned->count; map++) {
        edit_orient(format, map, orientation);
        legalize(format, map, &(Rng){0});
    }

    if (!format_is_classic(format)) return false;
    int mirrors = orientation & (MIRROR_ROWS | MIRROR_COLS);
    if (!mirrors || format_has_free_ends(format)) return true;

    /* A half turn swaps two fixed corners, and a route is as long backwards. */
    bool has_tied_ends = !format->start && format->goal_kind == GOAL_LAST_CELL && !format->source;
    return has_tied_ends && mirrors == (MIRROR_ROWS | MIRROR_COLS);
}
