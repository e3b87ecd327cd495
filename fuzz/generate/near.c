#include "fuzz/generate/near.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/mutate.h"
#include "grid/memory.h"

/* Neighbours stray further as they go on, so that they do not stay alike. */
void near_input(const Format *format, const Input *input, int index, Input *near) {
    Rng rng = rng_for(1, (uint64_t)index);
    input_copy(near, input);

    int edits = 1 + index % 3 + MIN_OF(index / NEAREST, 6);
    for (int i = 0; i < edits; i++) {
        Map *map = &near->maps[rng_below(&rng, near->count)];
        Axis axis = (Axis)rng_below(&rng, 2);
        if (rng_percent(&rng, 60))
            mutate_cell(format, map, &rng);
        else if (map_size(map) < 2 * NEAR_CELLS &&
                 size_is_allowed(format, (SizeCap){0}, size_changed(format, size_of(map), axis, 1)))
            edit_stretch(format, map, axis, rng_below(&rng, map_extent(map, axis)), 1);
    }

    /* A fault in one direction alone is not the mistake that has it in all. */
    int orientation = rng_below(&rng, ORIENTATIONS);
    if (!format_has_free_ends(format)) orientation &= TRANSPOSE;
    for (int i = 0; i < near->count && index >= NEAREST; i++)
        edit_orient(format, &near->maps[i], orientation);
}
