/* Which mistakes a set of tests catches. */
#pragma once

#include "fuzz/corpus/corpus.h"
#include "fuzz/mistakes/mistakes.h"

/* Sets catches[i] if mistakes->items[i] answers the input wrongly, and returns how many it sets.
 * One that is set already is not tried. */
int score_input(const Format *format, const Mistakes *mistakes, const Input *input, bool *catches);

/* For each mistake, the smallest case that catches it, or NULL; the caller frees the list. Sorts
 * the corpus by size. */
const Case **score_witnesses(const Format *format, const Mistakes *mistakes, Corpus *corpus);

/* Some changes to the rules alter no answer, so no test can catch them. This sets can_show[i] for
 * each mistake that a seeded search catches, except where it is set already. */
void score_by_search(const Format *format, const Mistakes *mistakes, bool *can_show);

/* A case with more cells than this is large. */
enum { SCORED_CELLS = 400 };

/* Sorts the most lethal cases first: each next one catches the most that those before it missed.
 * Large cases go last, since they are slow both to score and to run. */
void score_sort(const Problem *problem, Corpus *corpus);
