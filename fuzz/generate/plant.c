#include "fuzz/generate/plant.h"

#include "fuzz/generate/edit.h"
#include "fuzz/generate/legalize.h"
#include "fuzz/generate/trail.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"
#include "reference/search.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    const Format *format;
    Course course; /* by rules under which only a fixed number of jumps hinders the walker */
    Map *map;      /* it has no wall, door or source while the route grows */
    Trail route;
    bool *is_kept; /* for each cell: it does not turn solid */
    Rng *rng;
} Plot;

static bool hinders(const Format *format, char code) {
    return code == format->wall || code == format->source || format_symbol(format, code)->blocks;
}

/* In solid ground a slide ends at each bend, so single steps plant its route too. */
static Format planting_rules(const Format *format) {
    Format rules = *format;
    rules.slides = false;
    rules.cost_kind = COST_MOVES;
    return rules;
}

static void clear_ground(Plot *plot, const Format *rules) {
    const Format *format = plot->format;
    Map *map = plot->map;
    for (int cell = 0; cell < map_size(map); cell++)
        if (hinders(format, map->cells[cell])) map->cells[cell] = format->open;

    course_begin(&plot->course, rules, map);
    if (format->jumps.number) plot->course.allowance = format->jumps.most;
}

/* Few routes make a move that leads away from the goal, so one move is chosen, and routes are grown
 * until one makes it. */
static void grow_route(Plot *plot) {
    enum { MOST_ATTEMPTS = 20 };
    Course *course = &plot->course;
    Trail *route = &plot->route;
    course->starts = &course->all_starts[rng_below(plot->rng, course->all_start_count)];
    route->favourite = rng_below(plot->rng, plot->format->moves.count);

    for (int attempt = 0; attempt < MOST_ATTEMPTS && !route->has_favourite; attempt++) {
        route->count = 0;
        trail_add(route, course_start(course, *course->starts));

        bool has_new_key = true;
        while (has_new_key) has_new_key = trail_extend(route, course, INT_MAX, NULL, plot->rng);
    }

    for (int i = 0; i < plot->route.count; i++) plot->is_kept[plot->route.states[i].cell] = true;
}

/* Puts the code on the route's cell number `step`, if that is plain ground. */
static void put_on_route(Plot *plot, int step, char code) {
    int cell = plot->route.states[step].cell;
    if (plot->map->cells[cell] == plot->format->open && edit_is_free(plot->format, plot->map, cell))
        plot->map->cells[cell] = code;
}

/* Puts walls on the route that take all the walker's breaks, and now and then one more. */
static void add_walls(Plot *plot) {
    if (!plot->format->breaks.most) return;
    int count = MIN_OF(map_breaks(plot->format, plot->map), plot->route.count);
    count += rng_percent(plot->rng, 25);
    for (int i = 0; i < count; i++)
        put_on_route(plot, rng_below(plot->rng, plot->route.count), plot->format->wall);
}

/* Most doors stand after their keys, and so do walls that a key opens. */
static void add_doors(Plot *plot) {
    const Format *format = plot->format;
    const Trail *route = &plot->route;
    for (const char *code = format->codes; *code; code++) {
        unsigned keys = format_symbol(format, *code)->opened_by;
        int first = 0;
        while (first < route->count && !(route->states[first].carried & keys)) first++;
        if (keys && rng_percent(plot->rng, 10)) first = 0;
        if (first < route->count)
            put_on_route(plot, rng_between(plot->rng, first, route->count - 1), *code);
    }
}

/* A passage by which the hazard meets the walker in the same tick, or just after he has passed. It
 * is grown backwards, from that meeting. */
static void add_race(Plot *plot) {
    const Format *format = plot->format;
    if (!format->source || rng_percent(plot->rng, 20)) return;

    /* The passage is a walk by the hazard's moves, each turned round. */
    Format backwards = *plot->course.format;
    backwards.goal_kind = GOAL_NONE;
    backwards.moves = format->spreads;
    for (Move *move = backwards.moves.items; move < backwards.moves.items + MAX_MOVES; move++)
        *move = (Move){(short)-move->row, (short)-move->col, (short)-move->layer};
    Course course = plot->course;
    course.format = &backwards;

    /* It is as long as the walker's way to the meeting, or a little longer. */
    int last = plot->route.count - 1;
    int meeting = rng_percent(plot->rng, 40) ? last : rng_between(plot->rng, 0, last);
    int ticks = meeting + rng_below(plot->rng, 3);
    OWNED_TRAIL Trail passage = {0};
    trail_add(&passage, plot->route.states[meeting]);
    trail_extend(&passage, &course, ticks, plot->is_kept, plot->rng);

    for (int i = 0; i < passage.count; i++) plot->is_kept[passage.states[i].cell] = true;
    int source = passage.states[passage.count - 1].cell;
    if (edit_is_free(format, plot->map, source)) plot->map->cells[source] = format->source;
}

/* The move that is not limited and goes furthest in that direction, and least far across it. */
static Move move_towards(const Format *format, int rows, int cols) {
    Move best = {0};
    int best_score = 0;
    for (int i = 0; i < format->moves.count; i++) {
        Move move = format->moves.items[i];
        int along = move.row * rows + move.col * cols;
        int across = abs(move.row * cols + move.col * rows);
        int score = 2 * along - across;
        if (move.is_limited || move.layer || score <= best_score) continue;
        best = move;
        best_score = score;
    }
    return best;
}

