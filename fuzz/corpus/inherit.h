/* A problem inherits the cases of the one whose rules it shares, in its own symbols. */
#pragma once

#include "fuzz/corpus/corpus.h"

/* Adds the problem's own cases in the roots that corpus_roots gives for `chosen`, then those that
 * it inherits there. So that each of these has a file for other commands to read, it is written to
 * the cache. */
bool corpus_load_chosen(const Problem *problem, const char *chosen, Corpus *corpus, Error *error);
