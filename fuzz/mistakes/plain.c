#include "fuzz/mistakes/plain.h"

#include "fuzz/mistakes/plain_state.h"

#include <stdint.h>
#include <stdlib.h>

static void choose_ways(int ways[4], int move_order) {
    for (int i = 0; i < 4; i++) ways[i] = i;
    for (int i = 0; i < 3; move_order /= 4 - i, i++) {
        int other = i + move_order % (4 - i), way = ways[i];
        ways[i] = ways[other];
        ways[other] = way;
    }
}

static void clear_cells(Plain *plain, int rows, int cols, bool hazard, bool visited) {
    for (int row = 0; row < rows; row++)
        for (int cell = row * plain->stride; cell < row * plain->stride + cols; cell++) {
            if (hazard) plain->hazard[cell] = UNREACHED;
            if (visited) plain->visited[cell] = 0;
        }
}

static Map as_read(const Map *map, Slip slip) {
    Map read = *map;
    if (slip == SLIP_HEADER_SWAPPED) {
        read.rows = map->cols;
        read.cols = map->rows;
    }
    return read;
}

static void begin_input(Plain *plain, const Input *input) {
    int rows = 0;
    plain->stride = 0;
    for (int i = 0; i < input->count; i++) {
        Map map = as_read(&input->maps[i], plain->slip);
        rows = MAX_OF(rows, map.rows);
        plain->stride = MAX_OF(plain->stride, map.cols);
    }
    size_t cells = (size_t)rows * (size_t)plain->stride;
    plain->hazard = memory_checked(malloc(cells * sizeof(int) + 1));
    plain->visited = memory_checked(malloc(cells * sizeof *plain->visited + 1));
    clear_cells(plain, rows, plain->stride, true, true);
}

static int solve_case(Plain *plain) {
    Slip slip = plain->slip;
    clear_cells(plain, plain->map.rows, plain->map.cols, slip != SLIP_STALE_HAZARD,
                slip != SLIP_STALE_VISITED);
    if (slip == SLIP_LAST_CELL_UNSET)
        plain->hazard[(plain->map.rows - 1) * plain->stride + plain->map.cols - 1] = 0;
    if (slip != SLIP_STALE_SOURCES) plain->sources.tail = 0;
    if (slip != SLIP_STALE_QUEUE) plain->walking.head = plain->walking.tail = 0;
    if (plain->format->source) plain_spread(plain);
    if (slip == SLIP_NEEDS_A_SOURCE && !plain->sources.tail) return NO_ROUTE;

    int moves = plain_walk(plain);
    if (moves == NO_ROUTE) return NO_ROUTE;
    int answer = moves + plain->format->answer_offset;
    int infinity = plain->format->max_side <= 256 ? 999 : 9999;
    if (slip == SLIP_SMALL_INFINITY && answer >= infinity) return NO_ROUTE;
    if (slip == SLIP_INFINITY_OF_SIZE && answer >= map_size(&plain->map)) return NO_ROUTE;
    if (slip == SLIP_BYTE_DISTANCE) return (uint8_t)answer;
    if (slip == SLIP_SHORT_DISTANCE) return (int16_t)answer;
    return slip == SLIP_ONE_SHORT ? answer - 1 : answer;
}

Habits mistake_habits(const Format *format, Slip slip) {
    bool has_manners = format->breaks || (slip == SLIP_SIZE_REREAD && format->source);
    return ((Habits)1 << (has_manners ? HABITS : MOVE_ORDERS)) - 1;
}

void mistake_answer(const Format *format, Slip slip, int habit, const Input *input,
                    Answers *answers) {
    Plain plain = {.format = format, .slip = slip, .manner = habit / MOVE_ORDERS};
    choose_ways(plain.ways, habit % MOVE_ORDERS);
    begin_input(&plain, input);
    answers->count = input->count;
    for (int i = 0; i < input->count; i++) {
        plain.map = as_read(&input->maps[i], slip);
        int answer = solve_case(&plain);
        bool repeats = slip == SLIP_STALE_ANSWER && answer == NO_ROUTE && i > 0;
        answers->values[i] = repeats ? answers->values[i - 1] : answer;
    }
    free(plain.hazard);
    free(plain.visited);
    free(plain.sources.steps);
    free(plain.spreading.steps);
    free(plain.walking.steps);
}
