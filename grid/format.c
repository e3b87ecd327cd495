#include "grid/format.h"

#include <stdio.h>
#include <string.h>

#define ROWS_THEN_COLS .header = {{FIELD_ROWS}, {FIELD_COLS, true}}

const Format FLOOD_FORMAT = {.name = "flood",
                             .open = '.',
                             .wall = 'X',
                             .source = '*',
                             .start = 'S',
                             .goal = 'D',
                             .goal_kind = GOAL_MARKED,
                             .min_side = 1,
                             .max_side = 50,
                             .max_cases = 1,
                             ROWS_THEN_COLS,
                             .no_route = "KAKTUS"};

const Format WALLBREAK_FORMAT = {.name = "wallbreak",
                                 .open = '0',
                                 .wall = '1',
                                 .goal_kind = GOAL_LAST_CELL,
                                 .breaks = 1,
                                 .min_side = 1,
                                 .max_side = 1000,
                                 .max_cases = 1,
                                 ROWS_THEN_COLS,
                                 .answer_offset = 1,
                                 .no_route = "-1"};

const Format FIRE_FORMAT = {.name = "fire",
                            .open = '.',
                            .wall = '#',
                            .source = '*',
                            .start = '@',
                            .goal_kind = GOAL_OUTSIDE,
                            .min_side = 1,
                            .max_side = 1000,
                            .max_cases = 100,
                            .header = {{FIELD_COLS}, {FIELD_ROWS, true}},
                            .no_route = "IMPOSSIBLE"};

const Format BREAKTHROUGH_FORMAT = {.name = "breakthrough",
                                    .open = '0',
                                    .wall = '1',
                                    .goal_kind = GOAL_LAST_CELL,
                                    .breaks = 10,
                                    .breaks_number = 1,
                                    .min_side = 1,
                                    .max_side = 1000,
                                    .max_cases = 1,
                                    .number_count = 1,
                                    .header = {{FIELD_ROWS}, {FIELD_COLS}, {FIELD_NUMBER, true}},
                                    .numbers = {{"k", 1, 10}},
                                    .answer_offset = 1,
                                    .no_route = "-1"};

static bool ranges_equal(const Range *a, const Range *b, int count) {
    for (int i = 0; i < count; i++)
        if (a[i].least != b[i].least || a[i].most != b[i].most || strcmp(a[i].name, b[i].name) != 0)
            return false;
    return true;
}

bool format_reads_alike(const Format *a, const Format *b) {
    for (int i = 0; i < format_field_count(a); i++)
        if (a->header[i].meaning != b->header[i].meaning ||
            a->header[i].ends_line != b->header[i].ends_line)
            return false;
    return a->open == b->open && a->wall == b->wall && a->source == b->source &&
           a->start == b->start && a->goal == b->goal && a->goal_kind == b->goal_kind &&
           a->min_side == b->min_side && a->max_side == b->max_side &&
           a->max_cases == b->max_cases && a->is_spaced == b->is_spaced &&
           a->promises_route == b->promises_route && a->number_count == b->number_count &&
           a->other_count == b->other_count &&
           ranges_equal(a->numbers, b->numbers, a->number_count) &&
           ranges_equal(a->others, b->others, a->other_count);
}

long format_least_cells(const Format *format) {
    long cells = 1 + (format->goal || (format->start && format->goal_kind == GOAL_LAST_CELL)),
         others = 0;
    for (int i = 0; i < format->other_count; i++) others += format->others[i].least;
    return others ? others + 1 + (format->goal_kind != GOAL_OUTSIDE) : cells;
}

bool format_has_symbol(const Format *format, char symbol) {
    if (symbol == format->open || symbol == format->wall || symbol == format->source ||
        symbol == format->start || symbol == format->goal)
        return symbol;
    for (int i = 0; i < format->other_count; i++)
        if (symbol == format->others[i].name[0]) return true;
    return false;
}

const char *format_hazard_noun(const Format *format) {
    const char *blank = strchr(format->hazard, ' ');
    return blank ? blank + 1 : format->hazard;
}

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
    for (int i = 0; i < format->other_count; i++) {
        size_t count = count_symbol(cells, length, format->others[i].name[0]);
        census->others[i] += count;
        census->unknown -= count;
    }
}

bool format_accepts(const Format *format, const Census *census) {
    for (int i = 0; i < format->other_count; i++)
        if (census->others[i] < (size_t)format->others[i].least ||
            census->others[i] > (size_t)format->others[i].most)
            return false;
    return !census->unknown && census->starts == (format->start != 0) &&
           census->goals == (format->goal != 0);
}

AnswerText format_answer(const Format *format, int answer) {
    AnswerText result;
    if (answer == NO_ROUTE)
        snprintf(result.text, sizeof result.text, "%s", format->no_route);
    else
        snprintf(result.text, sizeof result.text, format_has_routes(format) ? "YES %d" : "%d",
                 answer);
    return result;
}

AnswerText format_prefix(const Format *format, int index) {
    static const char mark[] = "{case}";
    AnswerText result;
    char *end = result.text;
    for (const char *at = format->prefix; *at;) {
        bool is_mark = strncmp(at, mark, strlen(mark)) == 0; /* no number is longer than the mark */
        end += is_mark ? snprintf(end, sizeof mark, "%d", index % MAX_CASES + 1)
                       : snprintf(end, 2, "%c", *at);
        at += is_mark ? strlen(mark) : 1;
    }
    *end = '\0';
    return result;
}

/* A problem may print 0 both for no route and for a route of no moves. */
bool format_answers_agree(const Format *format, int a, int b) {
    if (a == b || (a != NO_ROUTE && b != NO_ROUTE))
        return a == b || format->answer_kind == ANSWER_ANY_ROUTE;
    return strcmp(format_answer(format, a).text, format_answer(format, b).text) == 0;
}
