#include "fuzz/mistakes/plain.h"

#include "fuzz/mistakes/plain_state.h"
#include "fuzz/problem/outputs.h"
#include "fuzz/problem/pair.h"
#include "fuzz/support/text.h"
#include "grid/islands.h"
#include "grid/print.h"

#include <stdlib.h>
#include <string.h>

/* The habit orders the first four moves, if there are that many. */
static void choose_ways(Plain *plain, int habit) {
    int *ways = plain->ways;
    for (int i = 0; i < MAX_MOVES; i++) ways[i] = i;
    if (plain->format->moves.count < 4) return;

    /* Each place in turn takes one of the moves that are left, so the order numbers all 24. */
    int order = habit % MOVE_ORDERS;
    for (int place = 0; place < 3; place++) {
        int left = 4 - place;
        int chosen = place + order % left;
        order /= left;

        int way = ways[place];
        ways[place] = ways[chosen];
        ways[chosen] = way;
    }
}

static Map as_sized(const Plain *plain, const Map *map) {
    Map read = *map;
    if (plain_slips(plain, SLIP_HEADER_SWAPPED)) {
        read.rows = map->cols * (map->further_layers + 1);
        read.cols = map_height(map);
    }
    return read;
}

static void read_map(Plain *plain, const Map *map) {
    const Beliefs *beliefs = plain->beliefs;
    plain->map = as_sized(plain, map);
    if (!beliefs->misreads_cells) return;

    map_reset(&plain->misread, map->rows, map->cols, 0);
    plain->map.cells = plain->misread.cells;
    for (int cell = 0; cell < map_size(map); cell++) {
        char other = beliefs->read_as[(int)map->cells[cell]];
        plain->map.cells[cell] = (char)(other ? other : map->cells[cell]);
    }
}

static void begin_input(Plain *plain, const Input *input) {
    const Format *format = plain->format;
    int layers = 1;
    int allowance = 0;
    for (int i = 0; i < input->count; i++) {
        Map map = as_sized(plain, &input->maps[i]);
        plain->height = MAX_OF(plain->height, map_height(&map));
        plain->stride = MAX_OF(plain->stride, map.cols);
        layers = MAX_OF(layers, map.further_layers + 1);
        allowance =
            MAX_OF(allowance, map_breaks(format, &map) + map_allowance(&map, format->jumps));
    }

    /* A slip may spend one more than is allowed. */
    int spendings = MIN_OF(allowance, UINT16_MAX) + 2;
    int states = spendings * format_memories(format);
    plain->mark_bytes = (states + 7) / 8;

    size_t cells = (size_t)layers * (size_t)plain->height * (size_t)plain->stride;
    plain->visited = memory_zeroed(cells, (size_t)plain->mark_bytes);
    if (!format->source) return;
    plain->hazard = memory_zeroed(cells, sizeof(int));
    for (size_t cell = 0; cell < cells; cell++) plain->hazard[cell] = UNREACHED;
}

static void clear_hazard(Plain *plain) {
    for (int first = 0; first < map_size(&plain->map); first += plain->map.cols) {
        int *row = plain->hazard + plain_index(plain, course_position(&plain->course, first));
        for (int col = 0; col < plain->map.cols; col++) row[col] = UNREACHED;
    }
}

static void spread_afresh(Plain *plain) {
    if (!plain_slips(plain, SLIP_STALE_HAZARD)) clear_hazard(plain);

    int last = map_size(&plain->map) - 1;
    if (plain_slips(plain, SLIP_LAST_CELL_UNSET))
        plain->hazard[plain_index(plain, course_position(&plain->course, last))] = 0;
    if (!plain_slips(plain, SLIP_STALE_SOURCES)) plain->sources.tail = 0;
    plain_spread(plain);
}

/* The program takes a cell that it has not reached for one at distance 0. */
static int answer_with_zeros(const Plain *plain) {
    int *costs = plain->course.costs;
    int size = map_size(&plain->map);
    int greatest = 0;
    for (int cell = 0; cell < size; cell++) {
        costs[cell] = MAX_OF(costs[cell], 0);
        greatest = MAX_OF(greatest, costs[cell]);
    }
    return plain->format->answer_kind == ANSWER_TABLE ? table_checksum(costs, size) : greatest;
}

static int shifted_table(const Plain *plain) {
    const Course *course = &plain->course;
    int size = map_size(&plain->map);
    for (int cell = 0; cell < size; cell++)
        if (course->costs[cell] != NEVER && !course_blocks(course, cell))
            course->costs[cell] += plain->beliefs->extra_answer;
    return table_checksum(course->costs, size);
}

/* The mistakes in how the answer is kept and given. */
static int misstate(const Plain *plain, int answer) {
    const Beliefs *beliefs = plain->beliefs;
    if (plain_slips(plain, SLIP_UNREACHED_OVERLOOKED)) answer = answer_with_zeros(plain);
    if (plain->format->answer_kind == ANSWER_TABLE)
        return beliefs->extra_answer ? shifted_table(plain) : answer;
    if (answer == NO_ROUTE)
        return plain_slips(plain, SLIP_NO_ROUTE_AS_NUMBER) ? beliefs->amount : NO_ROUTE;
    if (answer == MINUS_ONE) return answer;

    if (beliefs->printing == PRINTS_CELLS_TAKEN || beliefs->printing == PRINTS_CELLS_REACHED)
        answer = plain->taken;
    if (plain_slips(plain, SLIP_SMALL_INFINITY) && answer >= beliefs->amount)
        return plain->manner ? beliefs->amount : NO_ROUTE;
    if (plain_slips(plain, SLIP_INFINITY_OF_SIZE) && answer >= map_size(&plain->map))
        return NO_ROUTE;
    if (plain_slips(plain, SLIP_BYTE_DISTANCE)) answer = (uint8_t)answer;
    if (plain_slips(plain, SLIP_SHORT_DISTANCE)) answer = (int16_t)answer;
    return answer + beliefs->extra_answer;
}

