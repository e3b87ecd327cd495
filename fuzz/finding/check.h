/* Outputs that a user has stored or claims, against the oracle. */
#pragma once

#include "fuzz/corpus/corpus.h"
#include "fuzz/program/types.h"
#include "fuzz/run/judge.h"

/* Whether a judge who expects the output `right` would take `claim`. Where the rules are known, a
 * claim may also be just the values of the answers, typed loosely. */
bool check_claim(Oracle *oracle, const Input *input, const char *right, const char *claim);

typedef struct {
    Trial trial;
    char *expected; /* a right output, for the caller to free; may be NULL without a verdict */
    bool is_stale;  /* the stored answer is wrong */
} CheckedCase;

/* Runs a case cold, and checks its stored answer too. Without rules or a reference, that answer is
 * the only one that there is. */
bool check_case(Judge *judge, const Solution *solution, const Case *entry, CheckedCase *checked,
                Error *error);
