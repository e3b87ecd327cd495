#include "fuzz/explain/route_kind.h"

#include "fuzz/explain/place.h"
#include "fuzz/generate/generate.h"
#include "fuzz/problem/move_words.h"
#include "grid/memory.h"

/* The small maps that are run. */
enum { MAPS = 240 };

/* A kind is blamed only if the subject passes this many maps without it ... */
enum { LEAST_PASSED = 60 };

/* ... and fails this many with it, which must be at least half of those with it. */
enum { LEAST_FAILED = 8 };

/* A route may have no move at all, make move number i, or enter a cell with code c. */
enum { KIND_NO_MOVE, KIND_MOVE, KIND_CODE = KIND_MOVE + MAX_MOVES, KINDS = KIND_CODE + 128 };

typedef struct {
    int from, to;
    bool is_there;
} FirstStep;

typedef struct {
    int passed, failed;
} Count;

/* -1 for a slide. */
static int move_between(const Course *course, int from, int to) {
    const Moves *moves = &course->format->moves;
    Position start = course_position(course, from);
    for (int way = 0; way < moves->count; way++)
        if (course_cell(course, position_after(start, moves->items[way])) == to) return way;
    return -1;
}

/* Sets the first step of each kind on a best route. Without a route there is none. */
static void find_first_steps(const Format *format, const Map *map, FirstStep steps[KINDS]) {
    OWNED_SEARCH Search search = {0};
    if (search_map(&search, format, map).answer == NO_ROUTE) return;

    int length = 0;
    OWNED Visit *route = search_route(&search, &length);
    if (length == 1) steps[KIND_NO_MOVE] = (FirstStep){-1, route->state.cell, true};

    for (int i = length - 1; i > 0; i--) {
        FirstStep step = {route[i - 1].state.cell, route[i].state.cell, true};
        int way = move_between(&search.course, step.from, step.to);
        char code = map->cells[step.to];
        if (way >= 0) steps[KIND_MOVE + way] = step;
        if (code != format->open && !format_is_marker(format, code)) steps[KIND_CODE + code] = step;
    }
}

/* Returns the count over all maps. It stops at a run that gives no verdict. */
static Count count_by_kind(Judge *judge, Budget budget, Count with[KINDS]) {
    const Format *format = judge_format(judge);
    OWNED_INPUT Input input = {0};
    Count all = {0};

    for (int i = 0; i < MAPS; i++) {
        Rng rng = rng_for(6, (uint64_t)i);
        if (!generate_input(&(Generator){format}, (SizeClass)(i % 2), 1, &rng, &input)) continue;

        Trial trial;
        Verdict verdict = judge_run(judge, &input, budget, &trial);
        if (verdict >= VERDICT_UNFINISHED) break;

        /* Count the result under each kind of step that the best route has. */
        FirstStep steps[KINDS] = {0};
        find_first_steps(format, input.maps, steps);
        bool passes = verdict == VERDICT_AGREE;
        all.passed += passes;
        all.failed += !passes;
        for (int kind = 0; kind < KINDS; kind++) {
            with[kind].passed += steps[kind].is_there && passes;
            with[kind].failed += steps[kind].is_there && !passes;
        }
    }
    return all;
}

/* Few maps have a route of no moves, so that kind needs no further failures. */
static bool is_to_blame(int kind, Count with, Count all) {
    if (with.failed < all.failed || all.passed - with.passed < LEAST_PASSED) return false;
    if (kind == KIND_NO_MOVE) return !with.passed;
    return with.failed >= LEAST_FAILED && with.failed >= with.passed;
}

/* The caller frees it. */
static char *kind_words(const Format *format, int kind) {
    if (kind == KIND_NO_MOVE) return text_copy("has no move");
    if (kind < KIND_CODE)
        return text_format("moves %s", move_words(format->moves.items[kind - KIND_MOVE]).text);
    return text_format("enters a '%s'", format_symbol(format, (char)(kind - KIND_CODE))->text);
}

Location route_kind_locate(Judge *judge, Budget budget, const Map *map) {
    const Format *format = judge_format(judge);
    FirstStep steps[KINDS] = {0};
    Count with[KINDS] = {0};
    find_first_steps(format, map, steps);
    Count all = count_by_kind(judge, budget, with);

    int best = -1;
    for (int kind = 0; kind < KINDS; kind++) {
        if (!steps[kind].is_there || !is_to_blame(kind, with[kind], all)) continue;
        if (best < 0 || with[kind].passed < with[best].passed) best = kind;
    }
    if (best < 0) return (Location){0};

    OWNED char *kind = kind_words(format, best);
    char *text =
        text_format("it goes wrong at %s, where the best route %s: it passes all %d small maps "
                    "that were tried on which that is not so",
                    place_words(map, steps[best].to).text, kind, all.passed - with[best].passed);
    return (Location){text, .from = steps[best].from, .cell = steps[best].to};
}
