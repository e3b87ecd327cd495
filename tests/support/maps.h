/* Maps for the unit tests. */
#pragma once

#include "fuzz/generate/generate.h"
#include "fuzz/run/builtin.h"
#include "fuzz/run/judge.h"
#include "tests/support/check.h"

/* The list ends with NULL. */
const Problem *const *shipped_problems(void);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is declared
#define FOR_PROBLEMS(name, condition)                                                              \
    for (const Problem *const *next = shipped_problems(), *name; (name = *next); next++)           \
        if (condition)
// NOLINTEND(bugprone-macro-parentheses)
#define FOR_EACH_PROBLEM(name) FOR_PROBLEMS(name, true)
#define FOR_PROBLEM_WITH_RULES(name) FOR_PROBLEMS(name, problem_has_rules(name))
#define FOR_TUNED_PROBLEM(name) FOR_PROBLEMS(name, problem_has_solver(name))
#define FOR_RANKED_PROBLEM(name) FOR_PROBLEMS(name, (name)->rank)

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

/* By the optimized solver alone. */
int solved(const Problem *problem, GridfuzzSolver *solver, const Map *map);

/* Each result is valid until the next call of the same function. */

/* Fails the test unless the text is legal. */
Input *parsed(const Problem *problem, const char *text);

/* Input number `index` of the class: the same in every run, with up to three cases. */
Input *generated(const Problem *problem, SizeClass size_class, int index);

/* The input as text. */
const char *shown(const Problem *problem, const Input *input);

/* Fails, showing the input, unless the subject gives the oracle's answers. */
void assert_agrees(Judge *judge, const Input *input);
