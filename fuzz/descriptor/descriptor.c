#include "fuzz/descriptor/descriptor.h"

#include "fuzz/program/source.h"
#include "grid/memory.h"

#include <jansson.h>
#include <string.h>

enum { LARGEST_NUMBER = 1000000000 };

typedef struct {
    const char *path;
    json_t *root;
    json_t *value; /* of the latest key, or NULL */
    const char *key;
    Format format;
    Error *error;
} Reader;

static bool refuse(const Reader *reader, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

static bool refuse(const Reader *reader, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    OWNED char *cause = text_vformat(pattern, arguments);
    va_end(arguments);
    return error_set(reader->error, "%s: \"%s\": %s", reader->path, reader->key, cause);
}

/* Moves on to a key; returns whether it is there. */
static bool has(Reader *reader, const char *key) {
    reader->key = key;
    reader->value = json_object_get(reader->root, key);
    return reader->value;
}

static bool needs(Reader *reader, const char *key) {
    return has(reader, key) || refuse(reader, "this key is missing");
}

static bool as_integer(const Reader *reader, const json_t *value, int least, int most,
                       int *result) {
    json_int_t number = json_integer_value(value);
    *result = (int)number;
    return (json_is_integer(value) && number >= least && number <= most) ||
           refuse(reader, "expected a whole number from %d to %d", least, most);
}

static bool as_range(const Reader *reader, const json_t *value, int least, int most, Range *range) {
    if (json_array_size(value) != 2)
        return refuse(reader, "expected the least and the greatest, such as [1, 10]");
    return as_integer(reader, json_array_get(value, 0), least, most, &range->least) &&
           as_integer(reader, json_array_get(value, 1), range->least, most, &range->most);
}

static bool as_text(const Reader *reader, const json_t *value, char *text, size_t size) {
    const char *string = json_string_value(value);
    if (!string || strlen(string) >= size || text_matches(string, "[\001-\011\013-\037\177]"))
        return refuse(reader, "expected text of at most %zu bytes, without control characters",
                      size - 1);
    snprintf(text, size, "%s", string);
    return true;
}

/* The index of the value among blank-separated choices. */
static bool as_choice(const Reader *reader, const char *choices, int *index) {
    OWNED_STRINGS Strings words = {0};
    strings_add_words(&words, choices);
    for (*index = 0; *index < words.count; ++*index)
        if (json_is_string(reader->value) &&
            text_equal(json_string_value(reader->value), words.items[*index]))
            return true;
    return refuse(reader, "expected one of: %s", choices);
}

/* It becomes a folder and a word of a command. */
static bool as_name(const Reader *reader, const json_t *value, char *name, size_t size) {
    return as_text(reader, value, name, size) &&
           ((text_matches(name, "^[A-Za-z0-9][A-Za-z0-9_-]*$") && !strchr(name, '\n')) ||
            refuse(reader, "a name has A-Z a-z 0-9 - _ only, and begins with a letter or a digit"));
}

static bool as_symbol(const Reader *reader, const char *text, char *symbol) {
    if (!text || text[0] <= ' ' || text[0] > '~' || text[1])
        return refuse(reader, "a symbol is one visible ASCII character");
    if (format_has_symbol(&reader->format, text[0]))
        return refuse(reader, "'%c' stands for two things", text[0]);
    *symbol = text[0];
    return true;
}

static bool read_cells(Reader *reader) {
    Format *format = &reader->format;
    const struct {
        const char *name;
        char *symbol;
    } roles[] = {{"open", &format->open},
                 {"wall", &format->wall},
                 {"source", &format->source},
                 {"start", &format->start},
                 {"goal", &format->goal}};
    if (!needs(reader, "cells")) return false;
    for (int i = 0; i < COUNT_OF(roles); i++) {
        const json_t *symbol = json_object_get(reader->value, roles[i].name);
        if (symbol && !as_symbol(reader, json_string_value(symbol), roles[i].symbol)) return false;
        json_object_del(reader->value, roles[i].name);
    }
    if (json_object_size(reader->value))
        return refuse(reader,
                      "unknown kind of cell \"%s\": choose from open, wall, source, start, goal",
                      json_object_iter_key(json_object_iter(reader->value)));
    return (format->open && format->wall) ||
           refuse(reader, "expected the symbols \"open\" and \"wall\" at least");
}

/* Each name is a symbol, if `are_symbols`. */
static bool read_ranges(Reader *reader, const char *key, bool are_symbols, Range *ranges,
                        int *count, int room) {
    if (!has(reader, key)) return true;
    if (!json_is_object(reader->value) || json_object_size(reader->value) > (size_t)room)
        return refuse(reader, "expected an object with at most %d ranges", room);
    for (void *at = json_object_iter(reader->value); at;
         at = json_object_iter_next(reader->value, at), ++*count) {
        const char *name = json_object_iter_key(at);
        Range *range = &ranges[*count];
        if (!are_symbols && (!text_matches(name, "^[A-Za-z_][A-Za-z0-9_]{0,22}$") ||
                             text_matches(name, "^(rows|cols)$")))
            return refuse(reader, "\"%s\" cannot name a number", name);
        if ((are_symbols && !as_symbol(reader, name, range->name)) ||
            !as_range(reader, json_object_iter_value(at), are_symbols ? 0 : -LARGEST_NUMBER,
                      LARGEST_NUMBER, range))
            return false;
        snprintf(range->name, sizeof range->name, "%s", name);
    }
    return true;
}

/* -1 if nothing has that name. */
static int meaning_of(const Format *format, const char *name) {
    for (int meaning = 0; meaning < format_field_count(format); meaning++)
        if (text_equal(name, meaning == FIELD_ROWS ? "rows"
                             : meaning == FIELD_COLS
                                 ? "cols"
                                 : format->numbers[meaning - FIELD_NUMBER].name))
            return meaning;
    return -1;
}

static bool read_header(Reader *reader) {
    Format *format = &reader->format;
    char text[200];
    if (!needs(reader, "header") || !as_text(reader, reader->value, text, sizeof text))
        return false;
    int count = 0, seen = 0;
    for (const char *at = text + strspn(text, " \n"); *at; at += strspn(at, " \n")) {
        int length = (int)strcspn(at, " \n");
        OWNED char *name = text_format("%.*s", MAX_OF(length - 2, 0), at + 1);
        int meaning = at[0] == '{' && at[length - 1] == '}' ? meaning_of(format, name) : -1;
        if (meaning < 0)
            return refuse(reader, "\"%.*s\" is not {rows}, {cols} or a name from \"numbers\"",
                          length, at);
        if (seen >> meaning & 1) return refuse(reader, "{%s} stands twice", name);
        seen |= 1 << meaning;
        at += length;
        format->header[count++] = (HeaderField){meaning, strchr("\n", at[strspn(at, " ")])};
    }
    return count == format_field_count(format) ||
           refuse(reader, "it must hold {rows}, {cols} and every name from \"numbers\"");
}

static bool read_goal(Reader *reader) {
    enum { MARKED, LAST_CELL, BORDER, OUTSIDE };
    Format *format = &reader->format;
    int goal = 0;
    if (!needs(reader, "goal") || !as_choice(reader, "marked last-cell border outside", &goal))
        return false;
    format->goal_kind = goal == MARKED      ? GOAL_MARKED
                        : goal == LAST_CELL ? GOAL_LAST_CELL
                                            : GOAL_OUTSIDE;
    format->stops_on_border = goal == BORDER;
    return (goal == MARKED) == (format->goal != 0) ||
           refuse(reader, "it is \"marked\" if, and only if, \"cells\" has a \"goal\"");
}

static bool read_answer(Reader *reader) {
    enum { MOVES, CELLS, ANY_ROUTE, SHORTEST_ROUTE, REFERENCE };
    static const AnswerKind kinds[] = {ANSWER_NUMBER, ANSWER_NUMBER, ANSWER_ANY_ROUTE,
                                       ANSWER_SHORTEST_ROUTE, ANSWER_REFERENCE};
    Format *format = &reader->format;
    int answer = 0;
    if (!needs(reader, "answer") ||
        !as_choice(reader, "moves cells any-route shortest-route reference", &answer))
        return false;
    format->answer_kind = kinds[answer];
    format->answer_offset = (answer == CELLS) - format->stops_on_border;
    if (answer == CELLS && format_steps_off(format))
        return refuse(reader, "\"cells\" is not supported with the goal \"outside\", which is no "
                              "cell: use \"border\" or \"moves\"");
    snprintf(format->no_route, sizeof format->no_route, format_has_routes(format) ? "NO" : "-1");
    format->promises_route = has(reader, "no_route") && json_is_null(reader->value);
    if (reader->value && !format->promises_route &&
        !as_text(reader, reader->value, format->no_route, sizeof format->no_route))
        return false;
    if (!text_matches(format->no_route, "[^ ]")) return refuse(reader, "it cannot be empty");
    return !has(reader, "prefix") ||
           as_text(reader, reader->value, format->prefix, sizeof format->prefix);
}

static bool read_breaks(Reader *reader) {
    Format *format = &reader->format;
    bool has_rules = format->answer_kind != ANSWER_REFERENCE;
    if (!has(reader, "breaks")) return true;
    if (json_is_string(reader->value)) {
        format->breaks_number =
            meaning_of(format, json_string_value(reader->value)) - FIELD_NUMBER + 1;
        if (format->breaks_number < 1)
            return refuse(reader, "\"%s\" is not a name from \"numbers\"",
                          json_string_value(reader->value));
        if (format->numbers[format->breaks_number - 1].least < 0)
            return refuse(reader, "that number can be below 0");
        format->breaks = format->numbers[format->breaks_number - 1].most;
    } else if (!as_integer(reader, reader->value, 0, LARGEST_NUMBER, &format->breaks)) {
        return false;
    }
    if (has_rules && format->breaks > MAX_BREAKS)
        return refuse(reader, "more than %d are supported only with \"answer\": \"reference\"",
                      MAX_BREAKS);
    if (has_rules && format->breaks && format->source)
        return refuse(
            reader,
            "walls that break are supported beside a source only with \"answer\": \"reference\"");
    format->breaks = MIN_OF(format->breaks, MAX_BREAKS);
    return true;
}

static bool read_sizes(Reader *reader) {
    Format *format = &reader->format;
    Range sides = {0};
    if (!needs(reader, "sides") || !as_range(reader, reader->value, 1, MAX_SIDE, &sides))
        return false;
    format->min_side = sides.least;
    format->max_side = sides.most;
    if ((long)sides.most * sides.most < format_least_cells(format))
        return refuse(reader, "no map of that size has room for the symbols that it must hold");
    format->max_cases = 1;
    if (has(reader, "cases") &&
        !as_integer(reader, reader->value, 1, MAX_CASES, &format->max_cases))
        return false;
    if (has(reader, "spaced") && !json_is_boolean(reader->value))
        return refuse(reader, "expected true or false");
    format->is_spaced = json_is_true(reader->value);
    return true;
}

static bool read_format(Reader *reader) {
    Format *format = &reader->format;
    snprintf(format->hazard, sizeof format->hazard, "the hazard");
    snprintf(format->tick_noun, sizeof format->tick_noun, "step");
    return needs(reader, "name") &&
           as_name(reader, reader->value, format->name, sizeof format->name) &&
           read_cells(reader) && read_goal(reader) && read_answer(reader) &&
           read_ranges(reader, "others", true, format->others, &format->other_count, MAX_OTHERS) &&
           (!format->other_count || format->answer_kind == ANSWER_REFERENCE ||
            refuse(reader, "further symbols need \"answer\": \"reference\"")) &&
           read_ranges(reader, "numbers", false, format->numbers, &format->number_count,
                       MAX_NUMBERS) &&
           read_header(reader) && read_breaks(reader) && read_sizes(reader) &&
           (!has(reader, "hazard") ||
            as_text(reader, reader->value, format->hazard, sizeof format->hazard)) &&
           (!has(reader, "tick") ||
            as_text(reader, reader->value, format->tick_noun, sizeof format->tick_noun));
}

static bool read_rest(Reader *reader, Problem *problem) {
    char text[200];
    int memory_mb = 0;
    if (has(reader, "aliases") && !json_is_array(reader->value))
        return refuse(reader, "expected a list of names");
    for (size_t i = 0; i < json_array_size(reader->value); i++) {
        if (!as_name(reader, json_array_get(reader->value, i), text, sizeof text)) return false;
        strings_add(&problem->aliases, "%s", text);
    }
    if (has(reader, "credit") && !as_text(reader, reader->value, text, sizeof text)) return false;
    if (reader->value) problem->credit = text_join_lines(text_copy(text));
    if (has(reader, "rank") && !as_integer(reader, reader->value, 1, 1000, &problem->rank))
        return false;
    if (!needs(reader, "seconds")) return false;
    problem->seconds = json_number_value(reader->value);
    if (problem->seconds <= 0 || problem->seconds > 3600)
        return refuse(reader, "expected a number above 0, up to 3600");
    if (!needs(reader, "memory_mb") || !as_integer(reader, reader->value, 1, 1 << 20, &memory_mb))
        return false;
    problem->memory_mb = memory_mb;
    return true;
}

/* A misspelt key is named before the one that it leaves missing. */
static bool check_keys(Reader *reader) {
    static const char known[] =
        "name aliases header numbers sides cases cells others spaced goal breaks answer no_route "
        "prefix seconds memory_mb hazard tick credit rank";
    if (!json_is_object(reader->root))
        return error_set(reader->error, "%s: a descriptor is one JSON object", reader->path);
    OWNED char *padded = text_format(" %s ", known);
    for (void *at = json_object_iter(reader->root); at;
         at = json_object_iter_next(reader->root, at)) {
        OWNED char *word = text_format(" %s ", reader->key = json_object_iter_key(at));
        if (strchr(reader->key, ' ') || !strstr(padded, word))
            return refuse(reader, "unknown key; the keys are: %s", known);
    }
    return true;
}

Problem *descriptor_read(const char *path, Error *error) {
    OWNED char *text = source_read(path, error);
    if (!text) return NULL;
    json_error_t fault;
    Reader reader = {path, json_loads(text, JSON_REJECT_DUPLICATES, &fault), .error = error};
    if (!reader.root) return error_null(error, "%s:%d: %s", path, fault.line, fault.text);
    Problem *problem =
        check_keys(&reader) && read_format(&reader) ? problem_new(&reader.format) : NULL;
    if (problem && read_rest(&reader, problem)) {
        problem->path = text_copy(path);
        problem->spelling = text_copy(problem->format->name);
        problem->flags = text_copy("");
    } else {
        problem_free(problem);
        problem = NULL;
    }
    json_decref(reader.root);
    return problem;
}
