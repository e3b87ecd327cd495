#include "grid/format.h"

#include <stdio.h>

const Format FLOOD_FORMAT = {
    .name = "flood",
    .open = '.',
    .wall = 'X',
    .source = '*',
    .start = 'S',
    .goal = 'D',
    .goal_kind = GOAL_MARKED,
    .max_side = 50,
    .max_cases = 1,
    .no_route = "KAKTUS",
    .hazard_noun = "water",
    .tick_noun = "minute",
};

const Format WALLBREAK_FORMAT = {
    .name = "wallbreak",
    .open = '0',
    .wall = '1',
    .goal_kind = GOAL_LAST_CELL,
    .may_break_wall = true,
    .answer_offset = 1,
    .max_side = 1000,
    .max_cases = 1,
    .no_route = "-1",
    .tick_noun = "step",
};

const Format FIRE_FORMAT = {
    .name = "fire",
    .open = '.',
    .wall = '#',
    .source = '*',
    .start = '@',
    .goal_kind = GOAL_OUTSIDE,
    .max_side = 1000,
    .max_cases = 100,
    .width_first = true,
    .no_route = "IMPOSSIBLE",
    .hazard_noun = "fire",
    .tick_noun = "second",
};

/* Byte-wide sums over short blocks let the compiler use whole vectors. */
static size_t count_symbol(const char *cells, size_t length, char symbol) {
    enum { BLOCK = 240 };
    size_t total = 0;
    for (size_t done = 0; symbol && done < length; done += BLOCK) {
        size_t block = length - done < BLOCK ? length - done : BLOCK;
        unsigned char sum = 0;
        for (size_t i = 0; i < block; i++) sum += cells[done + i] == symbol;
        total += sum;
    }
    return total;
}

void format_count(const Format *format, const char *cells, size_t length, Census *census) {
    size_t starts = count_symbol(cells, length, format->start);
    size_t goals = count_symbol(cells, length, format->goal);
    census->starts += starts;
    census->goals += goals;
    census->unknown += length - starts - goals - count_symbol(cells, length, format->open) -
                       count_symbol(cells, length, format->wall) -
                       count_symbol(cells, length, format->source);
}

bool format_accepts(const Format *format, const Census *census) {
    return !census->unknown && census->starts == (format->start != 0) &&
           census->goals == (format->goal != 0);
}

AnswerText format_answer(const Format *format, int answer) {
    AnswerText result;
    if (answer == NO_ROUTE)
        snprintf(result.text, sizeof result.text, "%s", format->no_route);
    else
        snprintf(result.text, sizeof result.text, "%d", answer);
    return result;
}
