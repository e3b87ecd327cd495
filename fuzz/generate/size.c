#include "fuzz/generate/size.h"

#include "fuzz/generate/seams.h"
#include "grid/legal.h"
#include "grid/memory.h"

#include <math.h>

/* The longest side of a medium map that is narrow. */
enum { NARROW_SIDE = 1000 };

int size_least_cells(const Format *format) {
    long cells = 1;
    for (Axis axis = 0; axis < AXES; axis++) cells *= format->extents[axis].least;
    return (int)MAX_OF(MAX_OF(format_least_cells(format), cells), format->area.least);
}

static int longest_extent(const Format *format, SizeCap cap, Axis axis) {
    int most = format->extents[axis].most;
    if (cap.side) most = MIN_OF(most, cap.side);
    return cap.cells ? MIN_OF(most, cap.cells) : most;
}

bool size_is_allowed(const Format *format, SizeCap cap, Size size) {
    const int extents[AXES] = {size.rows, size.cols, size.layers};
    int longest = MAX_OF(MAX_OF(size.rows, size.cols), size.layers);
    bool is_within_cap =
        (!cap.side || longest <= cap.side) && (!cap.cells || size_cells(size) <= cap.cells);
    return size_is_legal(format, extents, NULL) && is_within_cap &&
           size_cells(size) >= format_least_cells(format);
}

bool size_allows_input(const Format *format, SizeCap cap, const Input *input) {
    for (const Map *map = input->maps; map < input->maps + input->count; map++)
        if (!size_is_allowed(format, cap, size_of(map))) return false;
    return true;
}

bool size_exists(const Format *format, SizeCap cap) {
    return size_is_allowed(format, cap, size_clamp(format, cap, (Size){1, 1}));
}

Size size_changed(const Format *format, Size size, Axis axis, int count) {
    *size_extent(&size, axis) += count;
    if (format->is_square && axis != AXIS_LAYERS) *size_extent(&size, !axis) += count;
    return size;
}

/* A thin map stays as thin, and gets as long as the format's area allows. */
static Size fit_area(const Format *format, Size size) {
    Axis thin = size.rows < size.cols ? AXIS_ROWS : AXIS_COLS;
    int *across = size_extent(&size, thin);
    int *along = size_extent(&size, !thin);
    int area = format->area.most / size.layers;
    *across = MAX_OF(MIN_OF(*across, (int)sqrt(area)), format->extents[thin].least);
    *along = MAX_OF(MIN_OF(*along, area / *across), format->extents[!thin].least);
    return size;
}

/* The longest axis that may still get shorter; AXES if there is none. */
static Axis axis_to_shrink(const Format *format, Size size) {
    Axis longest = AXES;
    for (Axis axis = 0; axis < AXES; axis++) {
        int extent = *size_extent(&size, axis);
        if (extent <= format->extents[axis].least) continue;
        if (longest == AXES || extent >= *size_extent(&size, longest)) longest = axis;
    }
    return longest;
}

static Size shrink_to(const Format *format, Size size, int cells) {
    while (size_cells(size) > cells) {
        Axis longest = axis_to_shrink(format, size);
        if (longest == AXES) break;
        int extent = *size_extent(&size, longest);
        int cut = MIN_OF(1 + extent / 16, extent - format->extents[longest].least);
        size = size_changed(format, size, longest, -cut);
    }
    return size;
}

Size size_clamp(const Format *format, SizeCap cap, Size size) {
    if (format->is_square) {
        size.rows = MIN_OF(size.rows, size.cols);
        size.cols = size.rows;
    }

    /* First each side, then the area. */
    for (Axis axis = 0; axis < AXES; axis++) {
        int *extent = size_extent(&size, axis);
        int most = longest_extent(format, cap, axis);
        *extent = MAX_OF(format->extents[axis].least, MIN_OF(*extent, most));
    }
    if (size_cells(size) > format->area.most && !format->is_square) size = fit_area(format, size);
    size = shrink_to(format, size, MIN_OF(cap.cells ? cap.cells : MAX_CELLS, format->area.most));

    /* A map that is too small for its symbols grows, by columns if it can. */
    int least = size_least_cells(format);
    while (size_cells(size) < least) {
        Axis axis = AXIS_ROWS;
        if (size.layers < longest_extent(format, cap, AXIS_LAYERS)) axis = AXIS_LAYERS;
        if (size.cols < longest_extent(format, cap, AXIS_COLS)) axis = AXIS_COLS;
        size = size_changed(format, size, axis, 1);
    }
    return size;
}