/* The mistakes in what each map adds to the rules. */
static void bend_course(Plain *plain) {
    const Beliefs *beliefs = plain->beliefs;
    Course *course = &plain->course;

    course->allowance = MAX_OF(course->allowance + beliefs->extra_allowance, 0);
    if (beliefs->allowance_bound)
        course->allowance = MIN_OF(course->allowance, beliefs->allowance_bound - 1);
    if (plain->format->has_deadline) course->deadline += beliefs->extra_deadline;

    if (plain_slips(plain, SLIP_WALLED_START) && !course->start_count) {
        course->all_starts[0] = 0;
        course->start_count = 1;
        course->all_start_count = 1;
        if (course->groups) course->groups[0] = 1;
    }
    if (plain_slips(plain, SLIP_DIAGONAL_ISLANDS) && course->groups)
        islands_label(course->map, plain->format->start, true, course->groups, course->all_starts);
}

static int answer_by_method(Plain *plain) {
    if (plain_slips(plain, SLIP_TWO_SWEEPS)) return plain_sweep_twice(plain);
    bool recurses = plain_slips(plain, SLIP_CACHED_RECURSION);
    return course_answer(&plain->course, recurses ? plain_recurse : plain_walk, plain);
}

static int solve_case(Plain *plain) {
    course_begin(&plain->course, plain->format, &plain->map);
    bend_course(plain);
    plain->has_searched = false;

    if (plain->format->source) spread_afresh(plain);
    bool gives_up = plain_slips(plain, SLIP_NEEDS_A_SOURCE) && !plain->sources.tail;
    int answer = misstate(plain, answer_by_method(plain));
    return gives_up ? NO_ROUTE : answer;
}

bool plain_has_manners(const Beliefs *beliefs) {
    const bool *slips = beliefs->slips;
    bool slips_in_a_loop = slips[SLIP_SIZE_REREAD] || slips[SLIP_DEPTH_FIRST];
    bool keeps_one_source = slips[SLIP_FIRST_SOURCE] || slips[SLIP_LAST_SOURCE];
    bool has_other_method = slips[SLIP_CACHED_RECURSION] || slips[SLIP_TWO_SWEEPS];
    bool misprints = slips[SLIP_SMALL_INFINITY] || beliefs->printing != PRINTS_ANSWER;
    return (slips_in_a_loop && beliefs->format.source) || keeps_one_source || has_other_method ||
           misprints;
}

/* A right search gives the same answers in any order, whatever its rules are. */
static bool depends_on_order(const Beliefs *beliefs) {
    static const Marking WHOLE = {0};
    bool forgets = memcmp(&beliefs->marking, &WHOLE, sizeof WHOLE) != 0;
    return forgets || memchr(beliefs->slips, true, SLIPS) ||
           beliefs->printing == PRINTS_CELLS_TAKEN;
}

Habits plain_habits(const Beliefs *beliefs) {
    bool is_ordered = depends_on_order(beliefs);
    Habits orders = is_ordered ? ((Habits)1 << MOVE_ORDERS) - 1 : 1;
    if (!plain_has_manners(beliefs) && !(is_ordered && beliefs->format.breaks.most)) return orders;

    Habits habits = 0;
    for (int manner = 0; manner < MANNERS; manner++) habits |= orders << manner * MOVE_ORDERS;
    return habits;
}

/* `tables` may be NULL. */
static void solve_input(const Beliefs *beliefs, int habit, const Input *input, Answers *answers,
                        FILE *tables) {
    const Format *format = &beliefs->format;
    Plain plain = {beliefs, format, habit / MOVE_ORDERS};
    choose_ways(&plain, habit);
    begin_input(&plain, input);

    answers->count = input->count;
    for (int i = 0; i < input->count; i++) {
        read_map(&plain, &input->maps[i]);
        int answer = solve_case(&plain);
        bool repeats = beliefs->slips[SLIP_STALE_ANSWER] && answer == NO_ROUTE && i > 0;
        answers->values[i] = repeats ? answers->values[i - 1] : answer;
        if (!tables) continue;

        fputs(format_prefix(format, i).text, tables);
        table_print(tables, format, &plain.map, plain.course.costs);
    }

    course_free(&plain.course);
    map_free(&plain.misread);
    free(plain.hazard);
    free(plain.visited);
    free(plain.sources.steps);
    free(plain.spreading.steps);
    free(plain.walking.steps);
    free(plain.frontier.visits);
}

void plain_answer(const Beliefs *beliefs, int habit, const Input *input, Answers *answers) {
    if (!beliefs->format.has_pair) {
        solve_input(beliefs, habit, input, answers, NULL);
        return;
    }

    OWNED char *output = plain_output(beliefs, input);
    answers->count = 1;
    answers->values[0] = outputs_checksum(&beliefs->format, output);
}

char *plain_output(const Beliefs *beliefs, const Input *input) {
    if (beliefs->format.has_pair)
        return pair_solve(&beliefs->format, input, beliefs->pitfalls, &(bool){true});

    TextStream out;
    text_stream_open(&out);
    solve_input(beliefs, 0, input, &(Answers){0}, out.file);
    return text_stream_close(&out);
}
