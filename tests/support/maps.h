/* Maps for the unit tests. */
#pragma once

#include "fuzz/generate/generate.h"
#include "fuzz/run/builtin.h"
#include "fuzz/run/judge.h"
#include "tests/support/check.h"

/* Every shipped problem, or the three ranked ones. The list ends with NULL. */
const Problem *const *shipped_problems(bool only_ranked);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is declared
#define FOR_PROBLEMS(name, only_ranked)                                                            \
    for (const Problem *const *next = shipped_problems(only_ranked), *name; (name = *next); next++)
// NOLINTEND(bugprone-macro-parentheses)
#define FOR_EACH_PROBLEM(name) FOR_PROBLEMS(name, false)
#define FOR_RANKED_PROBLEM(name) FOR_PROBLEMS(name, true)

/* Each of these fails the test rather than return NULL or no answer. */
const Problem *the_problem(const char *name);
Answers right_answers(const Problem *problem, const Input *input);

/* A built-in subject, named by a pattern as for printf, with the problem's rules as its oracle. */
Judge the_builtin(const Problem *problem, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

/* Takes over the subject and the reference, which may be NULL. */
Judge the_judge(Subject *subject, Subject *reference);
void close_judge(Judge *judge);

#define OWNED_JUDGE __attribute__((cleanup(close_judge)))

/* By the naive reference alone. */
int simulated(const Problem *problem, const Map *map);

/* Each result is valid until the next call of the same function. */

/* Fails the test unless the text is legal. */
Input *parsed(const Problem *problem, const char *text);

/* Input number `index` of the class: the same in every run, with up to three cases. */
Input *generated(const Problem *problem, SizeClass size_class, int index);

/* The input as text. */
const char *shown(const Problem *problem, const Input *input);

/* Fails, showing the input, unless the subject gives the oracle's answers. */
void assert_agrees(Judge *judge, const Input *input);
