/* What a user should know about a program that has passed. Each note is a sentence. */
#pragma once

#include "fuzz/campaign/types.h"

/* Whether a run that passed took longer than the limit. A timeout
 * needs twice the limit, since the judge's machine may be faster than this one. */
bool notes_is_slow(const Subject *subject, const Tally *tally);

/* Adds notes on time and memory near the limits, and on how the build differs from the judge's. */
void notes_add_resources(const Subject *subject, const Tally *tally, Strings *notes);

/* Adds notes on bad memory accesses that changed no answer. */
void notes_add_luck(const Campaign *campaign, Strings *notes);

/* The planned inputs that were not run, such as "3 extremes"; or NULL. The caller frees it. */
char *notes_left_out(const Campaign *campaign);
