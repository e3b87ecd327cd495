#include "grid/answer.h"

#include <stdio.h>
#include <string.h>

/* `pattern` with the number in the place of each `mark`. */
static AnswerText fill_in(const char *pattern, const char *mark, int number) {
    AnswerText result = {""};
    size_t used = 0;
    while (*pattern && used + 1 < sizeof result.text) {
        char *end = result.text + used;
        size_t room = sizeof result.text - used;

        if (strncmp(pattern, mark, strlen(mark)) == 0) {
            snprintf(end, room, "%d", number);
            pattern += strlen(mark);
        } else {
            snprintf(end, room, "%c", *pattern);
            pattern++;
        }
        used = strlen(result.text);
    }
    return result;
}

AnswerText format_answer(const Format *format, int answer) {
    if (format->answer_kind == ANSWER_TABLE) return (AnswerText){"a table"};
    if (answer == NO_ROUTE) return format_entry(format, answer);
    if (format->found[0]) return fill_in(format->found, ANSWER_MARK, answer_number(answer));

    AnswerText result;
    snprintf(result.text, sizeof result.text, format_has_routes(format) ? "YES %d" : "%d",
             answer_number(answer));
    return result;
}

AnswerText format_entry(const Format *format, int entry) {
    AnswerText text;
    snprintf(text.text, sizeof text.text, "%d", answer_number(entry));
    if (entry == NO_ROUTE) snprintf(text.text, sizeof text.text, "%s", format->no_route);
    return text;
}

AnswerText format_prefix(const Format *format, int index) {
    return fill_in(format->prefix, "{case}", index + 1);
}

bool format_answers_agree(const Format *format, int a, int b) {
    if (a == b) return true;
    if (a != NO_ROUTE && b != NO_ROUTE) return format->answer_kind == ANSWER_ANY_ROUTE;

    /* A problem may print 0 both for no route and for a route of no moves. */
    return strcmp(format_answer(format, a).text, format_answer(format, b).text) == 0;
}

int table_checksum(const int *table, int count) {
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum = (sum + (uint32_t)table[i] + 1) * 0x9e3779b97f4a7c15;
        sum ^= sum >> 29;
    }
    return (int)(sum >> 33);
}

bool answers_equal(const Answers *a, const Answers *b) {
    return a->count == b->count &&
           memcmp(a->values, b->values, (size_t)a->count * sizeof a->values[0]) == 0;
}

bool answers_agree(const Format *format, const Answers *a, const Answers *b) {
    for (int i = 0; i < a->count && i < b->count; i++)
        if (!format_answers_agree(format, a->values[i], b->values[i])) return false;
    return a->count == b->count;
}
