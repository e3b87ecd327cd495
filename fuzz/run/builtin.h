/* The subjects that run inside the rig: the optimized solver and the known mistakes. */
#pragma once

#include "fuzz/run/subject.h"

/* True for "solver", "solver:PATH", "solver:all" and "mistake:NAME", known or not. */
bool builtin_is_named(const char *name);

/* NULL if the problem has no such subject. Plain "solver" takes every path, as "solver:all" does.
 */
Subject *builtin_open(const Problem *problem, const char *name, Error *error);

/* Hands over `sanitized`, the same subject as a program built with sanitizers. From now on a cold
 * run, or with `always` every run, also fails if that program does not end normally. */
void builtin_adopt_sanitized(Subject *subject, Subject *sanitized, bool always);
