#include "fuzz/corpus/values.h"

#include "fuzz/support/text.h"
#include "grid/lines.h"

#include <string.h>

/* Stands for a phrase of several words that means no route. */
static const char NO_ROUTE_WORD[] = "\1";

static bool parse_answer(const Format *format, const char *word, int *answer) {
    if (format->answer_kind == ANSWER_TABLE) return false;
    if (format->answer_kind == ANSWER_REACHABLE) {
        *answer = strcasecmp(word, format->found) == 0 ? 1 : NO_ROUTE;
        if (*answer == 1) return true;
    }

    char *end = NULL;
    long value = strtol(word, &end, 10);
    bool is_in_range = !*end && value >= 0 && value <= 1000000000;
    bool is_number = is_in_range && format->answer_kind != ANSWER_REACHABLE &&
                     !text_equal(word, format->no_route);
    *answer = is_number ? (int)value : NO_ROUTE;
    if (format->special_answer == MINUS_ONE && text_equal(word, "-1")) *answer = MINUS_ONE;

    return *answer != NO_ROUTE || strcasecmp(word, format->no_route) == 0 ||
           text_equal(word, NO_ROUTE_WORD);
}

/* Adds the answers on one line. */
static bool parse_line(const Format *format, const char *text, Answers *answers) {
    const char *phrase = strpbrk(format->no_route, " ,") ? format->no_route : "";
    OWNED char *line = text_replace(text, phrase, NO_ROUTE_WORD);

    char *rest = NULL;
    for (char *word = strtok_r(line, " ,", &rest); word; word = strtok_r(NULL, " ,", &rest)) {
        if (answers->count == MAX_CASES) return false;
        if (!parse_answer(format, word, &answers->values[answers->count++])) return false;
    }
    return true;
}

bool values_parse(const Format *format, const char *text, size_t length, Answers *answers) {
    Lines lines = lines_open(text, length);
    bool valid = true;
    answers->count = 0;
    for (size_t i = 0; valid && lines_at(&lines, i); i++)
        valid = parse_line(format, lines_at(&lines, i)->text, answers);

    lines_free(&lines);
    return valid && answers->count;
}
