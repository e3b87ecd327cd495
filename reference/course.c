#include "reference/course.h"

#include "grid/islands.h"
#include "grid/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void list_starts(Course *course) {
    const Format *format = course->format;
    const Map *map = course->map;
    if (format->start) {
        const char *end = map->cells + map_size(map);
        const char *at = memchr(map->cells, format->start, (size_t)map_size(map));
        while (at) {
            course->all_starts[course->all_start_count++] = (int)(at - map->cells);
            at = memchr(at + 1, format->start, (size_t)(end - at - 1));
        }
        return;
    }

    int candidates = format->start_kind == FROM_FIRST_ROW ? map->cols : 1;
    if (format->start_kind == FROM_EACH_CELL) candidates = map_size(map);
    for (int cell = 0; cell < candidates; cell++)
        if (!course_blocks(course, cell)) course->all_starts[course->all_start_count++] = cell;
}

/* Each island is a group; without islands, each start is. */
static void group_starts(Course *course) {
    const Map *map = course->map;
    course->groups = course->storage + map_size(map);
    if (course->format->islands.most) {
        islands_label(map, course->format->start, false, course->groups, course->all_starts);
        return;
    }
    memset(course->groups, 0, (size_t)map_size(map) * sizeof(int));
    for (int i = 0; i < course->all_start_count; i++) course->groups[course->all_starts[i]] = i + 1;
}

void course_begin(Course *course, const Format *format, const Map *map) {
    /* The storage has three numbers for each cell: the starts, their groups, and the costs. */
    size_t cells = (size_t)map_size(map);
    size_t capacity = course->capacity;
    int *storage = memory_reserve(course->storage, &capacity, 3 * cells, sizeof *storage);

    int allowance = map_breaks(format, map) + map_allowance(map, format->jumps);
    *course = (Course){
        format,
        map,
        map_height(map),
        MIN_OF(allowance, UINT16_MAX - 2),
        format->has_deadline ? map_allowance(map, format->deadline) : INT_MAX,
        .goal = format->goal ? map_goal(format, map) : -1,
        .all_starts = storage,
        .storage = storage,
        .capacity = capacity,
    };
    for (size_t cell = 0; format->collects && cell < cells; cell++)
        course->wanted |= format_symbol(format, map->cells[cell])->gives;

    list_starts(course);
    course->starts = course->all_starts;
    course->start_count = course->all_start_count;

    AnswerKind kind = format->answer_kind;
    if (format->leaves_start || kind == ANSWER_DIAMETER) group_starts(course);
    if (kind == ANSWER_FILL || kind == ANSWER_TABLE || kind == ANSWER_DIAMETER)
        course->costs = storage + 2 * cells;
}

void course_free(Course *course) {
    free(course->storage);
    *course = (Course){0};
}

State course_slide(const Course *course, State from, int way, State to) {
    Move move = course->format->moves.items[way];
    int next = course_cell(course, position_after(course_position(course, to.cell), move));
    while (next >= 0 && next != to.cell) {
        if (!course_enter(course, to, way, next, &to)) break;
        next = course_cell(course, position_after(course_position(course, next), move));
    }
    if (course->format->cost_kind == COST_MOVES) to.cost = from.cost + 1;
    return to;
}

static int search_once(const Course *course, Explore *explore, void *context) {
    if (course->costs) memset(course->costs, NEVER, (size_t)map_size(course->map) * sizeof(int));
    return explore(context, course);
}

/* The greatest cost of open ground, or NO_ROUTE if none but the starts is reached. */
static int greatest_cost(const Course *course) {
    int greatest = NO_ROUTE;
    int reached = 0;
    for (int cell = 0; cell < map_size(course->map); cell++) {
        if (course_blocks(course, cell)) continue;
        greatest = MAX_OF(greatest, course->costs[cell]);
        reached += course->costs[cell] != NEVER;
    }
    return reached > course->start_count ? greatest : NO_ROUTE;
}

/* The least cost from any group of starts or, for a diameter, the greatest. */
static int search_each_group(Course *course, Explore *explore, void *context) {
    bool is_diameter = course->format->answer_kind == ANSWER_DIAMETER;
    const int *end = course->all_starts + course->all_start_count;
    const int *best = course->starts;
    int best_count = course->start_count;
    int best_cost = NO_ROUTE;

    /* The starts of one group stand together in the list, from `first` up to `last`. */
    for (const int *first = course->all_starts, *last = first; first < end; first = last) {
        while (last < end && course->groups[*last] == course->groups[*first]) last++;
        course->starts = first;
        course->start_count = (int)(last - first);

        int cost = search_once(course, explore, context);
        if (is_diameter) cost = greatest_cost(course);
        bool is_better = is_diameter ? cost > best_cost : cost < best_cost;
        if (cost == NO_ROUTE || (best_cost != NO_ROUTE && !is_better)) continue;

        best = first;
        best_count = course->start_count;
        best_cost = cost;
        if (course->takes_any_group) break;
    }

    course->starts = best;
    course->start_count = best_count;
    return best_cost;
}

static int search_from_starts(Course *course, Explore *explore, void *context) {
    if (course->groups) return search_each_group(course, explore, context);
    return search_once(course, explore, context);
}

/* The hazard has stopped spreading after as many moves as there are cells. */
static int longest_delay(Course *course, Explore *explore, void *context) {
    int forever = map_size(course->map);
    int longest_safe = -1;
    int shortest_fatal = forever + 1;

    /* No delay at all is tried first, since most maps fail even then. */
    while (shortest_fatal - longest_safe > 1) {
        course->delay = longest_safe < 0 ? 0 : (longest_safe + shortest_fatal) / 2;
        bool escapes = search_from_starts(course, explore, context) != NO_ROUTE;
        if (escapes)
            longest_safe = course->delay;
        else
            shortest_fatal = course->delay;
    }

    bool can_wait_forever = longest_safe == forever;
    course->delay = can_wait_forever ? 0 : MAX_OF(longest_safe, 0);
    if (course->groups) search_each_group(course, explore, context); /* to choose the best */
    return can_wait_forever ? course->format->special_answer : longest_safe;
}

static int fill_answer(const Course *course) {
    const Format *format = course->format;
    int ground = 0;
    for (int cell = 0; cell < map_size(course->map); cell++) {
        if (course_blocks(course, cell)) continue;
        if (course->costs[cell] == NEVER) return NO_ROUTE;
        ground++;
    }
    return ground > course->start_count ? greatest_cost(course) : format->special_answer;
}

static int table_answer(const Course *course) {
    const Format *format = course->format;
    for (int cell = 0; cell < map_size(course->map); cell++)
        if (course->map->cells[cell] == format->wall && course_blocks(course, cell))
            course->costs[cell] = format->special_answer;
    return table_checksum(course->costs, map_size(course->map));
}

int course_answer(Course *course, Explore *explore, void *context) {
    const Format *format = course->format;
    if (format->answer_kind == ANSWER_DELAY) return longest_delay(course, explore, context);
    int cost = search_from_starts(course, explore, context);
    if (format->answer_kind == ANSWER_FILL) return fill_answer(course);
    if (format->answer_kind == ANSWER_TABLE) return table_answer(course);

    int answer = cost + (format->goal_kind == GOAL_OUTSIDE) + format->answer_offset;
    if (cost == NO_ROUTE || answer > course->deadline) return NO_ROUTE;
    return format->answer_kind == ANSWER_REACHABLE ? 1 : answer;
}