/* Keeps the cells that the moves from `*at` enter, and moves that on. If one is off the map, it
 * does nothing and returns false. */
static bool lay_moves(Plot *plot, const Move *moves, int count, Position *at) {
    Position end = *at;
    for (int i = 0; i < count; i++) {
        end = position_after(end, moves[i]);
        if (course_cell(&plot->course, end) < 0) return false;
    }

    for (int i = 0; i < count; i++) {
        *at = position_after(*at, moves[i]);
        plot->is_kept[course_cell(&plot->course, *at)] = true;
    }
    return true;
}

/* The starts and goals that are marked give way to one at each end of the chain. */
static void move_ends(Plot *plot, int first, int last) {
    const Format *format = plot->format;
    Map *map = plot->map;
    char ending = (char)(format->goal_kind == GOAL_OTHER_START ? format->start : format->goal);
    if (first == last || !format_has_free_ends(format) || !format->start) return;

    for (int cell = 0; cell < map_size(map); cell++)
        if (map->cells[cell] == format->start || map->cells[cell] == format->goal)
            map->cells[cell] = format->open;
    map->cells[first] = format->start;
    if (ending) map->cells[last] = ending;
}

/* The two ways round a ring have the same moves, and so the same length and as many turns. */
static void lay_rings(Plot *plot) {
    const Format *format = plot->format;
    const Map *map = plot->map;
    int is_wide = map->cols >= map_height(map);
    int is_tall = !is_wide;
    Move on = move_towards(format, is_tall, is_wide);
    Move out = move_towards(format, is_wide, is_tall);
    Move back = move_towards(format, -is_wide, -is_tall);
    const Move one_way[] = {on, out, on, on, back, on};
    const Move other_way[] = {on, back, on, on, out, on};

    Position at = {is_wide * (map_height(map) / 2), is_tall * (map->cols / 2)};
    int first = course_cell(&plot->course, at);
    plot->is_kept[first] = true;
    for (int ring = 0; ring < map->rows + map->cols; ring++) {
        Position twin = at;
        if (!lay_moves(plot, one_way, COUNT_OF(one_way), &at)) break;
        lay_moves(plot, other_way, COUNT_OF(other_way), &twin);
    }
    move_ends(plot, first, course_cell(&plot->course, at));
}

/* Starts and goals stay, even where there are many. */
static void solidify(Plot *plot, const Map *before, int loose_percent) {
    const Format *format = plot->format;
    Map *map = plot->map;
    for (int cell = 0; cell < map_size(map); cell++) {
        char code = map->cells[cell];
        bool is_end = code == format->start || code == format->goal;
        if (plot->is_kept[cell] || is_end || !edit_is_free(format, map, cell)) continue;
        bool stays = loose_percent && rng_percent(plot->rng, loose_percent);
        map->cells[cell] = (char)(stays ? before->cells[cell] : format->wall);
    }
}

void plant(const Format *format, Planting planting, int loose_percent, Rng *rng, Map *map) {
    /* Without walls, great values are the solid ground. */
    if (!planting || (!format_has_walls(format) && !format->has_values)) return;
    OWNED_MAP Map before = {0};
    map_copy(&before, map);
    OWNED bool *is_kept = memory_zeroed((size_t)map_size(map), sizeof *is_kept);
    Plot plot = {format, .map = map, .is_kept = is_kept, .rng = rng};
    Format rules = planting_rules(format);
    clear_ground(&plot, &rules);

    if (planting == PLANT_RINGS) {
        lay_rings(&plot);
    } else if (plot.course.all_start_count) {
        grow_route(&plot);
        add_walls(&plot);
        add_doors(&plot);
        add_race(&plot);
    }
    solidify(&plot, &before, loose_percent);
    if (planting == PLANT_RINGS) legalize_open_route(format, map);

    course_free(&plot.course);
    trail_free(&plot.route);
}

static void set_limit(const Format *format, Allowance limit, int needed, Rng *rng, Map *map) {
    Range range = number_range(format, limit.number - 1, map_size(map));
    bool is_one_short = !format->promises_route && rng_percent(rng, 30);
    int value = is_one_short ? needed - 1 : needed;
    map->numbers[limit.number - 1] = MIN_OF(MAX_OF(value, range.least), range.most);
}

void plant_tighten(const Format *format, Rng *rng, Map *map) {
    Allowance allowance = format->breaks.number ? format->breaks : format->jumps;
    bool has_limit = allowance.number || format->deadline.number;
    if (!has_limit || format->answer_kind == ANSWER_REFERENCE) return;

    /* Find the best route with no deadline and the greatest allowance. */
    Format unhurried = *format;
    unhurried.has_deadline = false;
    if (format->answer_kind == ANSWER_REACHABLE) unhurried.answer_kind = ANSWER_NUMBER;
    Map generous = *map;
    if (allowance.number) generous.numbers[allowance.number - 1] = allowance.most;
    OWNED_SEARCH Search search = {0};
    int answer = search_map(&search, &unhurried, &generous).answer;
    if (answer == NO_ROUTE || !search.count) return;

    if (allowance.number)
        set_limit(format, allowance, search.visits[search.last].state.spent, rng, map);
    if (format->deadline.number) set_limit(format, format->deadline, answer, rng, map);
}
