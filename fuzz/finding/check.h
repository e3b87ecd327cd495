/* A subject on every case of a corpus, with the stored answers checked too. */
#pragma once

#include "fuzz/campaign/tally.h"

typedef struct {
    const Case *entry;
    Verdict verdict;
    bool is_stale; /* the stored answer is wrong */
    double seconds;
    char *expected, *actual, *difference,
        *cause; /* NULL unless it failed; `cause` also then may be */
} CheckedCase;

typedef struct {
    CheckedCase *cases; /* those that were run */
    int count, failed;
    Tally tally;
} Check;

static inline bool checked_case_failed(const CheckedCase *checked) {
    return checked->verdict != VERDICT_AGREE || checked->is_stale;
}

/* Every run is cold. It stops early after two timeouts, or when the user interrupts. `check` is
 * zero-initialized, and is to be freed whatever the result. */
bool check_corpus(Subject *subject, const Corpus *corpus, Check *check, Error *error);
void check_free(Check *check);

#define OWNED_CHECK __attribute__((cleanup(check_free)))