Size size_largest(const Format *format, SizeCap cap) {
    return size_clamp(format, cap, (Size){MAX_SIDE, MAX_SIDE, MAX_SIDE});
}

void size_blank_map(const Format *format, Size size, Map *map) {
    int layers = MAX_OF(size.layers, 1);
    map_reset(map, size.rows * layers, size.cols, format->open);
    map->further_layers = layers - 1;
    map_empty_lists(map);
    if (format->has_values) map_add_values(map, format->values.least);
}

/* A problem allows only short sides where its solutions are costly, so a tiny side keeps to the
 * lower half of the range. */
static int pick_tiny(Range extent, int frame, Rng *rng) {
    int side = rng_between(rng, 1, MIN_OF(5, (range_size(extent) + 1) / 2));
    return side + (rng_percent(rng, 75) ? frame : 0);
}

static int pick_side(const Format *format, Axis axis, SizeClass size_class, Rng *rng) {
    /* A frame of walls uses up two cells of a side. */
    int frame = format->goal_kind == GOAL_OUTSIDE ? 2 : 0;
    int limit = format->extents[axis].most;
    int least = format->extents[axis].least - 1;

    if (size_class == SIZE_TINY) return least + pick_tiny(format->extents[axis], frame, rng);
    if (size_class == SIZE_SMALL) return least + rng_between(rng, 3, 10) + frame;
    if (size_class == SIZE_LARGE && rng_percent(rng, 45)) return limit - rng_percent(rng, 15);

    int longest = size_class == SIZE_LARGE ? limit : MIN_OF(limit, MEDIUM_SIDE);
    if (rng_percent(rng, 55)) return rng_between(rng, MIN_OF(9, longest), longest);
    return seam_length(longest, rng);
}

/* Layers multiply a map's cost, so all but large maps have few. */
static int pick_layers(const Format *format, SizeClass size_class, Rng *rng) {
    if (!format_has_layers(format)) return 1;
    if (size_class == SIZE_LARGE) return pick_side(format, AXIS_LAYERS, size_class, rng);
    return format->extents[AXIS_LAYERS].least + rng_below(rng, 3 + (int)size_class);
}

Size size_pick(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng) {
    int rows = pick_side(format, AXIS_ROWS, size_class, rng);
    int cols = format->is_square ? rows : pick_side(format, AXIS_COLS, size_class, rng);

    /* A narrow map reaches the long seams, such as 256, for the cost of a medium one. */
    int longest = MIN_OF(format_longest_side(format), NARROW_SIDE);
    if (size_class == SIZE_MEDIUM && longest > MEDIUM_SIDE && rng_percent(rng, 25)) {
        int along = seam_length(longest, rng);
        int across = MIN_OF(cols, MEDIUM_SIDE * MEDIUM_SIDE / along);
        bool is_upright = rng_percent(rng, 50);
        rows = is_upright ? along : across;
        cols = is_upright ? across : along;
    }
    return size_clamp(format, cap, (Size){rows, cols, pick_layers(format, size_class, rng)});
}

Size size_pick_strip(const Format *format, SizeCap cap, SizeClass size_class, Rng *rng) {
    int across = format->extents[AXIS_ROWS].least - 1 + rng_between(rng, 1, 5);

    /* A medium strip is as long as a large map, since it has few cells. */
    bool is_medium = size_class == SIZE_MEDIUM;
    int along = pick_side(format, AXIS_COLS, is_medium ? SIZE_LARGE : size_class, rng);
    if (is_medium) along = MIN_OF(along, NARROW_SIDE);
    if (cap.cells) along = MIN_OF(along, cap.cells / across);

    Size size = {along, across};
    if (format_has_layers(format) && rng_percent(rng, 35))
        size = (Size){across, across, along};
    else if (rng_percent(rng, 50))
        size = (Size){across, along};
    return size_clamp(format, cap, size);
}
