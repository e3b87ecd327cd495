#include "reference/checker.h"

#include "grid/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char BLANKS[] = " \t\r\n\v\f";

size_t checker_next_token(const char **cursor) {
    *cursor += strspn(*cursor, BLANKS);
    return strcspn(*cursor, BLANKS);
}

static bool is_same_text(const Format *format, const char *a, const char *b, size_t length) {
    if (format->ignores_case) return strncasecmp(a, b, length) == 0;
    return strncmp(a, b, length) == 0;
}

int checker_find_difference(const Format *format, const char **first, const char **second) {
    const char *left = *first;
    const char *right = *second;
    for (int number = 1;; number++) {
        size_t length = checker_next_token(&left);
        if (checker_next_token(&right) != length || !is_same_text(format, left, right, length)) {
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
static bool skip_phrase(const Format *format, const char **cursor, const char *phrase,
                        bool is_whole) {
    const char *at = *cursor;
    while (true) {
        size_t length = checker_next_token(&phrase);
        if (!length) break;

        checker_next_token(&at);
        if (!is_same_text(format, at, phrase, length)) return false;
        at += length;
        phrase += length;

        bool must_end_word = is_whole || *phrase;
        if (must_end_word && !strchr(BLANKS, *at)) return false;
    }
    *cursor = at;
    return true;
}

/* Something other than a digit may follow it. */
static bool read_number(const Format *format, const char **cursor, int *number) {
    char spelling[24];
    char *end = NULL;
    checker_next_token(cursor);
    long value = strtol(*cursor, &end, 10);
    *number = (int)value;

    /* It must be spelt as printf spells it, with no plus sign and no leading zero. */
    size_t length = (size_t)snprintf(spelling, sizeof spelling, "%ld", value);
    bool is_plain = *cursor + length == end && strncmp(spelling, *cursor, length) == 0;
    *cursor = end;
    if (value != -1) return is_plain && value > MINUS_ONE && value <= INT_MAX;

    *number = MINUS_ONE;
    return is_plain && format->special_answer == MINUS_ONE;
}

static bool ends_word(const char *cursor) {
    return strchr(BLANKS, *cursor);
}

/* A number, with the words that the format puts around it. */
static bool read_found(const Format *format, const char **cursor, int *answer) {
    const char *mark = strstr(format->found, ANSWER_MARK);
    *answer = 1;
    if (!format->found[0]) return read_number(format, cursor, answer) && ends_word(*cursor);
    if (!mark) return skip_phrase(format, cursor, format->found, true);

    char before[sizeof format->found] = "";
    memcpy(before, format->found, (size_t)(mark - format->found));
    const char *after = mark + strlen(ANSWER_MARK);
    if (!skip_phrase(format, cursor, before, false)) return false;

    /* A blank stands on either side of the number just where the format has one. */
    if (mark != format->found && ends_word(mark - 1) != ends_word(*cursor)) return false;
    if (!read_number(format, cursor, answer) || ends_word(after) != ends_word(*cursor))
        return false;
    return skip_phrase(format, cursor, after, true);
}

#define FLAWED(...) (snprintf(flaw->why, sizeof flaw->why, __VA_ARGS__), false)

/* Says why a step onto the cell is not allowed, and is false. */
static bool explain_step(const Course *course, State from, int cell, Flaw *flaw) {
    const Format *format = course->format;
    int step = flaw->steps;
    int row = cell / course->map->cols + 1;
    int col = cell % course->map->cols + 1;
    if (course->map->cells[cell] == format->wall)
        return FLAWED("step %d enters row %d, column %d, which is %s", step, row, col,
                      from.spent ? "one wall too many" : "a wall");
    if (!course->hazard[cell])
        return FLAWED("step %d enters row %d, column %d, where %s starts", step, row, col,
                      format->hazard);
    return FLAWED("step %d enters row %d, column %d, which %s reaches at step %d", step, row, col,
                  format->hazard, course->hazard[cell]);
}

/* In UTF-8, the further bytes of a character are those of the form 10xxxxxx. */
static int character_bytes(const char *text) {
    int bytes = 1;
    while (text[0] & 0x80 && (text[bytes] & 0xc0) == 0x80) bytes++;
    return bytes;
}

/* `flaw->steps` counts the moves as they are taken. */
static bool follow_route(const Course *course, const char *moves, int length, Flaw *flaw) {
    const Format *format = course->format;
    const Map *map = course->map;
    State state = course_start(course, *course->starts);
    bool steps_off = format_steps_off(format);

    for (int step = 1; step <= length; step++) {
        int way = way_of(moves[step - 1]);
        if (way < 0)
            return FLAWED("step %d is '%.*s', not one of %s", step,
                          character_bytes(moves + step - 1), moves + step - 1, WAY_LETTERS);

        State from = state;
        Position at = course_position(course, from.cell);
        int next = map_neighbour(map, from.cell, way);
        flaw->leaves_map = next < 0;
        if (next < 0 && steps_off && step == length) return true;
        if (next < 0)
            return FLAWED("step %d leaves the map at row %d, column %d", step, at.row + 1,
                          at.col + 1);

        flaw->steps = step;
        if (!course_successor(course, from, at, way, &state))
            return explain_step(course, from, next, flaw);
    }

    /* Every step was allowed, so only the route's end or its length can be wrong. */
    const char *aim = format->stops_on_border ? "on the border" : "at the goal";
    if (steps_off) aim = "off the map";
    if (steps_off || !course_has_arrived(course, state))
        return FLAWED("the route ends at row %d, column %d, not %s", state.cell / map->cols + 1,
                      state.cell % map->cols + 1, aim);
    if (length <= map_size(map)) return true;
    return FLAWED("the route has %d steps, and at most %d are allowed", length, map_size(map));
}

static bool read_route(const Course *course, const char **cursor, int *length, Flaw *flaw) {
    if (!skip_phrase(course->format, cursor, "YES", true)) return false;
    if (!read_number(course->format, cursor, length) || *length < 0 || !ends_word(*cursor))
        return false;

    /* The next token has a letter for each step, unless there is no step. */
    size_t bytes = *length ? checker_next_token(cursor) : 0;
    size_t letters = 0;
    flaw->moves = *cursor;
    while (*cursor < flaw->moves + bytes) {
        *cursor += character_bytes(*cursor);
        letters++;
    }
    if (letters == (size_t)*length)
        follow_route(course, flaw->moves, *length, flaw);
    else
        snprintf(flaw->why, sizeof flaw->why,
                 "the route is said to have %d steps, but has %zu letters", *length, letters);
    return true;
}

/* A function's table is JSON. `table` gets the numbers. */
static bool read_entries(const Course *course, const char **cursor, int *table) {
    const Format *format = course->format;
    bool is_json = format_is_call(format);

    for (int cell = 0; cell < map_size(course->map); cell++) {
        const char *joint = cell % course->map->cols ? "," : "],[";
        for (const char *mark = cell ? joint : "[["; is_json && *mark; mark++)
            if (!skip_phrase(format, cursor, (char[]){*mark, '\0'}, false)) return false;

        const char *entry = *cursor;
        if (!read_number(format, cursor, &table[cell])) {
            *cursor = entry;
            table[cell] = NO_ROUTE;
            if (!skip_phrase(format, cursor, format->no_route, false)) return false;
        }
        if (!is_json && !ends_word(*cursor)) return false;
    }

    if (!is_json) return true;
    return skip_phrase(format, cursor, "]", false) && skip_phrase(format, cursor, "]", true);
}

static bool are_spelt_alike(const Format *format, int a, int b) {
    if (a != NO_ROUTE && b != NO_ROUTE) return a == b;
    return strcmp(format_entry(format, a).text, format_entry(format, b).text) == 0;
}

/* The distance at which a wrong entry and the right one begin to differ. A fault shows first where
 * that is least, and the cells beyond follow from there. */
static unsigned parting_of(int right, int given) {
    return MIN_OF((unsigned)right, (unsigned)given);
}

static void note_wrong_entry(const Course *course, Flaw *flaw) {
    const Format *format = course->format;
    Position at = course_position(course, flaw->cell);
    char layer[24] = "";
    if (course->map->further_layers) snprintf(layer, sizeof layer, "layer %d, ", at.layer + 1);
    snprintf(flaw->why, sizeof flaw->why, "expected %s, got %s at %srow %d, column %d",
             format_entry(format, course->costs[flaw->cell]).text,
             format_entry(format, flaw->entry).text, layer, at.row + 1, at.col + 1);
}

static bool read_table(const Course *course, const char **cursor, int *checksum, Flaw *flaw) {
    const Format *format = course->format;
    int size = map_size(course->map);
    int *table = memory_zeroed((size_t)size, sizeof *table);
    bool is_read = read_entries(course, cursor, table);

    int nearest = -1;
    for (int cell = 0; is_read && cell < size; cell++) {
        int right = course->costs[cell];
        if (table[cell] == right) continue;

        /* A number may also stand for no route. */
        if (are_spelt_alike(format, right, table[cell])) {
            table[cell] = right;
            continue;
        }

        unsigned parting = parting_of(right, table[cell]);
        if (nearest < 0 || parting < parting_of(course->costs[nearest], table[nearest]))
            nearest = cell;
    }
    if (nearest >= 0) {
        flaw->cell = nearest;
        flaw->entry = table[nearest];
        note_wrong_entry(course, flaw);
    }

    *checksum = table_checksum(table, size);
    free(table);
    return is_read;
}

bool checker_read(Search *search, const Format *format, const Input *input, const char *output,
                  Answers *answers, Flaw *flaw) {
    bool is_table = format->answer_kind == ANSWER_TABLE;
    *flaw = (Flaw){0};

    for (answers->count = 0; checker_next_token(&output); answers->count++) {
        int index = answers->count;
        if (index == MAX_CASES) return false;
        if (format->prefix[0] &&
            !skip_phrase(format, &output, format_prefix(format, index).text, false))
            return false;

        int *answer = &answers->values[index];
        *answer = NO_ROUTE;
        if (!is_table && skip_phrase(format, &output, format->no_route, true)) continue;
        if (!is_table && !format_has_routes(format)) {
            if (!read_found(format, &output, answer)) return false;
            continue;
        }

        /* A table or a route is checked against the oracle's search of the same map. */
        Flaw found = {index};
        if (index >= input->count) return false;
        int right = search_map(search, format, &input->maps[index]).answer;
        bool is_read = is_table ? read_table(&search->course, &output, answer, &found)
                                : read_route(&search->course, &output, answer, &found);
        if (!is_read) return false;

        /* The first broken rule is kept or, failing that, the first route that is too long. */
        bool is_too_long = found.moves && !format_answers_agree(format, right, *answer);
        bool is_better = found.why[0] || (is_too_long && !flaw->moves);
        if (!flaw->why[0] && is_better) *flaw = found;
    }
    return true;
}
