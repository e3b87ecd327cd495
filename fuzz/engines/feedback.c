#include "fuzz/engines/feedback.h"

#include "fuzz/engines/markers.h"
#include "fuzz/generate/rng.h"

#include "grid/memory.h"

#include <stdlib.h>

enum { SHAPE_MARKERS = 1024, TRACE_MARKERS = MARKER_COUNT - SHAPE_MARKERS };
typedef enum { SIZE, ANSWER, DETOUR, MARGIN, SOURCES, BREAK, CASES, KEYS, COST, LIST } Feature;

/* 0, 1, 2-3, 4-7 and so on. */
static int magnitude(int value) {
    return value > 0 ? 32 - __builtin_clz((unsigned)value) : 0;
}

static int side_class(const Format *format, int side) {
    if (side == format_longest_side(format)) return 20;

    bool is_at_word_seam = side >= 63 && side <= 65;
    if (is_at_word_seam || side <= 2) return side;
    return 2 + magnitude(side) / 2;
}

/* Calls the marker that stands for this feature with these two values. */
static void report(Feature feature, int first, int second) {
    Rng rng = rng_for(feature, (uint64_t)first << 16 ^ (uint64_t)second);
    MARKERS[TRACE_MARKERS + rng_below(&rng, SHAPE_MARKERS)]();
}

static void report_route(const Search *search, int answer, int minutes) {
    const Course *course = &search->course;
    const Format *format = course->format;
    const Map *map = course->map;
    int solved = answer != NO_ROUTE;
    int length = magnitude(minutes);
    int sources = cells_count(map->cells, (size_t)map_size(map), format->source);

    int margin = 4;  /* by how many ticks the walker beats the hazard, up to 4 */
    int reach = 0;   /* how far from the start he gets, as the crow flies */
    int unspent = 0; /* how long he goes on without a break */
    int keys = 0;
    Position start = course_position(course, map_start(format, map));
    for (int i = 0; i < search->count; i++) {
        State state = search->visits[i].state;
        Position at = course_position(course, state.cell);
        int hazard = course->hazard ? course->hazard[state.cell] : NEVER;

        if (!state.spent) unspent = state.cost;
        if (state.cost == minutes && hazard != NEVER) margin = MIN_OF(margin, hazard - minutes);
        reach = MAX_OF(reach, abs(at.row - start.row) + abs(at.col - start.col));
        keys |= state.carried;
    }

    if (format->key_count) report(KEYS, solved, __builtin_popcount((unsigned)keys));
    if (format->cost_kind != COST_MOVES) report(COST, magnitude(answer), length);
    report(ANSWER, solved, minutes < 16 ? minutes : 16 + length);
    report(DETOUR, solved, magnitude(minutes - reach));
    report(MARGIN, 2 * margin + solved, length);
    report(SOURCES, solved, magnitude(sources));
    report(BREAK, 2 * magnitude(minutes - unspent) + solved, length);
}

void feedback_shape(const Rules *rules, const Input *input, const Answers *answers) {
    /* Any input has sizes. libFuzzer would give up at once if a run gave it no feedback at all. */
    const Format *format = rules->problem->format;
    const Map *last = &input->maps[input->count - 1];
    report(SIZE, side_class(format, last->rows), side_class(format, last->cols));
    for (int i = 0; i < format->parts.list_count; i++)
        report(LIST, i, magnitude(last->lists[i].count));
    if (input->count > 1)
        report(CASES, magnitude(input->count),
               map_size(&input->maps[input->count - 2]) > map_size(last));

    bool has_rules = answers->count > 0;
    if (has_rules) report_route(&rules->search, answers->values[input->count - 1], rules->minutes);
}

/* Calls the marker for one of a site's four kinds of event, `times` times. */
static void report_site(uint32_t index, uint32_t kind, int times) {
    uint32_t scattered = (index * 4 + kind) * 2654435761U;
    for (int i = 0; i < times; i++) MARKERS[scattered % TRACE_MARKERS]();
}

/* A block counts by the magnitude of its hits, and a comparison by the ways that it came out. */
void feedback_trace(const Trace *trace) {
    for (uint32_t i = 0; i < MIN_OF(trace->count, TRACE_SITES); i++) {
        uint32_t index = trace->used[i] % TRACE_SITES;
        const Site *site = &trace->sites[index];
        bool is_block = site->least > site->greatest;
        if (is_block) {
            report_site(index, 0, magnitude((int)(site->hits & INT32_MAX)));
            continue;
        }
        report_site(index, 1, site->least < 0);
        report_site(index, 2, site->nearest == 0);
        report_site(index, 3, site->greatest > 0);
    }
}
