/* The ways in which people name a problem: by an alias, an id, a number, its title, or the address
 * of its page. */
#pragma once

#include "fuzz/descriptor/problems.h"

/* Takes the problem with that name out of `all`, with the rules of the judge that the name implies.
 * NULL if there is not exactly one; the error then opens with UNKNOWN_PROBLEM, and has the nearest.
 */
Problem *naming_take(Problems *all, const char *name, Error *error);

/* Whether it is the problem's title in one of its languages, apart from case, blanks and
 * punctuation. So the slug of a title is the title too. */
bool naming_is_title(const Problem *problem, const char *name);

/* Such as "flood (3055, slikar)" or "boj:7576"; the caller frees it. */
char *naming_label(const Problem *problem);
