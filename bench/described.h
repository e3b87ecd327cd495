/* Problems that are described in a test or a benchmark, or at random. */
#pragma once

#include "fuzz/problem/problem.h"

#define DIGITS(more) "'cells': {'open': '0', 'wall': '1'" more "}"
#define MARKS ", 'start': '2', 'goal': '3'"

/* The problem that has these keys, with ' for each ", besides a name and limits. NULL if it is
 * refused. The caller frees it. */
Problem *described(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

/* The error of the latest refusal. */
const char *described_refusal(void);

/* The keys of the latest such problem, or NULL. */
const char *described_keys(void);

/* Random keys, which may be refused. They are drawn from lists for the header, the cells, the moves
 * and so on; the lists before `first_part` are left out. The caller frees the text. */
char *random_keys(int seed, int first_part);
