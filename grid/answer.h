/* The answers to an input, one number for each map, and how a judge spells and compares them. */
#pragma once

#include "grid/format.h"

/* The answer of a map on which the walker cannot arrive. */
enum { NO_ROUTE = -1 };

/* The answer -1, in a problem that has other words for no route. */
enum { MINUS_ONE = INT32_MIN };

/* The number that an answer other than NO_ROUTE is printed as. */
static inline int answer_number(int answer) {
    return answer == MINUS_ONE ? -1 : answer;
}

/* Where the number stands in a format's `found`. */
#define ANSWER_MARK "{answer}"

typedef struct {
    char text[64];
} AnswerText;

/* An answer as the judge expects it, without its prefix, its route's letters or a newline. A table
 * is only called one. */
AnswerText format_answer(const Format *format, int answer);

/* One number of a table, or an answer without the words around it. */
AnswerText format_entry(const Format *format, int entry);

/* What stands before the answer of case `index`, from 0. */
AnswerText format_prefix(const Format *format, int index);

/* Whether a judge who expects the one would take the other. */
bool format_answers_agree(const Format *format, int a, int b);

/* The number that stands for a table among answers. It is never negative. */
int table_checksum(const int *table, int count);

typedef struct {
    int count;
    int values[MAX_CASES];
} Answers;

bool answers_equal(const Answers *a, const Answers *b);

/* Whether a judge who expects the one would take the other. */
bool answers_agree(const Format *format, const Answers *a, const Answers *b);
