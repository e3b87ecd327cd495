#include "fuzz/generate/size.h"

#include "fuzz/generate/seams.h"
#include "grid/memory.h"

int size_least_cells(const Format *format) {
    return (int)MAX_OF(format_least_cells(format), format->min_side * format->min_side);
}

static int size_longest_side(const Format *format, SizeCap cap) {
    int side = cap.side ? MIN_OF(cap.side, format->max_side) : format->max_side;
    return cap.cells ? MIN_OF(side, cap.cells) : side;
}

bool size_is_allowed(const Format *format, SizeCap cap, Size size) {
    return MIN_OF(size.rows, size.cols) >= format->min_side &&
           MAX_OF(size.rows, size.cols) <= size_longest_side(format, cap) &&
           (!cap.cells || size.rows * size.cols <= cap.cells);
}

bool size_allows_input(const Format *format, SizeCap cap, const Input *input) {
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        if (!size_is_allowed(format, cap, (Size){map->rows, map->cols})) return false;
    return true;
}

bool size_exists(const Format *format, SizeCap cap) {
    Size size = size_clamp(format, cap, (Size){1, 1});
    return size_is_allowed(format, cap, size) && size.rows * size.cols >= size_least_cells(format);
}

Size size_clamp(const Format *format, SizeCap cap, Size size) {
    int side = size_longest_side(format, cap), least = format->min_side;
    size = (Size){MAX_OF(least, MIN_OF(size.rows, side)), MAX_OF(least, MIN_OF(size.cols, side))};
    while (cap.cells && size.rows * size.cols > cap.cells && MAX_OF(size.rows, size.cols) > least) {
        int *longer = size.rows > size.cols ? &size.rows : &size.cols;
        *longer = MAX_OF(least, *longer - 1 - *longer / 16);
    }
    while (size.rows * size.cols < size_least_cells(format))
        ++*(size.cols < side ? &size.cols : &size.rows);
    return size;
}

static int pick_tiny(int frame, Rng *rng) {
    int side = rng_between(rng, 1, 5);
    return side + (rng_percent(rng, 75) ? frame : 0);
}

static int pick_side(const Format *format, SizeClass size_class, Rng *rng) {
    /* A frame of walls uses up two cells of a side. */
    int frame = format->goal_kind == GOAL_OUTSIDE ? 2 : 0, limit = format->max_side,
        least = format->min_side - 1;
    if (size_class == SIZE_TINY) return least + pick_tiny(frame, rng);
    if (size_class == SIZE_SMALL) return least + rng_between(rng, 3, 10) + frame;
    if (size_class == SIZE_LARGE && rng_percent(rng, 45)) return limit - rng_percent(rng, 15);
    int longest = size_class == SIZE_LARGE ? limit : MIN_OF(limit, MEDIUM_SIDE);
    if (rng_percent(rng, 55)) return rng_between(rng, MIN_OF(9, longest), longest);
    return seam_length(longest, rng);
}

Size size_pick(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng) {
    int rows = pick_side(format, size_class, rng);
    int cols = pick_side(format, size_class, rng);

    /* A narrow map reaches the long seams, such as 256, for the cost of a medium one. */
    if (size_class == SIZE_MEDIUM && format->max_side > MEDIUM_SIDE && rng_percent(rng, 25)) {
        int along = seam_length(format->max_side, rng);
        int across = MIN_OF(cols, MEDIUM_SIDE * MEDIUM_SIDE / along);
        bool is_upright = rng_percent(rng, 50);
        rows = is_upright ? along : across;
        cols = is_upright ? across : along;
    }
    return size_clamp(format, cap, (Size){rows, cols});
}

Size size_pick_strip(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng) {
    int across = format->min_side - 1 + rng_between(rng, 1, 5);
    int along = pick_side(format, size_class == SIZE_MEDIUM ? SIZE_LARGE : size_class, rng);
    if (cap.cells) along = MIN_OF(along, cap.cells / across);
    return size_clamp(format, cap,
                      rng_percent(rng, 50) ? (Size){across, along} : (Size){along, across});
}
