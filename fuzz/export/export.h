/* Writes a judge-ready test set, laid out as an ICPC/Kattis problem package. */
#pragma once

#include "fuzz/corpus/corpus.h"

typedef struct {
    int samples, secrets;
} Exported;

/* The corpus and the extremes; the same bytes every time. `folder` must be new, empty or an earlier
 * export of this problem, and no file that an export does not write is ever removed. */
bool export_package(const Problem *problem, const Corpus *corpus, const char *folder,
                    Exported *exported, Error *error);
