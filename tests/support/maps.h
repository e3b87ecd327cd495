/* Maps for the unit tests. */
#pragma once

#include "fuzz/generate/generate.h"
#include "fuzz/run/builtin.h"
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
Subject *the_builtin(const Problem *problem, const char *name);
Answers right_answers(const Problem *problem, const Input *input);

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
void assert_agrees(Subject *subject, const Input *input);
