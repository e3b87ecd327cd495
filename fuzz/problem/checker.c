#include "fuzz/problem/checker.h"

#include "grid/memory.h"

#include <limits.h>
#include <string.h>

static const char BLANKS[] = " \t\r\n\v\f";

size_t checker_next_token(const char **cursor) {
    return strcspn(*cursor += strspn(*cursor, BLANKS), BLANKS);
}

int checker_find_difference(const char **first, const char **second) {
    const char *left = *first, *right = *second;
    for (int number = 1;; number++) {
        size_t length = checker_next_token(&left);
        if (checker_next_token(&right) != length || strncmp(left, right, length) != 0) {
            *first = left;
            *second = right;
            return number;
        }
        if (!length) return 0;
        left += length;
        right += length;
    }
}

/* Passes over `phrase`, in which a blank stands for any. With `is_whole`, a word must end there. */
static bool skip_phrase(const char **cursor, const char *phrase, bool is_whole) {
    const char *at = *cursor;
    for (size_t length; (length = checker_next_token(&phrase)); phrase += length) {
        checker_next_token(&at);
        if (strncmp(at, phrase, length) != 0) return false;
        at += length;
        if ((is_whole || phrase[length]) && !strchr(BLANKS, *at)) return false;
    }
    *cursor = at;
    return true;
}

static bool read_number(const char **cursor, int *number) {
    char spelling[24];
    size_t length = checker_next_token(cursor);
    long value = strtol(*cursor, NULL, 10);
    *number = (int)value;
    bool is_plain = (size_t)snprintf(spelling, sizeof spelling, "%ld", value) == length &&
                    strncmp(spelling, *cursor, length) == 0;
    *cursor += length;
    return is_plain && value >= INT_MIN && value <= INT_MAX && value != NO_ROUTE;
}

#define FLAWED(...) (snprintf(flaw->why, sizeof flaw->why, __VA_ARGS__), false)

/* `flaw->steps` counts the moves as they are taken. */
static bool walk(Rules *rules, const Map *map, const char *moves, int length, Flaw *flaw) {
    const Format *format = rules->problem->format;
    if (format->source) search_map(&rules->search, format, map);
    int cell = map_start(format, map), broken = 0;
    bool steps_off = format_steps_off(format);
    for (int step = 1; step <= length; step++) {
        const char *letter = strchr(WAY_LETTERS, moves[step - 1]);
        if (!letter)
            return FLAWED("step %d is '%c', not one of %s", step, moves[step - 1], WAY_LETTERS);
        int next = map_neighbour(map, cell, (int)(letter - WAY_LETTERS));
        if (next < 0)
            return (steps_off && step == length) ||
                   FLAWED("step %d leaves the map at row %d, column %d", step, cell / map->cols + 1,
                          cell % map->cols + 1);
        flaw->steps = step;
        cell = next;
        int row = cell / map->cols + 1, col = cell % map->cols + 1;
        int reached = format->source ? rules->search.timeline.first[LAYER_HAZARD][cell] : NEVER;
        if (map->cells[cell] == format->wall && ++broken > map_breaks(format, map))
            return FLAWED("step %d enters row %d, column %d, which is %s", step, row, col,
                          broken > 1 ? "one wall too many" : "a wall");
        if (!reached)
            return FLAWED("step %d enters row %d, column %d, where %s starts", step, row, col,
                          format->hazard);
        if (reached != NEVER && reached <= step)
            return FLAWED("step %d enters row %d, column %d, which %s reaches at step %d", step,
                          row, col, format->hazard, reached);
    }
    if (steps_off || !map_is_end(format, map, cell))
        return FLAWED("the route ends at row %d, column %d, not %s", cell / map->cols + 1,
                      cell % map->cols + 1,
                      steps_off                 ? "off the map"
                      : format->stops_on_border ? "on the border"
                                                : "at the goal");
    return length <= map_size(map) ||
           FLAWED("the route has %d steps, and at most %d are allowed", length, map_size(map));
}

static bool read_route(Rules *rules, const Input *input, int index, const char **cursor,
                       int *length, Flaw *first_flaw) {
    if (!skip_phrase(cursor, "YES", true) || !read_number(cursor, length) || *length < 0 ||
        index >= input->count)
        return false;
    size_t letters = *length ? checker_next_token(cursor) : 0;
    Flaw found = {index, *cursor}, *flaw = &found;
    *cursor += letters;
    bool is_legal =
        letters == (size_t)*length
            ? walk(rules, &input->maps[index], found.moves, *length, flaw)
            : FLAWED("the route is said to have %d steps, but has %zu letters", *length, letters);
    if (!is_legal && !first_flaw->moves) *first_flaw = found;
    return true;
}

bool checker_read(Rules *rules, const Input *input, const char *output, Answers *answers,
                  Flaw *flaw) {
    const Format *format = rules->problem->format;
    *flaw = (Flaw){0};
    for (answers->count = 0; checker_next_token(&output); answers->count++) {
        int index = answers->count;
        if (index == MAX_CASES ||
            (format->prefix[0] && !skip_phrase(&output, format_prefix(format, index).text, false)))
            return false;
        answers->values[index] = NO_ROUTE;
        if (skip_phrase(&output, format->no_route, true)) continue;
        if (!(format_has_routes(format)
                  ? read_route(rules, input, index, &output, &answers->values[index], flaw)
                  : read_number(&output, &answers->values[index])))
            return false;
    }
    return true;
}
