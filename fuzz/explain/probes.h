/* The inputs on which a hypothesis about a failure can be tested: the same in every run. */
#pragma once

#include "fuzz/corpus/corpus.h"

/* How many small probes come before the corpus. */
enum { SMALL_PROBES = 4000 };

typedef struct {
    const Format *format;
    const Input *failing;
    Corpus corpus;
    Input latest;
} Probes;

/* Prepares the probes for a failing input. If the problem's corpus cannot be read, they go without
 * it. */
void probes_begin(Probes *probes, const Problem *problem, const Input *failing);
void probes_free(Probes *probes);

/* Neighbours of the failing input and generated maps take turns. Then comes the shipped corpus and,
 * for a large failure, the extremes at a little over its size. NULL past the last. The input is
 * valid until the next call, and may be illegal. */
const Input *probes_at(Probes *probes, int index);
