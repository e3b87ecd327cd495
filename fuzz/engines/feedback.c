#include "fuzz/engines/feedback.h"

#include "fuzz/engines/markers.h"
#include "fuzz/generate/rng.h"
#include "fuzz/warden/protocol.h"
#include "grid/memory.h"
#include "reference/search.h"

#include <stdlib.h>

enum { SHAPE_MARKERS = MARKER_COUNT - COVERAGE_BYTES };
typedef enum { SIZE, ANSWER, DETOUR, MARGIN, SOURCES, BREAK, CASES } Feature;

/* 0, 1, 2-3, 4-7 and so on. */
static int magnitude(int value) {
    return value > 0 ? 32 - __builtin_clz((unsigned)value) : 0;
}

static int side_class(const Format *format, int side) {
    if (side == format->max_side) return 20;
    return side >= 63 && side <= 65 ? side : (side <= 2 ? side : 2 + magnitude(side) / 2);
}

static void report(Feature feature, int first, int second) {
    Rng rng = rng_for(feature, (uint64_t)first << 16 ^ (uint64_t)second);
    MARKERS[COVERAGE_BYTES + rng_below(&rng, SHAPE_MARKERS)]();
}

static void report_map(const Format *format, const Map *map) {
    static Timeline timeline;
    SearchResult result = search_map(format, map, &timeline);
    int solved = result.answer != NO_ROUTE, length = magnitude(result.minutes);
    int start = map_start(format, map), sources = 0, margin = 4, reach = 0, unspent = 0;
    for (int cell = 0; cell < map_size(map); cell++) {
        int walker = timeline.first[LAYER_WALKER][cell],
            hazard = timeline.first[LAYER_HAZARD][cell];
        sources += hazard == 0;
        unspent = MAX_OF(unspent, walker);
        if (walker == result.minutes && hazard != NEVER) margin = MIN_OF(margin, hazard - walker);
        if (walker == NEVER && timeline.first[LAYER_SPENT][cell] == NEVER) continue;
        int distance =
            abs(cell / map->cols - start / map->cols) + abs(cell % map->cols - start % map->cols);
        reach = MAX_OF(reach, distance);
    }
    report(SIZE, side_class(format, map->rows), side_class(format, map->cols));
    report(ANSWER, solved, result.minutes < 16 ? result.minutes : 16 + length);
    report(DETOUR, solved, magnitude(result.minutes - reach));
    report(MARGIN, 2 * margin + solved, length);
    report(SOURCES, solved, magnitude(sources));
    report(BREAK, 2 * magnitude(result.minutes - unspent) + solved, length);
}

void feedback_shape(const Format *format, const Input *input) {
    report_map(format, &input->maps[input->count - 1]);
    if (input->count > 1)
        report(CASES, magnitude(input->count),
               map_size(&input->maps[input->count - 2]) > map_size(&input->maps[input->count - 1]));
}

void feedback_coverage(const unsigned char *counters) {
    for (int i = 0; i < COVERAGE_BYTES; i++)
        for (int calls = magnitude(counters[i]); calls > 0; calls--) MARKERS[i]();
}
